"""Reading the other hands from the plays that they have made."""

from math import log

from .bits import copy, each, highest
from .jit import entry, inner
from .moves import distinct_cards, generate, held_values
from .play import forget
from .policy import score_moves, soften
from .reader import play_and_read
from .records import MAX_MOVES, OPENING, TRAIL, Array, Record, unpack_move

# Others are supposed to follow the policy only loosely, so that one odd play misleads little.
LOOSENESS = 0.35
WHIM = 0.1


@entry
def replay(rules: Record, weights: Array, past: Array, plays: Array, work: Record) -> None:
    """From `past[0]`, fill in the state after each play.

    A state's hands are what each seat is known to have held then: what it has played since.
    """
    round_of_hands = rules.players * rules.hand_size
    for turn in range(len(plays)):
        state = past[turn + 1]
        copy(state, past[turn])
        play_and_read(rules, weights, state, plays[turn], work)
        if state.left % round_of_hands == 0:
            for seat in range(4):
                forget(state, seat)
    for turn in range(len(plays) - 1, -1, -1):
        state = past[turn]
        for seat in range(4):
            state.hands[seat] = past[turn + 1].hands[seat]
        state.hands[state.to_move] |= 1 << unpack_move(plays[turn])[1]


@inner
def _can_do_more(rules: Record, state: Record, hand: int, found: Record, work: Record) -> bool:
    copy(work.after, state)
    work.after.hands[state.to_move] = hand
    generate(rules, work.after, hand, found, work)
    return found.count > 0 and unpack_move(found.moves[0])[0] != TRAIL


@entry
def rule_out(
    rules: Record,
    belief: Record,
    state: Record,
    known: int,
    unseen: int,
    found: Record,
    work: Record,
) -> int:
    """After a throw that was a last resort: the cards that cannot have been beside `known`.

    Pairs that would have made a build go to `belief.clashes`.
    """
    seat, banned = state.to_move, 0
    for value in each(held_values(rules, unseen)):
        cards = unseen & rules.keys[value]
        if _can_do_more(rules, state, known | 1 << highest(cards), found, work):
            banned |= rules.keys[value]
    if state.stage == OPENING:
        return banned
    free = unseen & ~banned
    for key in each(held_values(rules, free) & rules.pile_values):
        for value in each(held_values(rules, free) & (1 << key) - 1):
            pair = 1 << highest(free & rules.keys[key]) | 1 << highest(free & rules.keys[value])
            if _can_do_more(rules, state, known | pair, found, work):
                belief.clashes[seat, key] |= rules.keys[value]
                belief.clashing[seat] |= 1 << key
    return banned


@inner
def _chance_of(
    rules: Record, weights: Array, state: Record, move: int, found: Record, work: Record
) -> float:
    cards = distinct_cards(rules, state.hands[state.to_move]) | 1 << unpack_move(move)[1]
    generate(rules, state, cards, found, work)
    index = 0
    while index < min(found.count, MAX_MOVES - 1) and found.moves[index] != move:
        index += 1
    found.moves[index], found.count = move, max(found.count, index + 1)
    score_moves(rules, weights, state, found, work)
    soften(found, LOOSENESS)
    return (1 - WHIM) * found.chances[index] + WHIM / found.count


@entry
def likelihoods(
    rules: Record,
    weights: Array,
    past: Array,
    plays: Array,
    samples: Array,
    logs: Array,
    state: Record,
    found: Record,
    work: Record,
) -> None:
    """Add to `logs[sample, seat]` the log-likelihood of the seat's plays with that hand."""
    for index in range(len(samples)):
        for turn in range(len(plays)):
            copy(state, past[turn])
            for seat in range(4):
                state.hands[seat] |= samples[index].hands[seat]
            state.stock = samples[index].stock
            chance = _chance_of(rules, weights, state, plays[turn], found, work)
            logs[index, state.to_move] += log(chance)
