"""Playouts that go to the end of the deal and are written down, so that they can be explained."""

from .jit import entry
from .learning import TEMPERATURE
from .moves import distinct_cards, generate
from .play import advance, finish, on_table
from .policy import pick, score_moves, soften
from .records import TAKE, Array, Record, unpack_move


@entry
def play_on(
    rules: Record,
    weights: Array,
    states: Array,
    lucks: Array,
    plays: Array,
    swept: Array,
    found: Record,
    work: Record,
) -> None:
    """Play each state out by its row of `plays`, in which the policy fills in every 0."""
    for row in range(len(states)):
        state, turn, work.luck = states[row], 0, lucks[row]
        while state.left:
            if not plays[row, turn]:
                hand = distinct_cards(rules, state.hands[state.to_move])
                generate(rules, state, hand, found, work)
                if not found.count:  # only after a made-up position
                    state.left = 0
                    finish(rules, state)
                    break
                score_moves(rules, weights, state, found, work)
                soften(found, TEMPERATURE)
                plays[row, turn] = found.moves[pick(found, work)]
            kind, _, _, cards = unpack_move(plays[row, turn])
            swept[row, turn] = kind == TAKE and cards == on_table(state)
            advance(rules, state, plays[row, turn])
            turn += 1
