"""Self-play between two sides, and the gradient that it gives the three networks.

The value, which sees all hands, judges the likely moves, and the one that was played is corrected
by what followed. The policy, which does not see them, learns the differences between those
judgements, and so averages over what it cannot see. The value learns what the policy then scores,
by Retrace(lambda). The reader learns from the hands that lay behind the plays.
"""

import numpy as np

from .bits import copy
from .jit import entry, inner
from .moves import distinct_cards, generate
from .network import POLICY, VALUE, backward, forward, share, unshare
from .play import deal_more, margin, play, side_of
from .policy import note_context, note_move, pick, score_moves, soften
from .reader import play_and_read, teach_reader, telling
from .records import MAX_MOVES, Array, Record, uniform
from .sparring import new_deal
from .value import to_come

MAX_DECISIONS = 49  # the call and the plays

# Temperatures are in units. Play is looser than the policy that is learned, so that second-best
# moves are tried, and so that the reader expects no more than a searching rival will show.
PLAYED, LEARNED = 0.2, 0.1
EXPLORING = 0.02  # the share of moves made at random
TRACE = 0.7
TRUST, BOOST = 0.75, 3.0  # of a played move's surprise, and its most weight for being unlikely
SPREAD = 0.1  # the share of attention that all moves get alike
RARE = 0.06  # moves with less attention than this are studied only now and then
READINGS = 0.25  # the share of plays that the reader studies

DECISION = np.dtype(
    [
        ("judged", "f4", MAX_MOVES),
        ("attention", "f4", MAX_MOVES),
        ("chosen", "i8"),
        ("chance", "f8"),
    ]
)


@inner
def _decide(
    rules: Record, weights: Array, state: Record, found: Record, decision: Record, work: Record
) -> None:
    """Choose a move, and judge those that get attention. Leaves the learned policy's chances."""
    seat = state.to_move
    side = side_of(rules, seat)
    generate(rules, state, distinct_cards(rules, state.hands[seat]), found, work)
    score_moves(rules, weights, state, found, work)
    soften(found, PLAYED)
    for index in range(found.count):
        found.chances[index] += EXPLORING * (1 / found.count - found.chances[index])
    decision.chosen = pick(found, work)
    decision.chance = found.chances[decision.chosen]
    for index in range(found.count):
        chance, decision.attention[index] = found.chances[index], 0
        attention = chance + SPREAD * (1 / found.count - chance)
        studied = min(attention / RARE, 1.0)
        if index == decision.chosen or uniform(work) < studied:
            decision.attention[index] = attention / (studied + (1 - studied) * chance)
            copy(work.after, state)
            play(rules, work.after, found.moves[index])
            gain = (margin(rules, work.after, side) - margin(rules, state, side)) / rules.unit
            decision.judged[index] = gain + to_come(rules, weights, work.after, seat, work)
    soften(found, LEARNED)


@inner
def _teach_policy(
    rules: Record,
    weights: Array,
    slopes: Array,
    state: Record,
    found: Record,
    decision: Record,
    work: Record,
) -> None:
    """Least squares on the scores, less their mean, weighted by attention."""
    offset = total = 0.0
    for index in range(found.count):
        offset += decision.attention[index] * (found.scores[index] - decision.judged[index])
        total += decision.attention[index]
    note_context(rules, weights, state, work)
    share(weights, POLICY, work)
    for index in range(found.count):
        if decision.attention[index]:
            note_move(rules, weights, state, found.moves[index], work)
            error = forward(weights, POLICY, work) - decision.judged[index] - offset / total
            backward(weights, slopes, POLICY, error * decision.attention[index], work)
    note_context(rules, weights, state, work)
    unshare(weights, slopes, POLICY, work)


@inner
def _teach_value(
    rules: Record,
    weights: Array,
    slopes: Array,
    state: Record,
    move: int,
    target: float,
    work: Record,
) -> float:
    """Returns the value's error on the state after this move."""
    copy(work.after, state)
    play(rules, work.after, move)
    error: float = to_come(rules, weights, work.after, state.to_move, work) - target
    if work.after.left:
        backward(weights, slopes, VALUE, error, work)
        work.features = 0
        unshare(weights, slopes, VALUE, work)
    return error


@inner
def _expected(found: Record, decision: Record) -> float:
    """The mean judgement of the moves, by the chances of the policy that is learned."""
    expected = total = 0.0
    for index in range(found.count):
        chance = found.chances[index] * (decision.attention[index] > 0)
        expected += chance * decision.judged[index]
        total += chance
    return expected / total


@entry
def self_play(
    rules: Record,
    weights: Array,
    slopes: Array,
    deals: int,
    empty: Record,
    states: Array,
    lists: Array,
    decisions: Array,
    work: Record,
) -> float:
    """Play deals, adding to `slopes`. Returns the value's mean squared error, in units."""
    squares, count = 0.0, 0
    for _ in range(deals):
        new_deal(rules, states[0], empty, work)
        length = 0
        while states[length].left:
            state, after = states[length], states[length + 1]
            _decide(rules, weights, state, lists[length], decisions[length], work)
            move = lists[length].moves[decisions[length].chosen]
            copy(after, state)
            play_and_read(rules, weights, after, move, work)
            if telling(rules, weights, state) and uniform(work) < READINGS:
                teach_reader(rules, weights, slopes, state, move, after, work)
            deal_more(rules, after, state.stage)
            length += 1

        target = 0.0  # the margin to come after the next move, for whoever makes that
        for turn in range(length - 1, -1, -1):
            state, found, decision = states[turn], lists[turn], decisions[turn]
            if turn + 1 < length and states[turn + 1].to_move != state.to_move:
                target = -target
            chosen = decision.chosen
            error = _teach_value(rules, weights, slopes, state, found.moves[chosen], target, work)
            squares += error * error
            count += 1
            trace = TRACE * min(1.0, found.chances[chosen] / decision.chance)
            target = _expected(found, decision) - trace * error
            if found.count > 1:
                decision.judged[chosen] -= error * TRUST * min(1 / decision.chance, BOOST)
                _teach_policy(rules, weights, slopes, state, found, decision, work)
    return squares / count
