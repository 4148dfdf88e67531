"""The score sheet of a finished deal, from the prizes of its rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from pukka.rules.cards import Cards, names
from pukka.rules.options import Rules
from pukka.rules.prizes import Prize
from pukka.rules.shapes import LineData, PrizeData

SWEEPS = "sweeps"


@dataclass(frozen=True)
class Line:
    """One line of the score sheet. Each field but the item has an entry for each side."""

    item: str
    points: tuple[int, ...]
    counts: tuple[int, ...]  # what was counted: cards, sweeps, or the best cards' total
    cards: tuple[Cards, ...]

    def to_dict(self) -> LineData:
        return {
            "item": self.item,
            "points": list(self.points),
            "counts": list(self.counts),
            "cards": [names(cards) for cards in self.cards],
        }


def score_sheet(
    rules: Rules, captured: Sequence[Cards], sweeps: Sequence[Sequence[int]]
) -> tuple[Line, ...]:
    """The lines that these rules score, from each side's cards and what each sweep was worth."""
    lines: list[Line] = []
    nothing = ((),) * len(captured)
    for prize in rules.prizes:
        if prize.kind == "all":
            clean = tuple(int(points == rules.deal_points) for points in points_of(lines))
            lines.append(Line(prize.item, tuple(prize.points * n for n in clean), clean, nothing))
        else:
            lines.append(_line(prize, captured))
    if rules.sweeps_score:
        lines.append(Line(SWEEPS, tuple(map(sum, sweeps)), tuple(map(len, sweeps)), nothing))
    return tuple(lines)


def points_of(lines: Sequence[Line]) -> list[int]:
    """Each side's sum of these lines."""
    return [sum(side) for side in zip(*(line.points for line in lines), strict=True)]


def sole_leader(totals: Sequence[int]) -> int | None:
    """The side that has strictly more than each other, if one does."""
    best = max(totals)
    return totals.index(best) if totals.count(best) == 1 else None


def describe(rules: Rules) -> list[PrizeData]:
    """The rows of the score sheet, for a page or a guide that knows no scores of its own."""
    rows: list[PrizeData] = [
        {
            "item": prize.item,
            "kind": prize.kind,
            "points": prize.points,
            "cards": names(prize.values) if 0 < len(prize.values) < len(rules.pack) else None,
        }
        for prize in rules.prizes
    ]
    if rules.sweeps_score:
        rows.append(
            {
                "item": SWEEPS,
                "kind": "sweep_card" if rules.sweep_scores_card else "sweep",
                "points": rules.typical_sweep,
                "cards": None,
            }
        )
    return rows


def _line(prize: Prize, captured: Sequence[Cards]) -> Line:
    won, totals = tuple(map(prize.counted, captured)), tuple(map(prize.total, captured))
    if prize.kind == "each":
        return Line(prize.item, totals, tuple(map(len, won)), won)
    points = tuple(prize.points * (side == sole_leader(totals)) for side in range(len(totals)))
    return Line(prize.item, points, totals, won)
