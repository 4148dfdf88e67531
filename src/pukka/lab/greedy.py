"""A greedy player: a fixed yardstick of the kind that the Scopone literature measures against."""

from functools import cache
from random import Random

from pukka.rules.cards import Card, Cards
from pukka.rules.groups import splits
from pukka.rules.knowledge import sweep_value, unseen
from pukka.rules.listing import shortlist
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.table import Table
from pukka.rules.view import View

MOVES_CONSIDERED = 200


class Greedy:
    """Takes the most that it can, and avoids leaving a sweep. It never looks further ahead.

    A move counts what it takes, less the sweep that an unseen card could answer it with.
    Among equal moves that take nothing, it gives up its poorest card.
    """

    def __init__(self, seed: int, seconds: float | None, iterations: int | None) -> None:
        self._seed = seed  # it needs no budget

    def choose(self, view: View) -> Move:
        rules, position = view.rules, view.position
        moves, _ = shortlist(position, MOVES_CONSIDERED)
        Random(f"{self._seed} {view}").shuffle(moves)
        replies = {value for card in unseen(view) for value in rules.taking_values(card)}

        def merit(move: Move) -> tuple[float, float]:
            if move.card is None:
                return 0, 0
            table = view.table.after(rules, position.seat, move)
            gain = _worth(rules, (move.card, *move.cards)) if move.kind == "take" else 0
            if table.empty:
                gain += sweep_value(view, move.card)
            elif any(_swept_by(rules, table, value) for value in replies):
                gain -= rules.typical_sweep
            return gain, -_worth(rules, (move.card,))

        return max(moves, key=merit)


def _worth(rules: Rules, cards: Cards) -> float:
    """The cards' own points, and their shares of the races."""
    return sum(map(_worths(rules).__getitem__, cards))


@cache
def _worths(rules: Rules) -> dict[Card, float]:
    # Even where most cards scores nothing, more cards are better than fewer.
    counted = any(race.kind == "most" and not race.suit for race in rules.races)
    worths = {
        card: rules.card_points[card] + (not counted) / (len(rules.pack) / 2) for card in rules.pack
    }
    for race in rules.races:
        low, high = min(race.values.values()), max(race.values.values())
        for card, value in race.values.items():
            if race.kind == "best":  # four of the best cards make the point
                worths[card] += race.points * (value - low) / (4 * (high - low))
            else:
                worths[card] += race.points / (len(race.values) / 2)
    return worths


def _swept_by(rules: Rules, table: Table, value: int) -> bool:
    numbers = [rules.value(card) for card in table.loose]
    if any(pile.value != value for pile in table.piles):
        return False
    return sum(numbers) == value if rules.single_take else splits(numbers, value)
