"""The reasons for and against a move: facts worked out from the view, never opinions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pukka.coach.threats import Threats, threats, within_reach
from pukka.rules.cards import RANKS, Cards, names, without
from pukka.rules.knowledge import sweep_value, unseen
from pukka.rules.moves import Move
from pukka.rules.position import Position
from pukka.rules.prizes import Prize
from pukka.rules.view import View

MOST_REASONS = 3
DRAWBACKS = {"gives_sweep", "leaves_sweep", "exposes", "pile_open", "no_points", "idle"}


@dataclass(frozen=True)
class Fact:
    """`code` chooses the sentence, and `details` fills it."""

    code: str
    details: dict[str, Any] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {"code": self.code, "details": self.details}


def reasons(view: View, move: Move, rival: Move | None, worse: bool = False) -> list[Fact]:
    """The few facts that set a move apart from its rival, or failing that, describe it.

    The better move leads with its merits. The worse one gets its drawbacks, if it has any.
    """
    own = list(facts(view, move, rival))
    shared = [] if rival is None else list(facts(view, rival, move))
    telling = [fact for fact in own if fact not in shared] or own
    drawbacks = [fact for fact in telling if fact.code in DRAWBACKS]
    merits = [fact for fact in telling if fact not in drawbacks]
    risks = [fact for fact in drawbacks if fact.code != "idle"]
    return ((drawbacks or merits) if worse else merits + risks)[:MOST_REASONS]


def facts(view: View, move: Move, rival: Move | None = None) -> Iterator[Fact]:
    """All that can be said of a legal move, the weightiest first."""
    if move.kind == "call":
        held = [card for card in view.hand if view.rules.value(card) == move.value]
        yield Fact("holds", {"cards": names(held)})
        return
    left = threats(view, move)
    avoided = None if rival is None else threats(view, rival)
    if left.table.empty and (points := sweep_value(view, move.played)):
        yield Fact("sweeps", {"count": points})
    if left.sweepers:
        yield sweep_left(view, left)
    if move.kind == "take":
        yield from _winnings(view, (move.played, *move.cards))
    elif rival is not None and rival.kind == "take":
        yield Fact("idle")
    if avoided and avoided.sweepers and not left.sweepers:
        yield Fact("no_sweep")
    if move.kind == "build":
        yield from _pile(view, move, left)
    yield from _exposure(view, move, left, avoided)
    if rival is not None:
        yield from _thrift(view, move, left, rival)
    yield from _prospects(view, move, left)


def sweep_left(view: View, left: Threats) -> Fact:
    """A sweep is certain if the next player owns a pile whose key makes it."""
    rules, cards = view.rules, names(left.table.cards)
    follower = rules.next_seat(view.position.seat)
    owned = {pile.value for pile in left.table.piles if follower in pile.owners}
    if keys := tuple(card for card in left.sweepers if owned & set(rules.taking_values(card))):
        return Fact("gives_sweep", {"cards": cards, "ranks": _unseen(keys)["ranks"]})
    return Fact("leaves_sweep", {"cards": cards, **_unseen(left.sweepers)})


def exposed(left: Threats, target: Cards) -> Fact:
    """That these cards, which are taken together or not at all, are within reach."""
    return Fact("exposes", {"cards": names(target), **_unseen(left.takers[target[0]])})


def _unseen(cards: Cards) -> dict[str, Any]:
    ranks = dict.fromkeys(RANKS[card.rank - 1] for card in cards)
    return {"ranks": list(ranks), "count": len(cards)}


def _winnings(view: View, won: Cards) -> Iterator[Fact]:
    rules = view.rules
    if scoring := sorted(card for card in won if rules.card_points[card]):
        points = sum(rules.card_points[card] for card in scoring)
        yield Fact("wins", {"cards": names(scoring), "count": points})
    races = [fact for race in rules.races for fact in _race(view, race, won)]
    yield from races
    if not scoring and not races:
        yield Fact("no_points")


def _race(view: View, race: Prize, won: Cards) -> Iterator[Fact]:
    if race.kind == "best":
        top = max(race.values.values())
        if primes := sorted(card for card in won if race.values[card] == top):
            yield Fact("primes", {"cards": names(primes)})
        return
    # Cards matter only until some side has more than half of those counted.
    totals, gain = list(map(race.total, view.captured)), race.total(won)
    if gain and 2 * max(totals) <= len(race.values):
        total = totals[view.rules.side(view.position.seat)] + gain
        verb = "clinches" if 2 * total > len(race.values) else "adds"
        item, details = ("suit", {"suit": race.suit}) if race.suit else ("cards", {})
        yield Fact(f"{verb}_{item}", {"count": gain, "total": total, **details})


def _pile(view: View, move: Move, left: Threats) -> Iterator[Fact]:
    rules, side = view.rules, view.rules.side(view.position.seat)
    pile = next(pile for pile in left.table.piles if move.played in pile.cards)
    for before in view.table.piles:
        if before.cards[0] not in move.cards:
            continue
        if before.value != pile.value and any(rules.side(o) != side for o in before.owners):
            yield Fact("raises", {"value": before.value})
        elif before.value == pile.value and rules.raising and not before.fixed:
            yield Fact("fixes", {"value": pile.value})
    hand = without(view.hand, [move.played])
    if keys := [card for card in hand if pile.value in rules.taking_values(card)]:
        yield Fact("gathers", {"count": len(pile.cards), "with": names(keys[:1])})
    else:
        yield Fact("feeds", {"value": pile.value})
    if takers := left.takers[move.played]:
        yield Fact("pile_open", {"value": pile.value, **_unseen(takers)})
    else:
        yield Fact("pile_safe", {"value": pile.value})


def _exposure(view: View, move: Move, left: Threats, avoided: Threats | None) -> Iterator[Fact]:
    points = view.rules.card_points

    def richest(after: Threats) -> Cards:
        at_risk = [card for card in after.table.loose if points[card] and after.takers[card]]
        return tuple(sorted(at_risk, key=points.__getitem__)[-1:])

    trailed = (move.played,) if move.kind == "trail" and left.takers[move.played] else ()
    if (target := richest(left) or trailed) and not left.sweepers:
        yield exposed(left, target)
    for card in richest(avoided) if avoided else ():
        if card in left.table.cards and not left.takers[card]:
            yield Fact("guards", {"cards": names([card])})


def _thrift(view: View, move: Move, left: Threats, rival: Move) -> Iterator[Fact]:
    """What the rival move spends, and this one saves."""
    spent = rival.played
    if rival.kind != "take" and spent != move.played and view.rules.card_points[spent]:
        yield Fact("keeps", {"cards": names([spent])})
    for pile in left.table.piles:
        taken = rival.kind == "take" and pile.cards[0] in rival.cards
        if taken and pile in view.table.piles and not left.takers[pile.cards[0]]:
            yield Fact("pile_waits", {"value": pile.value})


def _prospects(view: View, move: Move, left: Threats) -> Iterator[Fact]:
    rules, seat, card = view.rules, view.position.seat, move.played
    hand = without(view.hand, [card])
    if view.stock == 0 and seat == view.dealer:
        # A card with no value is taken by its own rank alone, and joins no pile.
        out = {other.rank for other in unseen(view)}
        lying = {other.rank for other in left.table.loose} - out
        if kept := [other for other in hand if not rules.value(other) and other.rank in lying]:
            yield Fact("last_take", {"cards": names(kept[:1])})
    if move.kind != "trail":
        return
    if not rules.card_points[card] and card.suit != rules.counted_suit:
        yield Fact("sheds", {"cards": names([card])})
    later = Position(rules, seat, hand, left.table)
    free = [other for other in hand if later.missing_key(later.owned, other) is None]
    if takers := [other for other in free if card in within_reach(later, other)]:
        yield Fact("sets_up", {"cards": names([card]), "with": names(takers[:1])})
    elif not left.takers[card] and unseen(view):
        yield Fact("out_of_reach", {"cards": names([card])})
