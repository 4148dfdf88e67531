"""Exact results for a deal whose cards are all known."""

from collections.abc import Iterable

from pukka.engine import encoding, prepare
from pukka.engine.budget import Budget
from pukka.engine.kernel import endgame
from pukka.engine.kernel.records import MOVES, STATE, Record, blank
from pukka.engine.networks import STRONG, weights_for
from pukka.rules.deal import Deal
from pukka.rules.listing import shortlist
from pukka.rules.moves import Move
from pukka.rules.options import Rules

NODES_PER_PLAYOUT = 32  # they cost about the same
MOST_MOVES = 200


def solve(deal: Deal, nodes: int = 2_000_000) -> dict[Move, float] | None:
    """Each legal move's final margin for the side to move, if all saw every card and played best.

    None if that takes more than `nodes`, or a table is too crowded to list. Of three sides, the
    other two are taken to play together.
    """
    prepare()
    moves, complete = shortlist(deal.position, MOST_MOVES)
    budget = Budget(None, max(nodes // NODES_PER_PLAYOUT, 1))
    state = encoding.encode_deal(deal)[0]
    return solve_state(deal.rules, state, moves, budget, 1.0) if complete else None


class Solver:
    """Solves states that have at most so many plays left, all for one side."""

    def __init__(self, rules: Rules, plays: int) -> None:
        self._rules = rules
        # The weights only order moves, so the quickest will do.
        self._given = encoding.encode_rules(rules), weights_for(rules, STRONG)[0]
        depths = plays + 2
        self._states, self._frames = blank(STATE, depths), blank(endgame.FRAME, depths)
        memos, work = blank(endgame.MEMO, 1 << min(depths + 2, 17)), encoding.new_work(0)
        self._space = self._states, blank(MOVES, depths), self._frames, memos, work

    def margins(
        self, state: Record, moves: Iterable[Move], budget: Budget, until: float
    ) -> dict[Move, float] | None:
        """As `solve`, for these moves, giving up when that share of the budget has gone."""
        self._states[0], self._frames["opened"] = state, False
        side, points = self._rules.side(int(state["to_move"])), state["points"].tolist()
        so_far = points[side] - (sum(points) - points[side]) / (self._rules.sides - 1)

        margins: dict[Move, float] = {}
        waiting, depth = list(moves), 0
        for size in budget.batches(until):
            effort = size * NODES_PER_PLAYOUT
            while waiting and effort > 0:
                code = encoding.encode_move(waiting[-1])
                depth, spent = endgame.search(*self._given, side, code, depth, effort, *self._space)
                effort -= spent
                budget.playouts += spent / NODES_PER_PLAYOUT
                if depth == endgame.TOO_CROWDED:
                    return None
                if depth == endgame.SOLVED:
                    margins[waiting.pop()], depth = so_far + float(self._frames[0]["best"]), 0
            if not waiting:
                return dict(reversed(margins.items()))
        return None


def solve_state(
    rules: Rules, state: Record, moves: Iterable[Move], budget: Budget, until: float
) -> dict[Move, float] | None:
    return Solver(rules, int(state["left"])).margins(state, moves, budget, until)
