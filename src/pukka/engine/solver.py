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


def solve_state(
    rules: Rules, state: Record, moves: Iterable[Move], budget: Budget, until: float
) -> dict[Move, float] | None:
    """As `solve`, for these moves, giving up when that share of the budget has gone."""
    record, work = encoding.encode_rules(rules), encoding.new_work(0)
    weights, _ = weights_for(rules, STRONG)  # only to order moves, so the quickest will do
    depths = int(state["left"]) + 2
    states, lists, frames = blank(STATE, depths), blank(MOVES, depths), blank(endgame.FRAME, depths)
    space = states, lists, frames, blank(endgame.MEMO, 1 << min(depths + 2, 17)), work
    states[0] = state
    side = rules.side(int(state["to_move"]))
    points = state["points"].tolist()
    so_far = points[side] - (sum(points) - points[side]) / (rules.sides - 1)

    margins: dict[Move, float] = {}
    waiting, depth = list(moves), 0
    for size in budget.batches(until):
        effort = size * NODES_PER_PLAYOUT
        while waiting and effort > 0:
            code = encoding.encode_move(waiting[-1])
            depth, spent = endgame.search(record, weights, side, code, depth, effort, *space)
            effort -= spent
            budget.playouts += spent / NODES_PER_PLAYOUT
            if depth == endgame.TOO_CROWDED:
                return None
            if depth == endgame.SOLVED:
                margins[waiting.pop()], depth = so_far + float(frames[0]["best"]), 0
        if not waiting:
            return dict(reversed(margins.items()))
    return None
