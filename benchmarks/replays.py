"""Fresh playouts, scored afresh: a check on the coach that shares none of its accounting.

The engine only deals the unseen cards and chooses the moves. Who gets what is worked out here, and
scored by the referee's score sheet.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import fmean, pstdev

from pukka import engine
from pukka.engine.encoding import decode_move
from pukka.engine.lines import deal_of, lines_after
from pukka.rules.cards import Card, ordered
from pukka.rules.deal import Deal
from pukka.rules.moves import Move
from pukka.rules.options import FLOOR_SIZE
from pukka.rules.scoring import score_sheet
from pukka.rules.view import View

SEED = 1_000_003  # the coach uses none so high
REFEREED = 3  # lines of each move are also played through the referee, move by move

_decoded = cache(decode_move)


@dataclass(frozen=True)
class Replay:
    moves: list[Move]
    sweeps: set[int]  # the turns on which one scored
    captured: list[set[Card]]  # by side
    last_taker: int | None
    points: dict[str, tuple[int, ...]]  # by line of the score sheet, then by side


def replay(deal: Deal, moves: list[Move]) -> Replay:
    rules, seat, taker = deal.rules, deal.to_move, deal.last_taker
    table, captured = set(deal.table.cards), [set(cards) for cards in deal.captured]
    worths, sweeps = [list(each) for each in deal.sweeps], set()
    first = {"call": 1, "opening": 0}.get(deal.stage)
    for turn, move in enumerate(moves):
        if move.card is None:
            table = set(deal.stock[:FLOOR_SIZE])
            continue
        table.add(move.card)
        if move.kind == "take":
            taker, won = rules.side(seat), {move.card, *move.cards}
            captured[taker] |= won
            table -= won
            if not table:
                last = turn == len(moves) - 1
                worths[taker].append(rules.sweep_value(move.card, first=turn == first, last=last))
                sweeps |= {turn} if worths[taker][-1] else set()
        seat = rules.next_seat(seat)
    if taker is not None:
        captured[taker] |= table
    sheet = score_sheet(rules, [ordered(cards) for cards in captured], worths)
    return Replay(moves, sweeps, captured, taker, {line.item: line.points for line in sheet})


class Replays:
    """Of one position, after each of two moves."""

    def __init__(self, view: View, moves: tuple[Move, Move], samples: int, exact: bool) -> None:
        engine.prepare()
        lines = lines_after(view, moves, samples, SEED, exact)
        self.side = view.rules.side(view.position.seat)
        self.deals = [deal_of(view, start) for start in lines.starts]
        self.after: dict[Move, list[Replay]] = {}
        for column, move in enumerate(moves):
            played = [[_decoded(c) for c in row if c] for row in lines.plays[:, column].tolist()]
            self.after[move] = list(map(replay, self.deals, played))
            for deal, each in zip(self.deals[:REFEREED], self.after[move], strict=False):
                for step in each.moves:
                    deal = deal.play(step)
                assert {line.item: line.points for line in deal.result.lines} == each.points

    def mean(self, move: Move, measure: Callable[[Replay], float]) -> float:
        return fmean(map(measure, self.after[move]))

    def gain(self, move: Move, measure: Callable[[Replay], float]) -> tuple[float, float]:
        """What the move adds to the measure, against the other, and one deal's spread in that."""
        [other] = (replays for each, replays in self.after.items() if each != move)
        gaps = [measure(a) - measure(b) for a, b in zip(self.after[move], other, strict=True)]
        return fmean(gaps), pstdev(gaps)

    def lead(self, by_side: tuple[int, ...] | list[int]) -> float:
        own = by_side[self.side]
        return own - (sum(by_side) - own) / (len(by_side) - 1)
