"""The equilibrium of a two-player game in sequence form, by predictive CFR+.

A sequence is a seat's own choices so far, named by the last of them; 0 is the empty one. A strategy
gives each sequence of both seats the chance of its last choice.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np

from pukka.engine.kernel.jit import inlined
from pukka.engine.kernel.records import Array

F = TypeVar("F", bound=Callable[..., Any])

# What a seat knows when it chooses. Its moves are the sequences from `first` up to `end`.
SITUATION = np.dtype(
    [("key", "i8"), ("seat", "i4"), ("parent", "i4"), ("first", "i4"), ("end", "i4")]
)
# The two seats' sequences, and seat 0's lead times the chance of their cards.
ENDING = np.dtype([("sequences", "i4", 2), ("lead", "f4")])


def compiled(function: F) -> F:
    """Unlike the kernel's `inner` it may allocate, and unlike `entry` it is never cached."""
    return cast(F, cast(Any, numba).njit(function))


class Game(NamedTuple):
    situations: Array  # each after the one that leads to it
    endings: Array


@compiled
def equilibrium(game: Game, start: Array, rounds: int) -> Array:
    strategy, regrets, average = start.copy(), np.zeros_like(start), np.zeros_like(start)
    for number in range(1, rounds + 1):
        for seat in (0, 1):
            reach = _reach(game, 1 - seat, strategy)
            worth = _gains(game, seat, reach)
            average += np.float32(number * number) * reach
            for at in game.situations[::-1]:
                if at.seat == seat:
                    worth[at.parent] += _learn(at.first, at.end, worth, regrets, strategy)
    for at in game.situations:
        total = average[at.first : at.end].sum()
        if total:
            strategy[at.first : at.end] = average[at.first : at.end] / total
    return strategy


@inlined
def _learn(first: int, end: int, worth: Array, regrets: Array, strategy: Array) -> float:
    """Improve the strategy in one situation, and return what that was worth before."""
    mean = total = 0.0
    for move in range(first, end):
        mean += strategy[move] * worth[move]
    for move in range(first, end):
        regrets[move] = max(regrets[move] + worth[move] - mean, 0)
        worth[move] = max(regrets[move] + worth[move] - mean, 0)  # as if the regret came again
        total += worth[move]
    for move in range(first, end if total else first):
        strategy[move] = worth[move] / total
    return mean


@compiled
def exploitability(game: Game, strategy: Array) -> float:
    """What a best response wins from the strategy, in the mean of both seats."""
    total = 0.0
    for seat in (0, 1):
        worth = _gains(game, seat, _reach(game, 1 - seat, strategy))
        for at in game.situations[::-1]:
            if at.seat == seat:
                worth[at.parent] += worth[at.first : at.end].max()
        total += worth[0]
    return total / 2


@compiled
def _reach(game: Game, seat: int, strategy: Array) -> Array:
    """The chance that the seat plays each of its sequences, if cards and rival allow it."""
    reach = np.zeros_like(strategy)
    reach[0] = 1
    for at in game.situations:
        if at.seat == seat:
            for move in range(at.first, at.end):
                reach[move] = reach[at.parent] * strategy[move]
    return reach


@compiled
def _gains(game: Game, seat: int, reach: Array) -> Array:
    """For each of a seat's sequences, its lead from the games that end on it."""
    gains = np.zeros_like(reach)
    for ending in game.endings:
        own, rivals = ending.sequences[seat], ending.sequences[1 - seat]
        gains[own] += (1 - 2 * seat) * ending.lead * reach[rivals]
    return gains
