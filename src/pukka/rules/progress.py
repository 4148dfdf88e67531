"""Places a written position within its deal, and refuses counts that no deal reaches."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from pukka.rules.cards import Cards, ordered
from pukka.rules.errors import RulesError, either, quoted
from pukka.rules.knowledge import unaccounted, unseen
from pukka.rules.notation import read_cards
from pukka.rules.options import FLOOR_SIZE, Rules
from pukka.rules.schedule import Turn, turns
from pukka.rules.view import View

Taken = Sequence[str | Iterable[str] | None]  # cards as text, by side


def read_captured(rules: Rules, captured: Taken) -> tuple[Cards, ...]:
    if not isinstance(captured, list | tuple) or len(captured) != rules.sides:
        raise RulesError(
            f"captured lists the cards of each of the {rules.sides} sides, not {quoted(captured)}.",
            "captured_sides",
            {"count": rules.sides},
        )
    return tuple(ordered(read_cards("" if cards is None else cards)) for cards in captured)


def placed(
    view: View, hand_sizes: Sequence[int] | None, stock: int | None, last_taker: int | None
) -> View:
    """The view at the earliest play of a deal that agrees with it and with these counts."""
    turn = _turn(view, hand_sizes, stock)
    view = replace(view, dealer=turn.dealer, hand_sizes=turn.hand_sizes, stock=turn.stock)
    _check_owners(view)
    return replace(view, last_taker=_last_taker(view, turn, last_taker))


def _turn(view: View, hand_sizes: Sequence[int] | None, stock: int | None) -> Turn:
    rules, seat, held = view.rules, view.position.seat, len(view.hand)
    found = list(turns(rules, seat))
    if rules.calls:
        found = found[:1] if view.call else found[1:]
    if not (found := [turn for turn in found if turn.hand_sizes[seat] == held]):
        when = "on the first play" if view.call else f"in {rules.name}"
        raise RulesError(f"Nobody holds {held} cards {when}.", "hand_size", {"count": held})

    if hand_sizes is not None:
        sizes = list(dict.fromkeys(turn.hand_sizes for turn in found))
        given = tuple(hand_sizes) if isinstance(hand_sizes, list | tuple) else None
        if not (found := [turn for turn in found if turn.hand_sizes == given]):
            raise RulesError(
                f"With seat {seat} to play from a hand of {held}, hand_sizes must be "
                f"{either(map(list, sizes))}, not {quoted(hand_sizes)}.",
                "hand_sizes",
            )
    if stock is not None:
        stocks = either(sorted({turn.stock for turn in found}))
        if not (found := [turn for turn in found if type(stock) is int and turn.stock == stock]):
            raise RulesError(
                f"With these hands, the stock must be {stocks}, not {quoted(stock)}.",
                "stock",
                {"choices": stocks},
            )

    shown, most = len([*chain(view.table.cards, *view.captured)]), FLOOR_SIZE + found[-1].plays
    if shown > most:
        raise RulesError(
            f"{shown} cards are on the table or captured, but by the hand_sizes and stock "
            f"at most {most} have been played or turned up.",
            "too_many_cards",
            {"count": shown, "limit": most},
        )
    for turn in found:
        if FLOOR_SIZE + turn.plays >= shown and _could_be_taken(view, turn):
            return turn
    raise RulesError(
        "No takes leave this table and these captured cards by this play of the deal: "
        "a take is two cards or more, on a turn of the side that makes it.",
        "captured_count",
    )


def _could_be_taken(view: View, turn: Turn, last_taker: int | None = None) -> bool:
    """Whether whole takes can have removed all the cards that have left the table."""
    rules = view.rules
    gone = FLOOR_SIZE + turn.plays - len(view.table.cards)
    played = {rules.side(turn.dealer + 1 + play) for play in range(turn.plays)}
    least = {
        side: max(len(cards), 2)
        for side, cards in enumerate(view.captured)
        if cards or side == last_taker
    }
    if not least:
        return not gone or (gone >= 2 and bool(played))
    return set(least) <= played and sum(least.values()) <= gone


def _last_taker(view: View, turn: Turn, side: int | None) -> int | None:
    """As given, or the only side that has taken anything."""
    if side is None:
        takers = [side for side, cards in enumerate(view.captured) if cards]
        return takers[0] if len(takers) == 1 and unaccounted(view) < 2 else None
    if type(side) is not int or not 0 <= side < view.rules.sides:
        sides = either(range(view.rules.sides))
        raise RulesError(f"last_taker is a side, {sides}, not {quoted(side)}.", "last_taker")
    if not _could_be_taken(view, turn, side):
        raise RulesError(
            f"Side {side} has taken nothing, so it cannot be the last_taker.", "last_taker"
        )
    return side


def _check_owners(view: View) -> None:
    """Another seat that owns piles has a key to each among the unseen cards."""
    spare, room = list(unseen(view)), list(view.hand_sizes)
    for pile in view.table.piles:
        for owner in (owner for owner in pile.owners if owner != view.seat):
            keys = [card for card in spare if pile.value in view.rules.taking_values(card)]
            if not keys or not room[owner]:
                raise RulesError(
                    f"Seat {owner} owns the pile of {pile.value}, but can hold no card to take it.",
                    "owner_without_key",
                    {"seat": owner, "value": pile.value},
                )
            spare.remove(keys[0])
            room[owner] -= 1
