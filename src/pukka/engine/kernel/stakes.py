"""What the end of a deal means for the match."""

from math import exp, sqrt

import numpy as np

from .groups import by_bytes
from .jit import inner
from .play import uncaptured
from .records import Record

SPREAD = 5.0  # the standard deviation of a deal's margin, in units

STAKES = np.dtype(
    [
        ("near_end", "?"),  # if not, nothing else is read
        ("scores", "i8", 3),
        ("target", "i8"),  # 0 if the match ends another way
        ("lead", "i8"),
        ("least", "i8"),  # with `lead`: a side that scores less loses
        ("deal_points", "i8"),
        ("plays", "i8"),
    ]
)


@inner
def winning_chance(rules: Record, stakes: Record, state: Record, side: int, coming: float) -> float:
    """Roughly, if the rest of this deal gives the side a margin of `coming`."""
    share = 0.0
    if state.left:
        share = rules.most_cards + rules.most_suit + rules.best_suits
        share += by_bytes(rules.byte_points, uncaptured(rules, state))
    own = stakes.scores[side] + state.points[side] + (share + coming) / 2
    rival = 0.0
    for other in range(rules.sides):
        if other != side:
            rival = max(rival, stakes.scores[other] + state.points[other] + (share - coming) / 2)
    spread, ahead = SPREAD * rules.unit, own - rival

    if stakes.lead:
        if not state.left and min(state.points[0], state.points[1]) < stakes.least:
            return 1.0 if state.points[side] >= stakes.least else 0.0
        if abs(ahead) >= stakes.lead:
            return 1.0 if ahead > 0 else 0.0
        return 0.5 + ahead / (2 * stakes.lead + spread)

    deals = state.left / stakes.plays
    if max(own, rival) < stakes.target:
        deals += max(1.0, (stakes.target - max(own, rival)) * rules.sides / stakes.deal_points)
    return 1 / (1 + exp(min(-1.7 * ahead / (spread * sqrt(deals) + 1e-3), 50.0)))
