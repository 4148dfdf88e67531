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
        ("fits", "f8", 4),
    ]
)


@inner
def _faults(belief: Record, seat: int, hand: int, held: int) -> int:
    faults = size(hand & belief.banned[seat])
    for value in each(held & belief.clashing[seat]):
        faults += size(hand & belief.clashes[seat, value])
    for need in range(belief.need_count[seat]):
        faults += max(belief.needs[seat, need, 1] - size(hand & belief.needs[seat, need, 0]), 0)
    return faults


@inlined
def _fit(rules: Record, belief: Record, seat: int, hand: int) -> float:
    """The logarithm of a hand's weight."""
    held, pairs, fit = 0, 0, 0.0
    for card in each(hand):
        value = rules.values[card]
        fit += belief.card_leaning[seat, card]
        fit += belief.value_leaning[seat, value] * (~held >> value & 1)
        fit += belief.pair_leaning[seat, value] * ((held & ~pairs) >> value & 1)
        pairs |= held & 1 << value
        held |= 1 << value
    return fit - PENALTY * _faults(belief, seat, hand, held)


@inlined
def _try_swap(rules: Record, belief: Record, state: Record, work: Record) -> None:
    here, there = int(uniform(work) * belief.in_hands), int(uniform(work) * belief.unseen)
    one, other = belief.holders[here], belief.holders[there]
    if one == other:
        return
    pair = 1 << belief.cards[here] | 1 << belief.cards[there]
    fit, other_fit = _fit(rules, belief, one, state.hands[one] ^ pair), 0.0
    change = fit - belief.fits[one]
    if there < belief.in_hands:
        other_fit = _fit(rules, belief, other, state.hands[other] ^ pair)
        change += other_fit - belief.fits[other]
    # Refusing some swaps that change nothing keeps the chain from merely flipping to and fro.
    if uniform(work) < 0.9 * (1.0 if change >= 0 else exp(change)):
        belief.cards[here], belief.cards[there] = belief.cards[there], belief.cards[here]
        state.hands[one] ^= pair
        belief.fits[one] = fit
        if there < belief.in_hands:
            state.hands[other] ^= pair
            belief.fits[other] = other_fit


@inner
def redeal(rules: Record, belief: Record, state: Record, work: Record) -> None:
    """Move `state`, whose hands match `belief.cards`, on to the next sampled deal."""
    for seat in range(rules.players):
        belief.fits[seat] = _fit(rules, belief, seat, state.hands[seat])
    for _ in range(ROUNDS):
        for _ in range(3 * belief.in_hands):
            _try_swap(rules, belief, state, work)
        faults = 0
        for seat in range(rules.players):
            hand = state.hands[seat]
            faults += _faults(belief, seat, hand, held_values(rules, hand))
        if not faults:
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
