"""What cards score. A preset lists its prizes, and all that counts points reads that list."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pukka.rules.cards import SUITS, Card, Cards


@dataclass(frozen=True)
class Prize:
    """One line of the score sheet.

    - "each": every card scores its value to the side that takes it.
    - "most": `points` to the side with strictly most of the cards.
    - "best": `points` for the highest total of one card from each suit.
    - "all": `points` to a side that wins the whole of every other prize.
    """

    item: str
    kind: Literal["each", "most", "best", "all"]
    points: int  # all that it can score
    values: Mapping[Card, int]  # the cards that count, and for how much

    @cached_property
    def suit(self) -> str | None:
        """The suit, if it is one whole suit that counts."""
        suits = {card.suit for card in self.values}
        return suits.pop() if len(suits) == 1 < len(self.values) else None

    def counted(self, cards: Iterable[Card]) -> Cards:
        """Those of a side's cards that count here."""
        won = tuple(card for card in cards if card in self.values)
        if self.kind != "best":
            return won
        suits = ([card for card in won if card.suit == suit] for suit in SUITS)
        return tuple(max(suit, key=self.values.__getitem__) for suit in suits if suit)

    def total(self, cards: Iterable[Card]) -> int:
        """What a side's cards come to. For "best", a side that lacks a suit has nothing."""
        won = self.counted(cards)
        if self.kind == "best" and len(won) < len(SUITS):
            return 0
        return sum(self.values[card] for card in won)


def each(item: str, values: Mapping[Card, int]) -> Prize:
    return Prize(item, "each", sum(values.values()), values)


def most(item: str, cards: Iterable[Card], points: int) -> Prize:
    return Prize(item, "most", points, dict.fromkeys(cards, 1))
