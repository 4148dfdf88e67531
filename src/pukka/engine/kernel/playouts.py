"""Judging moves by letting the policy play on from them in sampled deals."""

import numpy as np

from .bits import copy
from .jit import entry, inner
from .moves import distinct_cards, generate
from .play import deal_more, finish, in_hands, margin, side_of
from .policy import pick, score_moves, soften
from .reader import play_and_read
from .records import Array, Record, uniform
from .stakes import SPREAD, winning_chance
from .value import to_come

TEMPERATURE = 0.05  # of the policy in playouts
WIN = 20 * SPREAD  # the match, in units: points only choose between moves that win it equally often


@entry
def list_moves(rules: Record, weights: Array, state: Record, found: Record, work: Record) -> None:
    """Every move, with the policy's score."""
    generate(rules, state, state.hands[state.to_move], found, work)
    score_moves(rules, weights, state, found, work)


@inner
def policy_move(rules: Record, weights: Array, state: Record, found: Record, work: Record) -> int:
    """The move that a playout makes here, or 0 if there is none, which ends the deal.

    That happens only after a made-up position, whose hands may not come out even.
    """
    generate(rules, state, distinct_cards(rules, state.hands[state.to_move]), found, work)
    if not found.count:
        state.left = 0
        finish(rules, state)
        return 0
    score_moves(rules, weights, state, found, work)
    soften(found, TEMPERATURE)
    move: int = found.moves[pick(found, work)]
    return move


@inner
def _play_out(
    rules: Record,
    weights: Array,
    state: Record,
    move: int,
    horizon: int,
    found: Record,
    work: Record,
) -> float:
    """Make the move, or for 0 the policy's, and play on. Returns that side's margin still to come.

    The value takes over after `horizon` plays, or before dealing hands that would outlast it.
    With a horizon of 0, play goes on to the end.
    """
    side, plays = side_of(rules, state.to_move), 0
    while state.left:
        move = move or policy_move(rules, weights, state, found, work)
        if not move:
            break
        seat, stage = state.to_move, state.stage
        play_and_read(rules, weights, state, move, work)
        move, plays = 0, plays + 1
        needed = 1 if in_hands(state) else rules.players * rules.hand_size
        if 0 < horizon < plays + needed and state.left > horizon // 2:
            coming: float = to_come(rules, weights, state, seat, work) * rules.unit
            return coming if side_of(rules, seat) == side else -coming
        deal_more(rules, state, stage)
    return 0.0


@entry
def play_out(
    rules: Record,
    weights: Array,
    stakes: Record,
    samples: Array,
    moves: Array,
    horizon: int,
    results: Array,
    state: Record,
    found: Record,
    work: Record,
) -> None:
    """Fill `results[sample, move]`. Within a sample, all moves meet the same random numbers."""
    for row in range(len(samples)):
        side = side_of(rules, samples[row].to_move)
        start = work.random_state ^ np.uint64(uniform(work) * 2**40)
        for column in range(len(moves)):
            copy(state, samples[row])
            work.random_state = start
            coming = _play_out(rules, weights, state, moves[column], horizon, found, work)
            result = margin(rules, state, side) + coming
            if stakes.near_end:
                result += WIN * rules.unit * winning_chance(rules, stakes, state, side, coming)
            results[row, column] = result
