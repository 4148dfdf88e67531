"""The search: candidate moves race over the same sampled deals, and the beaten ones drop out."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log1p

import numpy as np

from pukka.engine import encoding
from pukka.engine.beliefs import Belief
from pukka.engine.budget import Budget
from pukka.engine.kernel import endgame, playouts
from pukka.engine.kernel.network import BLOCKS, READER
from pukka.engine.kernel.records import MOVES, STATE, Record, blank
from pukka.engine.kernel.stakes import STAKES
from pukka.engine.networks import EXPERT, Folders
from pukka.engine.solver import solve_state
from pukka.rules.moves import Move
from pukka.rules.options import FLOOR_SIZE
from pukka.rules.view import View

CANDIDATES = 12
FEWEST_SAMPLES = 48  # before a move may drop out
NOISE = 2.0  # in units: how two moves' results are supposed to differ, until samples tell
MATCH_NOISE = 8 * NOISE  # when they count the chance of winning the match too
FIRST_HORIZON, DEEPENING = 4, 10  # a hasty search adds a play after so many samples
NEGLIGIBLE = 0.005  # in units
SOLVABLE = 18  # plays left; more are seldom solved in time
FALLIBLE = 0.6  # the temperature, in units, at which a rival is supposed to choose a reply


@dataclass(frozen=True)
class Settings:
    """How to search. The defaults are the strongest known."""

    weights: Folders = EXPERT
    horizon: int = 14  # plays, before the learned value takes over
    reading: float = 0.2  # the share of the budget for reading hands, where no reader does
    prior: float = 12  # the policy's own score counts as so many samples
    solving: bool = True
    for_match: bool = True  # near its end, play to win the match


class Search:
    """One decision. The moves in `kept` never drop out, and with `alone` no others take part."""

    def __init__(
        self,
        view: View,
        seed: int,
        settings: Settings,
        kept: Iterable[Move] = (),
        alone: bool = False,
    ) -> None:
        self.view, self.settings = view, settings
        self.belief = Belief(view, seed, settings.weights)
        self._unit = float(self.belief.rules["unit"])
        kept = list(dict.fromkeys(kept))
        scores, self._listed_all = self._ranked_moves(self.belief.state)
        self._legal = list(dict.fromkeys([*kept, *(() if alone else scores)]))
        others = [] if alone else self._distinct(scores)[:CANDIDATES]
        self.moves = list(dict.fromkeys([*kept, *others]))
        self._kept = np.arange(len(self.moves)) < len(kept)
        self._priors = np.array([scores.get(move, 0.0) for move in self.moves]) * self._unit
        self.racing = np.arange(len(self.moves))  # indexes of the moves still in
        self.results = np.empty((0, len(self.moves)))  # by sample and move; NaN once it is out

    def solve(self, budget: Budget) -> dict[Move, float] | None:
        """Each move's exact margin, if only one hand is unseen and there is time."""
        view = self.view
        deducible = not view.stock and sum(map(bool, view.hand_sizes)) <= 2
        if not (self.settings.solving and deducible and self._listed_all):
            return None
        if sum(view.hand_sizes) > SOLVABLE:
            return None
        return solve_state(view.rules, self.belief.state, self._legal, budget, until=0.6)

    def trickiest(self, margins: dict[Move, float], budget: Budget) -> Move:
        """Of a solved endgame's best moves, the one that gains most if the reply is not perfect."""
        rules, top = self.view.rules, max(margins.values())
        best = self._distinct(move for move, margin in margins.items() if margin == top)
        rival = (int(self.belief.state["to_move"]) + 1) % rules.players
        if len(best) == 1 or self.view.hand_sizes[rival] < 2:
            return best[0]
        after, hopes = blank(STATE, 1)[0], {}
        for move in best:
            endgame.follow(self.belief.rules, self.belief.state, encoding.encode_move(move), after)
            scores, _ = self._ranked_moves(after)
            replies = solve_state(rules, after, scores, budget, until=0.95)
            if replies is None:
                break
            chances = np.exp(np.array(list(scores.values())) / FALLIBLE)
            hopes[move] = -np.average([replies[reply] for reply in scores], weights=chances)
        return max(hopes, key=hopes.__getitem__, default=best[0])

    def race(self, budget: Budget) -> None:
        belief, settings = self.belief, self.settings
        if settings.reading:
            belief.lean(budget, budget.used + settings.reading)
        codes = np.array([encoding.encode_move(move) for move in self.moves], np.int64)
        stakes = _stakes(self.view, settings.for_match)
        given = belief.rules, belief.weights, stakes
        space = blank(STATE, 1)[0], belief.found, belief.work
        horizon = settings.horizon if belief.weights_fit else 0
        # A hasty race begins with short playouts, and drops moves partly on the policy's word.
        # Matches have tested that only with weights that have a reader.
        hasty = settings.prior and belief.weights[READER, BLOCKS]
        for size in budget.batches():
            if hasty and belief.weights_fit:
                horizon = min(FIRST_HORIZON + len(self.results) // DEEPENING, settings.horizon)
            batch = np.empty((size, len(self.racing)))
            playouts.play_out(
                *given, belief.sample(size), codes[self.racing], horizon, batch, *space
            )
            budget.playouts += batch.size
            rows = np.full((size, len(self.moves)), np.nan)
            rows[:, self.racing] = batch
            self.results = np.concatenate([self.results, rows])
            if len(self.results) >= FEWEST_SAMPLES:
                self._drop_beaten(budget.used)
                if len(self.racing) == 1:
                    return
            elif hasty:
                self._drop_hopeless(budget, MATCH_NOISE if stakes["near_end"] else NOISE)

    @property
    def leader(self) -> int:
        """The index of the best move so far."""
        totals = self.results[:, self.racing].sum(axis=0)
        return int(self.racing[np.argmax(totals + self.settings.prior * self._priors[self.racing])])

    def _drop_hopeless(self, budget: Budget, noise: float) -> None:
        """Before the samples can speak for themselves, let the policy's scores count too."""
        leader, prior, count = self.leader, self.settings.prior, len(self.results)
        gaps = self.results[:, [leader]] - self.results[:, self.racing]
        lead = gaps.sum(axis=0) + prior * (self._priors[leader] - self._priors[self.racing])
        variance = (count * gaps.var(axis=0) + 4 * (noise * self._unit) ** 2) / (count + 4)
        # The fewer playouts are left, the less there is to gain by keeping a third move.
        left = budget.playouts * max(1 / max(budget.used, 0.01) - 1, 0)
        doubt = 0.4 * log1p(left) * np.sqrt(variance * (count + prior))
        doubt[np.argsort(lead)[:2]] = np.inf
        self.racing = self.racing[(lead <= doubt) | self._kept[self.racing]]

    def _drop_beaten(self, used: float) -> None:
        # Less proof is asked for as time runs out, which saves the rest for the closest pair.
        leader = self.leader
        gaps = self.results[:, [leader]] - self.results[:, self.racing]
        doubt = (3.5 - 2 * used) * gaps.std(axis=0) / np.sqrt(len(gaps))
        # A rare sweep may not have turned up yet, so a short run of equal results proves little.
        doubt += self._unit * 2 / len(gaps)
        beaten = gaps.mean(axis=0) - doubt > -NEGLIGIBLE * self._unit
        self.racing = self.racing[~beaten | self._kept[self.racing] | (self.racing == leader)]

    def _ranked_moves(self, state: Record) -> tuple[dict[Move, float], bool]:
        """The policy's scores, best first, and whether those are all the legal moves."""
        found, belief = blank(MOVES, 1)[0], self.belief
        playouts.list_moves(belief.rules, belief.weights, state, found, encoding.new_work(0))
        order = np.argsort(-found["scores"][: found["count"]], kind="stable")[: 8 * CANDIDATES]
        scores = {encoding.decode_move(found["moves"][i]): float(found["scores"][i]) for i in order}
        return scores, bool(found["complete"]) and len(order) == found["count"]

    def _distinct(self, moves: Iterable[Move]) -> list[Move]:
        """The first of each set of moves that differ only in suits that do not matter."""
        if self.belief.rules["best_suits"]:
            return list(moves)
        kinds = [
            (card >> 2, worth) for card, worth in enumerate(self.belief.rules["worth"].tolist())
        ]
        first: dict[object, Move] = {}
        for move in moves:
            cards = tuple(sorted(kinds[card] for card in move.cards))
            played = None if move.card is None else kinds[move.card]
            first.setdefault((move.kind, move.value, played, cards), move)
        return list(first.values())


def best_move(view: View, seed: int, budget: Budget, settings: Settings) -> Move:
    """The move to play. The view's seat must be the one to move."""
    search = Search(view, seed, settings)
    if len(search.moves) == 1:
        return search.moves[0]
    if margins := search.solve(budget):
        return search.trickiest(margins, budget)
    search.race(budget)
    return search.moves[search.leader]


def _stakes(view: View, wanted: bool) -> Record:
    rules, stakes = view.rules, blank(STAKES, 1)[0]
    points, best = rules.deal_points, max(view.scores)
    if rules.deals:
        near = view.deal == rules.deals
    elif rules.target:
        near = best + points + 2 * rules.typical_sweep >= rules.target
    else:
        near = 3 * (best - min(view.scores)) >= (rules.lead or 0)
    stakes["near_end"] = wanted and near
    stakes["scores"][: rules.sides] = view.scores
    stakes["target"], stakes["lead"] = rules.target or 0, rules.lead or 0
    stakes["least"], stakes["deal_points"] = rules.baazi_minimum, points
    stakes["plays"] = len(rules.pack) - FLOOR_SIZE
    return stakes
