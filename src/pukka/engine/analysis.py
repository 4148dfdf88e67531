"""What each move is worth, and how sure that is, from one seat's view."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path

import numpy as np

from pukka.engine import prepare
from pukka.engine.budget import Budget
from pukka.engine.forgotten import leaves_something_out
from pukka.engine.kernel.records import Array
from pukka.engine.networks import trained
from pukka.engine.search import Search, Settings
from pukka.rules.moves import Move
from pukka.rules.view import View

ITERATIONS = 5000
# The coach explains a loss by playouts, so they alone must have found it.
_FOR_POINTS = Settings(prior=0, ending=0, for_match=False)


@dataclass(frozen=True)
class Estimate:
    move: Move
    points: float  # the deal's expected final margin: this side's points less its rivals'
    error: float  # standard errors are of the sampling; they leave out the value's own bias
    loss: float  # the best move's points less these
    loss_error: float  # small, since both moves met the same sampled deals
    samples: int


@dataclass(frozen=True)
class Analysis:
    estimates: tuple[Estimate, ...]  # best first
    exact: bool  # a solved endgame

    @property
    def best(self) -> Estimate:
        return self.estimates[0]

    def of(self, move: Move) -> Estimate:
        """Raises KeyError for a move that was not a candidate."""
        return {estimate.move: estimate for estimate in self.estimates}[move]


def analyse(
    view: View,
    *,
    seed: int = 0,
    iterations: int | None = None,
    seconds: float | None = None,
    include: Iterable[Move] = (),
    only: Iterable[Move] = (),
    weights: Path | None = None,
) -> Analysis:
    """Estimate the likely moves and those in `include`, or else `only` those.

    Moves that are named stay in to the end; others drop out once they are clearly worse. With
    `iterations` the result depends only on the view and the seed. Raises IllegalMoveError.
    """
    view.position  # noqa: B018 - refuses a seat that is not to move
    prepare()
    budget = Budget(seconds, iterations or (None if seconds else ITERATIONS))
    only = list(only)
    settings = (
        replace(_FOR_POINTS, weights=trained(view.rules, weights)) if weights else _FOR_POINTS
    )
    search = Search(view, seed, settings, map(view.check, [*only, *include]), alone=bool(only))
    if not leaves_something_out(view) and (margins := search.solve(budget)):
        top = max(margins.values())
        exact = [Estimate(move, points, 0, top - points, 0, 1) for move, points in margins.items()]
        return Analysis(tuple(sorted(exact, key=lambda estimate: estimate.loss)), exact=True)

    search.race(budget)
    leader = search.leader
    best, estimates = search.results[:, leader], []
    for index in sorted(range(len(search.moves)), key=lambda index: index != leader):
        own = search.results[:, index]
        own = own[~np.isnan(own)]
        gaps = best[: len(own)] - own
        loss = max(float(gaps.mean()), 0.0)
        points, loss_error = float(best.mean()) - loss, _error(gaps) if index != leader else 0.0
        estimates.append(
            Estimate(search.moves[index], points, _error(own), loss, loss_error, len(own))
        )
    return Analysis(tuple(sorted(estimates, key=lambda estimate: estimate.loss)), exact=False)


def _error(samples: Array) -> float:
    return float(samples.std(ddof=1) / np.sqrt(len(samples))) if len(samples) > 1 else inf
