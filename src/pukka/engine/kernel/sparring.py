"""Whole deals inside the kernel: shuffling one, and playing two policies against each other."""

from .bits import copy, each
from .jit import entry, inner
from .moves import distinct_cards, generate
from .play import deal_hands, deal_more, margin, shuffle_stock, side_of, turn_up
from .policy import pick, score_moves, soften
from .reader import play_and_read
from .records import CALLING, Array, Record

COLD = 0.001  # a temperature that only breaks ties


@inner
def new_deal(rules: Record, state: Record, empty: Record, work: Record) -> None:
    """Shuffle and deal. `empty` has its stage, its plays left and nothing else."""
    while True:
        copy(state, empty)
        for card in each(rules.pack):
            state.deck[state.stock] = card
            state.stock += 1
        shuffle_stock(state, work)
        deal_hands(rules, state, rules.first_hand)
        if state.stage != CALLING:
            turn_up(rules, state)
            return
        for value in each(rules.pile_values):
            if state.hands[state.to_move] & rules.keys[value]:
                return


@entry
def spar(
    rules: Record,
    ours: Array,
    theirs: Array,
    margins: Array,
    empty: Record,
    states: Array,
    found: Record,
    work: Record,
) -> None:
    """Fill `margins[pair, side]` with what our policy wins as that side, with no search.

    Each reads the plays in its own way, so each has a state. The third is the deal's start.
    """
    for pair in range(len(margins)):
        new_deal(rules, states[2], empty, work)
        for side in range(2):
            copy(states[0], states[2])
            copy(states[1], states[2])
            while states[0].left:
                mover = side_of(rules, states[0].to_move) ^ side
                state, stage = states[mover], states[mover].stage
                hand = distinct_cards(rules, state.hands[state.to_move])
                generate(rules, state, hand, found, work)
                score_moves(rules, theirs if mover else ours, state, found, work)
                soften(found, COLD)
                move = found.moves[pick(found, work)]
                for who in range(2):
                    play_and_read(rules, theirs if who else ours, states[who], move, work)
                    deal_more(rules, states[who], stage)
            margins[pair, side] = margin(rules, states[0], side)
