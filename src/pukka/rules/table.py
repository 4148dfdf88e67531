"""The cards face up: loose ones and piles."""

from dataclasses import dataclass

from pukka.rules.cards import Cards, names, ordered, spelled, without
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.shapes import PileData


@dataclass(frozen=True, slots=True)
class Pile:
    value: int
    cards: Cards
    owners: tuple[int, ...]

    @property
    def fixed(self) -> bool:
        # In every game that has piles, a card in one counts its rank.
        return sum(card.rank for card in self.cards) > self.value

    def to_dict(self) -> PileData:
        return {"value": self.value, "cards": names(self.cards), "owners": list(self.owners)}

    def __str__(self) -> str:
        return f"[{self.value} {spelled(self.cards)} @{','.join(map(str, self.owners))}]"


@dataclass(frozen=True, slots=True)
class Table:
    loose: Cards = ()
    piles: tuple[Pile, ...] = ()  # by value

    @property
    def cards(self) -> Cards:
        return ordered((*self.loose, *(card for pile in self.piles for card in pile.cards)))

    @property
    def empty(self) -> bool:
        return not self.loose and not self.piles

    def pile(self, value: int) -> Pile | None:
        return next((pile for pile in self.piles if pile.value == value), None)

    def owners_after_build(self, rules: Rules, seat: int, value: int) -> tuple[int, ...]:
        joined = self.pile(value)
        if joined is None or rules.last_builder_owns:
            return (seat,)
        if any(rules.side(owner) == rules.side(seat) for owner in joined.owners):
            return joined.owners
        return tuple(sorted((*joined.owners, seat)))

    def after(self, rules: Rules, seat: int, move: Move) -> "Table":
        """The table once this legal move is made."""
        if move.card is None:
            return self
        if move.kind == "trail":
            return Table(ordered((*self.loose, move.card)), self.piles)
        piles = [pile for pile in self.piles if pile.cards[0] not in move.cards]
        if move.value is not None:
            owners = self.owners_after_build(rules, seat, move.value)
            piles.append(Pile(move.value, ordered((move.card, *move.cards)), owners))
            piles.sort(key=lambda pile: pile.value)
        return Table(without(self.loose, move.cards), tuple(piles))

    def __str__(self) -> str:
        return " ".join(map(str, (*self.loose, *self.piles)))
