"""The casual level: a careful player who counts cards and looks one turn ahead.

It scores each move as what it wins now, plus what the table that it leaves promises to either
side, less what the card was worth in hand. Its habits all come out of that one sum.
"""

from collections.abc import Iterable
from itertools import islice
from math import comb
from random import Random

from pukka.rules.cards import Card
from pukka.rules.knowledge import sweep_value, unseen
from pukka.rules.listing import shortlist, takes
from pukka.rules.moves import Move
from pukka.rules.position import Position
from pukka.rules.table import Pile, Table
from pukka.rules.view import View

MOVES_CONSIDERED = 60
TAKES_CONSIDERED = 6  # for each card that someone might answer with

# How much of its worth each of these is expected to bring in.
IN_HAND = 0.5  # a card still held
NEXT_TURN = 0.4  # a take that must wait until the others have played
FIXED_PILE, OPEN_PILE = 0.9, 0.7  # an open one may be raised away
HIGH_CARD = 0.02  # points a pip: a high card in hand takes more later


def choose(view: View, rng: Random) -> Move:
    moves, _ = shortlist(view.position, MOVES_CONSIDERED)
    rng.shuffle(moves)
    return max(moves, key=_Judge(view).score)


class _Judge:
    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        self.seat = view.position.seat
        self.unseen = unseen(view)
        self.others = [
            (self.seat + step) % self.rules.players for step in range(1, self.rules.players)
        ]
        self.open_races = [
            race
            for race in self.rules.races
            if race.kind == "best" or 2 * max(map(race.total, view.captured)) <= len(race.values)
        ]
        self.worths = {card: self._worth(card) for card in self.rules.pack}

    def score(self, move: Move) -> float:
        if move.kind == "call":
            called = [card for card in self.view.hand if card.rank == move.value]
            return 10 * len(called) + self._total(called)
        card = move.played
        hand = [other for other in self.view.hand if other != card]
        table = self.view.table.after(self.rules, self.seat, move)
        score = -IN_HAND * self.worths[card] - HIGH_CARD * self.rules.value(card)
        if move.kind == "take":
            score += self._total((card, *move.cards)) + table.empty * sweep_value(self.view, card)
        score += sum(self._pile_promise(pile, hand) for pile in table.piles)
        score += NEXT_TURN * max((self._haul(table, own, False) for own in hand), default=0)
        return score - self._threat(table) + self._last_take(move, table, hand)

    def _worth(self, card: Card) -> float:
        """A card's own points, and its share of each race that is still open."""
        worth = self.rules.card_points[card] + 0.05
        for race in self.open_races:
            if race.kind == "best":
                worth += race.points * max(race.values[card] - 14, 0) / 20
            elif card in race.values:
                worth += race.points / (6 if race.suit else 14)
        return worth

    def _total(self, cards: Iterable[Card]) -> float:
        return sum(self.worths[card] for card in cards)

    def _holds(self, seat: int, rank: int) -> float:
        """The chance that another seat has a card of this rank when its turn comes."""
        if any(seat in pile.owners and pile.value == rank for pile in self.view.table.piles):
            return 1.0
        pool, size = len(self.unseen), self.view.hand_sizes[seat]
        if self.view.stage == "opening" or (size == 0 and self.view.stock):
            size = self.rules.hand_size
        size = min(size, pool)
        matches = sum(card.rank == rank for card in self.unseen)
        return 1 - comb(pool - matches, size) / comb(pool, size)

    def _haul(self, table: Table, card: Card, sweeps: bool) -> float:
        """The most that this card could win: loose cards, and the sweep if that counts."""
        nobody = Position(self.rules, -1, (card,), table)
        return max(
            (
                self._total(set(take.cards).intersection(table.loose))
                + (1 - IN_HAND) * self.worths[card]
                + sweeps * self.rules.sweep_value(card) * (len(take.cards) == len(table.cards))
                for take in islice(takes(nobody, card), TAKES_CONSIDERED)
            ),
            default=0.0,
        )

    def _threat(self, table: Table) -> float:
        """What the next player can expect to win from this table."""
        cheapest = {c.rank: c for c in sorted(self.unseen, key=self.worths.__getitem__)[::-1]}
        hauls = [(self._haul(table, card, True), rank) for rank, card in cheapest.items()]
        threat, nothing_better = 0.0, 1.0
        for haul, rank in sorted(hauls, reverse=True):
            chance = self._holds(self.others[0], rank)
            threat += nothing_better * chance * haul
            nothing_better *= 1 - chance
        return threat

    def _pile_promise(self, pile: Pile, hand: list[Card]) -> float:
        """A pile's worth, for or against us, if the first who has its key takes it."""
        rank = (pile.value - 1) % 13 + 1
        chances = [(seat, self._holds(seat, rank)) for seat in self.others]
        chances.append((self.seat, any(card.rank == rank for card in hand)))
        edge, still_there = 0.0, 1.0
        for seat, chance in chances:
            ours = self.rules.side(seat) == self.rules.side(self.seat)
            edge += (
                still_there * chance * ((FIXED_PILE if pile.fixed else OPEN_PILE) if ours else -1)
            )
            still_there *= 1 - chance
        return edge * self._total(pile.cards)

    def _last_take(self, move: Move, table: Table, hand: list[Card]) -> float:
        """The leftovers that this move wins, or keeps a card back to win."""
        if self.view.stock or len(hand) > 1:
            return 0.0
        leftovers = self._total(table.loose) + 0.5 * self._total(self.unseen)
        if not hand:
            return leftovers * (move.kind == "take")
        if not self._haul(table, hand[0], False):
            return 0.0
        return leftovers * (1 - self._holds(self.others[0], hand[0].rank) / 2)
