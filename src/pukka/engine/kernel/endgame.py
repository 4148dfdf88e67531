"""Alpha-beta to the end of a deal with all cards open.

The stack is explicit so that a search can stop at a deadline and go on later. A node's values
are the margin still to come for one fixed side, so they hold wherever the node turns up.
"""

import numpy as np

from .bits import copy, each, size
from .groups import by_bytes
from .jit import entry, inner
from .moves import distinct_cards, generate
from .play import advance, margin, side_of
from .policy import score_moves
from .records import Array, Record

SOLVED, TOO_CROWDED = -1, -2
INFINITY = 1e18

FRAME = np.dtype(
    [("opened", "?"), ("key", "i8")]
    + [(name, "f8") for name in ("alpha", "beta", "first_alpha", "first_beta", "best", "gain")]
)
MEMO = np.dtype([("key", "i8"), ("lower", "f8"), ("upper", "f8")])


@inner
def _mix(key: np.uint64, word: int) -> np.uint64:
    key = (key ^ np.uint64(word)) * np.uint64(0x9E3779B97F4A7C15)
    return key ^ key >> np.uint64(29)


@inner
def _key(rules: Record, state: Record) -> np.int64:
    """A hash of all that the rest of the deal depends on."""
    key = _mix(_mix(np.uint64(1), state.loose), state.last_taker + 4 * state.call)
    for seat in range(rules.players):
        key = _mix(_mix(key, state.hands[seat]), state.owned[seat])
    for pile in each(state.built):
        key = _mix(key, state.piles[pile] | pile << 52)
    for side in range(rules.sides):
        cards = state.captured[side]
        counts = size(cards) * (rules.most_cards > 0) << 8
        counts += size(cards & rules.suit) * (rules.most_suit > 0)
        if rules.all_bonus:  # a side that has any scoring card denies it to the others
            counts += (by_bytes(rules.byte_points, cards) > 0) << 16
        key = _mix(key, cards if rules.best_suits else counts)
    return np.int64(key)


@inner
def _take_best(found: Record) -> int:
    """Remove and return the move that the policy likes most."""
    best = 0
    for index in range(1, found.count):
        if found.scores[index] > found.scores[best]:
            best = index
    move: int = found.moves[best]
    found.count -= 1
    found.moves[best], found.scores[best] = found.moves[found.count], found.scores[found.count]
    return move


@inner
def _recall(frame: Record, memo: Record) -> bool:
    """Whether the memo settles this node."""
    if memo.key != frame.key:
        return False
    frame.best = memo.upper if memo.upper <= frame.alpha else memo.lower
    return bool(memo.upper <= frame.alpha or memo.lower >= min(frame.beta, memo.upper))


@inner
def _remember(frame: Record, memo: Record) -> None:
    if memo.key != frame.key:
        memo.key, memo.lower, memo.upper = frame.key, -INFINITY, INFINITY
    if frame.best > frame.first_alpha:
        memo.lower = frame.best
    if frame.best < frame.first_beta:
        memo.upper = frame.best


@entry
def follow(rules: Record, state: Record, move: int, after: Record) -> None:
    """Fill `after` with the state that the move leads to."""
    copy(after, state)
    advance(rules, after, move)


@entry
def search(
    rules: Record,
    weights: Array,
    side: int,
    move: int,
    depth: int,
    effort: int,
    states: Array,
    lists: Array,
    frames: Array,
    memos: Array,
    work: Record,
) -> tuple[int, int]:
    """Search `move` in `states[0]`, starting at depth 0, until `effort` moves have been listed.

    Returns the depth to go on from, or SOLVED with the side's gain in `frames[0].best`, or
    TOO_CROWDED; and the effort spent.
    """
    spent, last = 0, len(memos) - 1  # a power of two, less one
    while spent < effort:
        state, found, frame = states[depth], lists[depth], frames[depth]
        ours = side_of(rules, state.to_move) == side
        searched = True
        if depth == 0 and not frame.opened:
            found.count, found.moves[0] = 1, move
            frame.alpha, frame.beta, frame.best = -INFINITY, INFINITY, -INFINITY
        elif not frame.opened:
            found.count, frame.best, frame.key = 0, 0.0, _key(rules, state)
            searched = state.left > 0 and not _recall(frame, memos[frame.key & last])
            if searched:
                hand = distinct_cards(rules, state.hands[state.to_move])
                generate(rules, state, hand, found, work)
                if not (found.complete and found.count):
                    return TOO_CROWDED, spent
                score_moves(rules, weights, state, found, work)
                spent += found.count
                frame.first_alpha, frame.first_beta = frame.alpha, frame.beta
                frame.best = -INFINITY if ours else INFINITY
        frame.opened = True

        if found.count and frame.alpha < frame.beta:
            depth += 1
            child = frames[depth]
            copy(states[depth], state)
            advance(rules, states[depth], _take_best(found))
            child.gain = margin(rules, states[depth], side) - margin(rules, state, side)
            child.alpha, child.beta = frame.alpha - child.gain, frame.beta - child.gain
            child.opened = False
            continue

        frame.opened = False
        if depth == 0:
            return SOLVED, spent
        if searched:
            _remember(frame, memos[frame.key & last])
        depth -= 1
        parent, value = frames[depth], frame.gain + frame.best
        if side_of(rules, states[depth].to_move) == side:
            parent.best, parent.alpha = max(parent.best, value), max(parent.alpha, value)
        else:
            parent.best, parent.beta = min(parent.best, value), min(parent.beta, value)
    return depth, spent
