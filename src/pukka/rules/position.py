"""All that decides which moves are legal."""

from collections.abc import Iterable
from dataclasses import dataclass

from pukka.rules.cards import Card, Cards
from pukka.rules.options import Rules
from pukka.rules.shapes import Stage as Stage
from pukka.rules.table import Table


@dataclass(frozen=True, slots=True)
class Position:
    """One seat's hand and the table, with that seat to move."""

    rules: Rules
    seat: int
    hand: Cards
    table: Table
    stage: Stage = "play"
    call: int | None = None

    @property
    def owned(self) -> list[int]:
        """The values of this seat's piles."""
        return [pile.value for pile in self.table.piles if self.seat in pile.owners]

    def allows_value(self, value: int) -> bool:
        return self.stage != "opening" or value == self.call

    def missing_key(self, values: Iterable[int], played: Card | None = None) -> int | None:
        """A value that the hand, less the card played, would have no card of its own for."""
        spare = [card for card in self.hand if card != played]
        for value in values:
            key = next((card for card in spare if value in self.rules.taking_values(card)), None)
            if key is None:
                return value
            spare.remove(key)
        return None
