"""What a player who remembers everything can work out from a view."""

from collections.abc import Iterator
from itertools import chain

from pukka.rules.cards import Card, Cards, ordered, without
from pukka.rules.moves import Move
from pukka.rules.table import Table
from pukka.rules.view import View


def unseen(view: View) -> Cards:
    """The cards in other hands and the stock, with any that are `unaccounted`."""
    return without(view.rules.pack, chain(view.hand, view.table.cards, *view.captured))


def unaccounted(view: View) -> int:
    """How many unseen cards were taken by nobody knows whom. Only a written position has any."""
    return len(unseen(view)) + len(view.hand) - sum(view.hand_sizes) - view.stock


def history(view: View) -> Iterator[tuple[int, Table, Move]]:
    """Each play of this deal, the call left out, with its seat and the table that it met."""
    plays = [(seat, move) for seat, move in view.moves if move.kind != "call"]
    shown = chain(view.table.cards, *view.captured)
    table = Table(ordered(without(shown, (move.played for _, move in plays))))
    for seat, move in plays:
        yield seat, table, move
        table = table.after(view.rules, seat, move)


def sweep_value(view: View, card: Card) -> int:
    """What a sweep by this card would score on the play to come."""
    last = view.stock == 0 and sum(view.hand_sizes) == 1
    return view.rules.sweep_value(card, first=view.stage == "opening", last=last)
