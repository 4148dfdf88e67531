"""A frozen baseline: plain single-observer information-set Monte Carlo tree search.

Deals are sampled uniformly among those that play allows, and playouts take the most that they
can, with one move in ten at random. Figures are measured against it, so it must not improve.
"""

from functools import cache
from itertools import islice
from math import log, sqrt

import numpy as np

from pukka.bots.searching import Expert
from pukka.engine.beliefs import Belief
from pukka.engine.budget import Budget
from pukka.engine.encoding import decode_move
from pukka.engine.kernel.bits import copy, each, lowest
from pukka.engine.kernel.groups import worth
from pukka.engine.kernel.jit import entry, inlined, inner
from pukka.engine.kernel.moves import generate, generate_takes, held_values
from pukka.engine.kernel.play import advance, margin, on_table, side_of
from pukka.engine.kernel.records import (
    PLAYING,
    STATE,
    TAKE,
    TRAIL,
    Array,
    Record,
    blank,
    pack_move,
    uniform,
    unpack_move,
)
from pukka.engine.kernel.sampling import redeal
from pukka.engine.networks import STRONG
from pukka.rules.diagram import position
from pukka.rules.moves import Move
from pukka.rules.view import View

EXPLORATION = 7.0  # in the rules' units
AT_RANDOM = 0.1
SLOT_BITS = 18
MAX_NODES = 1 << SLOT_BITS - 1

NODE = np.dtype(
    [("move", "i8"), ("total", "f8")]
    + [(name, "i4") for name in ("parent", "side", "visits", "available")]
)


@inner
def _gain(rules: Record, state: Record, card: int, cards: int) -> float:
    sweep = rules.sweep / rules.unit if rules.sweep and cards == on_table(state) else 0.0
    return worth(rules, cards | 1 << card) + sweep


@inlined
def _greedy(rules: Record, state: Record, found: Record, work: Record) -> int:
    """The richest take, or else the trail of the lowest card. 0 if it must be another move."""
    hand, best, most = state.hands[state.to_move], 0, 0.0
    summed = state.summed & (2 << rules.max_sum) - 1
    takers = held_values(rules, hand)
    # Listing takes is slow, and where no sum comes into it the richest is plain to see.
    listed = summed | (-2 << rules.max_sum if rules.face_takes_one else 0)
    if rules.piles_in_sums or rules.single_take or rules.keys[14]:
        listed = -1
    else:
        takers &= summed | held_values(rules, state.loose) | state.built
    for value in each(takers):
        card = lowest(hand & rules.keys[value])
        if not listed >> value & 1:
            cards = state.loose & rules.keys[value] | state.piles[value]
            gain = _gain(rules, state, card, cards)
            best, most = pack_move(TAKE, card, 0, cards) if gain > most else best, max(gain, most)
            continue
        generate_takes(rules, state, 1 << card, found, work)
        for index in range(found.count):
            gain = _gain(rules, state, card, unpack_move(found.moves[index])[3])
            best, most = found.moves[index] if gain > most else best, max(gain, most)
    if best or rules.throw_last_resort or not hand:  # an owner always has a take
        return best
    return pack_move(TRAIL, lowest(hand), 0, 0)


@inner
def _play_out(rules: Record, state: Record, found: Record, work: Record) -> None:
    while state.left:
        move = 0
        if state.stage == PLAYING and uniform(work) >= AT_RANDOM:
            move = _greedy(rules, state, found, work)
        if not move:
            generate(rules, state, state.hands[state.to_move], found, work)
            if not found.count:
                return
            move = found.moves[int(uniform(work) * found.count)]
        advance(rules, state, move)


@inlined
def _slot(nodes: Array, slots: Array, parent: int, move: int) -> int:
    """Where the hash table has, or would have, the node that a move leads to."""
    key = np.uint64(move ^ parent << 20 ^ parent) * np.uint64(0x9E3779B97F4A7C15)
    slot = int(np.int64(key >> np.uint64(64 - SLOT_BITS)))
    while slots[slot] and (nodes[slots[slot]].move != move or nodes[slots[slot]].parent != parent):
        slot = (slot + 1) & (1 << SLOT_BITS) - 1
    return slot


@inner
def _select(
    nodes: Array, slots: Array, node: int, exploration: float, found: Record, work: Record
) -> int:
    """The best legal child by UCB; or 0, with the untried moves in `found`."""
    untried = 0
    for index in range(found.count):
        child = slots[_slot(nodes, slots, node, found.moves[index])]
        nodes[child].available += 1
        if child:
            work.parts[index] = child
        else:
            found.moves[untried] = found.moves[index]
            untried += 1
    tried, found.count = found.count - untried, untried
    best, most = 0, -np.inf
    for index in range(0 if untried else tried):
        option = nodes[work.parts[index]]
        doubt = sqrt(log(np.float32(option.available)) * option.visits)
        bound = (option.total + exploration * doubt) / option.visits
        if bound > most:
            best, most = work.parts[index], bound
    return best


@entry
def iterate(
    rules: Record,
    belief: Record,
    root: Record,
    nodes: Array,
    slots: Array,
    used: int,
    iterations: int,
    exploration: float,
    state: Record,
    found: Record,
    work: Record,
) -> int:
    """Grow the tree, of which `used` nodes are in use. Returns how many are then."""
    for _ in range(iterations):
        redeal(rules, belief, root, work)
        copy(state, root)
        node = 0
        while state.left:
            generate(rules, state, state.hands[state.to_move], found, work)
            child = _select(nodes, slots, node, exploration, found, work)
            grows = found.count > 0 and used < len(nodes)
            if grows:
                child, new = used, nodes[used]
                new.move = found.moves[int(uniform(work) * found.count)]
                new.parent = node
                new.side, new.total = side_of(rules, state.to_move), 0.0
                new.visits, new.available = 0, 1
                slots[_slot(nodes, slots, node, new.move)] = child
                used += 1
            if child:
                node = child
                advance(rules, state, nodes[node].move)
            if grows or not child:
                break
        _play_out(rules, state, found, work)
        while node:
            nodes[node].visits += 1
            nodes[node].total += margin(rules, state, nodes[node].side) / rules.unit
            node = nodes[node].parent
    return used


class Ismcts(Expert):
    """The expert's budget and seeding, with the plain search."""

    def budget(self) -> Budget:
        _prepare()  # before the clock starts
        return super().budget()

    def search(self, view: View, seed: int, budget: Budget) -> Move:
        return _search(view, seed, budget)


@cache
def _prepare() -> None:
    _search(position("cassino", hand="AS 2S"), 0, Budget(None, 1))


def _search(view: View, seed: int, budget: Budget, exploration: float = EXPLORATION) -> Move:
    first, *others = islice(view.legal_moves(), 2)
    if not others:
        return first
    belief = Belief(view, seed, STRONG)  # those have no reader to spend time on
    nodes, used = np.empty(MAX_NODES, NODE), 1
    slots = np.zeros(1 << SLOT_BITS, np.int32)
    table = belief.rules, belief.record, belief.state
    space = blank(STATE, 1)[0], belief.found, belief.work
    for size in budget.batches():
        used = iterate(*table, nodes, slots, used, size, exploration, *space)
        budget.playouts += size
    options = nodes[1:used][nodes["parent"][1:used] == 0]
    return decode_move(options["move"][options["visits"].argmax()])
