"""Judges one move, and says why not. It never lists the sets that a card could take."""

from dataclasses import replace
from itertools import chain

from pukka.rules.building import pile_fault, raise_fault
from pukka.rules.cards import Card, Cards, ordered, spelled, without
from pukka.rules.errors import IllegalMoveError
from pukka.rules.groups import groups, splits, tally
from pukka.rules.listing import Term, could_take, take_or_build, terms
from pukka.rules.moves import Move
from pukka.rules.position import Position
from pukka.rules.refusals import refusal
from pukka.rules.table import Pile


def check(position: Position, move: Move) -> Move:
    """The move in its full form, with every card of the piles that it touches.

    Raises IllegalMoveError if the rules refuse it.
    """
    rules, table = position.rules, position.table
    if position.stage == "over":
        raise refusal(rules, "game_over")
    if move.kind == "call":
        return _check_call(position, move)
    if position.stage == "call":
        raise refusal(rules, "call_first")
    card = move.played
    if card not in position.hand:
        raise refusal(rules, "not_in_hand", card=str(card))
    if move.cards and (absent := without(move.cards, table.cards)):
        raise refusal(rules, "not_on_table", card=str(absent[0]))
    if not position.allows_value(rules.value(card) if move.value is None else move.value):
        raise refusal(rules, "opening", value=position.call or 0)

    if move.kind == "trail":
        _check_trail(position, card)
        return move

    named = set(move.cards)
    loose = tuple(other for other in table.loose if other in named)
    piles = [p for p in table.piles if p.value == move.value or not named.isdisjoint(p.cards)]
    if move.value is None:
        _check_take(position, card, loose, piles)
    else:
        _check_build(position, card, move.value, loose, piles)
    return replace(move, cards=ordered(chain(loose, *(pile.cards for pile in piles))))


def _check_call(position: Position, move: Move) -> Move:
    rules = position.rules
    if position.stage != "call":
        raise refusal(rules, "no_call")
    if move.value is None or move.value not in rules.pile_values:
        raise refusal(rules, "call_range", low=rules.pile_values[0], high=rules.pile_values[-1])
    if position.missing_key([move.value]):
        raise refusal(rules, "call_not_held", value=move.value)
    return move


def _check_trail(position: Position, card: Card) -> None:
    rules = position.rules
    if position.owned and not rules.owner_may_trail:
        raise refusal(rules, "owner_trails")
    _keep_keys(position, card, position.owned)
    if rules.take_before_trail and (take := could_take(position, card)):
        raise refusal(rules, "must_take", card=str(card), cards=spelled(take.cards))
    if rules.throw_last_resort and (move := take_or_build(position)):
        raise refusal(rules, "last_resort", card=str(move.card), cards=spelled(move.cards))


def _check_take(position: Position, card: Card, loose: Cards, piles: list[Pile]) -> None:
    rules = position.rules
    if not loose and not piles:
        raise refusal(rules, "nothing_taken")
    if rules.value(card):
        # An ace that is also 14 takes as 1 when all that it touches is aces, or a pile of 1.
        values = rules.taking_values(card)
        low = not piles and all(other.rank == card.rank for other in loose)
        low = low or any(pile.value == values[0] for pile in piles)
        _check_sums(position, card, values[0] if low else values[-1], loose, piles)
    elif piles or any(other.rank != card.rank for other in loose):
        raise refusal(rules, "face_takes_rank", card=str(card))
    elif rules.face_takes_one and len(loose) > 1:
        raise refusal(rules, "face_takes_one", card=str(card))
    taken = {pile.value for pile in piles}
    _keep_keys(position, card, [value for value in position.owned if value not in taken])


def _check_sums(
    position: Position, card: Card, value: int, loose: Cards, piles: list[Pile]
) -> None:
    rules = position.rules
    summed = [pile for pile in piles if pile.value != value]
    for pile in summed:
        if not rules.piles_in_sums or pile.value > value:
            raise refusal(rules, "pile_in_sum", value=pile.value)
        if pile.fixed:
            raise refusal(rules, "fixed_in_sum", value=pile.value)
    parts = [*_singly(position, loose), *(Term(pile.value, pile.cards) for pile in summed)]
    _check_split(position, value, parts)
    if rules.single_take and len(loose) > 1:
        if any(rules.value(other) == value for other in position.table.loose):
            raise refusal(rules, "equal_first", card=str(card))
        if sum(map(rules.value, loose)) > value:
            raise refusal(rules, "single_take", card=str(card), value=value)
    if rules.leave_nothing:
        if (match := position.table.pile(value)) and match not in piles:
            raise refusal(rules, "pile_left", value=value)
        used = (*loose, *(pile.cards[0] for pile in piles))
        _check_nothing_left(position, value, used, piles_too=rules.piles_in_sums)


def _check_build(
    position: Position, card: Card, value: int, loose: Cards, piles: list[Pile]
) -> None:
    rules = position.rules
    if not rules.pile_values:
        raise refusal(rules, "no_building")
    if value not in rules.pile_values:
        raise refusal(rules, "pile_range", low=rules.pile_values[0], high=rules.pile_values[-1])
    if not rules.value(card):
        raise refusal(rules, "face_in_sum", card=str(card))
    if not loose and not piles:
        raise refusal(rules, "lone_card", card=str(card))

    others = [pile for pile in piles if pile.value != value]
    if len(others) > 1:
        raise refusal(rules, "raise_two")
    raised = others[0] if others else None
    if raised:
        _refuse(raise_fault(position, card, value, raised))
    # The card and the pile that it raises stay together, as one term of the first group.
    first = Term(
        rules.value(card) + (raised.value if raised else 0),
        (card, *(raised.cards if raised else ())),
    )
    parts = [first, *_singly(position, loose)]
    _check_split(position, value, parts[1:] if raised and first.value == value else parts)
    if not rules.multiple_builds:
        if sum(part.value for part in parts) > value:
            raise refusal(rules, "one_group", value=value)
        if not raised and not loose:
            raise refusal(rules, "card_alone", card=str(card), value=value)
    _refuse(pile_fault(position, card, value, raised))
    if rules.leave_nothing:
        _check_nothing_left(position, value, loose, piles_too=False)


def _singly(position: Position, cards: Cards) -> list[Term]:
    return [Term(position.rules.value(card), (card,)) for card in cards]


def _check_split(position: Position, value: int, parts: list[Term]) -> None:
    for part in parts:
        if not part.value:
            raise refusal(position.rules, "face_in_sum", card=str(part.cards[0]))
    if not splits((part.value for part in parts), value):
        shown = spelled(card for part in parts for card in part.cards)
        raise refusal(position.rules, "no_split", cards=shown, value=value)


def _check_nothing_left(position: Position, value: int, used: Cards, piles_too: bool) -> None:
    left = [term for term in terms(position, piles_too) if term.cards[0] not in used]
    if group := next(groups(tally((term.value for term in left), value), value), None):
        cards = [
            card
            for number in set(group)
            for term in [term for term in left if term.value == number][: group.count(number)]
            for card in term.cards
        ]
        raise refusal(position.rules, "group_left", cards=spelled(sorted(cards)), value=value)


def _keep_keys(position: Position, card: Card, owned: list[int]) -> None:
    if (missing := position.missing_key(owned, card)) is not None:
        raise refusal(position.rules, "keep_key", value=missing)


def _refuse(fault: IllegalMoveError | None) -> None:
    if fault:
        raise fault
