"""Playouts that go to the end of the deal and are written down, so that they can be explained."""

from .jit import entry
from .play import deal_more, on_table
from .playouts import policy_move
from .reader import play_and_read
from .records import TAKE, Array, Record, unpack_move


@entry
def play_on(
    rules: Record,
    weights: Array,
    states: Array,
    seeds: Array,
    plays: Array,
    swept: Array,
    found: Record,
    work: Record,
) -> None:
    """Play each state out by its row of `plays`, in which the policy fills in every 0."""
    for row in range(len(states)):
        state, turn, work.random_state = states[row], 0, seeds[row]
        while state.left:
            move = plays[row, turn] or policy_move(rules, weights, state, found, work)
            if not move:
                break
            kind, _, _, cards = unpack_move(move)
            plays[row, turn], swept[row, turn] = move, kind == TAKE and cards == on_table(state)
            stage = state.stage
            play_and_read(rules, weights, state, move, work)
            deal_more(rules, state, stage)
            turn += 1
