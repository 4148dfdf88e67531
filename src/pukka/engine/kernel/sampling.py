"""Dealing the unseen cards so that they agree with what play has proved and suggested.

A Metropolis chain swaps cards between hands and stock. It may pass through deals that break a
proof, at a penalty, which lets it reach deals that no single swap could; it never stops at one.
"""

from math import exp

import numpy as np

from .bits import copy, each, size
from .jit import entry, inlined, inner
from .moves import held_values
from .play import shuffle_stock
from .records import VALUES, Array, Record, uniform

MAX_NEEDS = VALUES + 2
PENALTY = 6.0
ROUNDS = 200  # after these, the proofs are taken to contradict each other

BELIEF = np.dtype(
    [
        ("banned", "i8", 4),  # by seat, cards that it cannot hold
        ("clashes", "i8", (4, VALUES)),  # cards that it cannot hold together with a value
        ("clashing", "i8", 4),  # the values that have clashes
        ("need_count", "i8", 4),
        ("needs", "i8", (4, MAX_NEEDS, 2)),  # it holds, of these cards, at least so many
        ("value_leaning", "f8", (4, VALUES)),  # log-odds added for holding a value at all
        ("pair_leaning", "f8", (4, VALUES)),  # and for holding two of it
        ("card_leaning", "f8", (4, 52)),
        # The chain's own state: the unseen cards, those in hands first, and who holds each.
        ("in_hands", "i8"),
        ("unseen", "i8"),
        ("cards", "i8", 52),
        ("holders", "i8", 52),
        ("faults", "i8", 4),  # how many proofs each hand breaks
    ]
)


@inlined
def _faults(rules: Record, belief: Record, seat: int, hand: int) -> int:
    faults = size(hand & belief.banned[seat])
    for value in each(held_values(rules, hand) & belief.clashing[seat]):
        faults += size(hand & belief.clashes[seat, value])
    for need in range(belief.need_count[seat]):
        faults += max(belief.needs[seat, need, 1] - size(hand & belief.needs[seat, need, 0]), 0)
    return faults


@inlined
def _leaning(rules: Record, belief: Record, seat: int, hand: int, card: int) -> float:
    """The log-odds of a seat's holding this card beside these."""
    value = rules.values[card]
    count = size(hand & rules.keys[value])
    first, second = belief.value_leaning[seat, value], belief.pair_leaning[seat, value]
    leaning: float = belief.card_leaning[seat, card] + first * (count == 0) + second * (count == 1)
    return leaning


@inlined
def _exchange(
    rules: Record, belief: Record, seat: int, hand: int, gone: int, come: int
) -> tuple[float, int]:
    """What one card for another adds to the logarithm of a hand's weight, and its faults then."""
    rest = hand ^ 1 << gone
    faults = _faults(rules, belief, seat, rest | 1 << come)
    change = _leaning(rules, belief, seat, rest, come) - _leaning(rules, belief, seat, rest, gone)
    return change - PENALTY * (faults - belief.faults[seat]), faults


@inlined
def _try_swap(rules: Record, belief: Record, state: Record, work: Record) -> None:
    here, there = int(uniform(work) * belief.in_hands), int(uniform(work) * belief.unseen)
    one, other = belief.holders[here], belief.holders[there]
    if one == other:
        return
    gone, come, other_faults = belief.cards[here], belief.cards[there], 0
    change, faults = _exchange(rules, belief, one, state.hands[one], gone, come)
    if there < belief.in_hands:
        more, other_faults = _exchange(rules, belief, other, state.hands[other], come, gone)
        change += more
    # Refusing some swaps that change nothing keeps the chain from merely flipping to and fro.
    if uniform(work) < 0.9 * (1.0 if change >= 0 else exp(change)):
        belief.cards[here], belief.cards[there] = come, gone
        state.hands[one] ^= 1 << gone | 1 << come
        belief.faults[one] = faults
        if there < belief.in_hands:
            state.hands[other] ^= 1 << gone | 1 << come
            belief.faults[other] = other_faults


@inner
def redeal(rules: Record, belief: Record, state: Record, work: Record) -> None:
    """Move `state`, whose hands match `belief.cards`, on to the next sampled deal."""
    for seat in range(rules.players):
        belief.faults[seat] = _faults(rules, belief, seat, state.hands[seat])
    for _ in range(ROUNDS):
        for _ in range(3 * belief.in_hands):
            _try_swap(rules, belief, state, work)
        if not belief.faults[0] | belief.faults[1] | belief.faults[2] | belief.faults[3]:
            break
    for place in range(state.stock):
        state.deck[place] = belief.cards[belief.in_hands + place]
    shuffle_stock(state, work)


@entry
def sample(rules: Record, belief: Record, state: Record, samples: Array, work: Record) -> None:
    """Fill an array of states."""
    for index in range(len(samples)):
        redeal(rules, belief, state, work)
        copy(samples[index], state)
