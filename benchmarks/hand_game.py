"""One hand of two-player Cassino as a game in sequence form, for all the ways to deal it.

Twins are cards that play and score alike, and a hand stands for all those with its twins. Every
card is played by the hand's end, so what all have seen by then tells both hands.
"""

from itertools import combinations
from math import comb, prod
from typing import NamedTuple

import numpy as np
from equilibrium import ENDING, SITUATION, Game, compiled
from numba import float64, int64
from numba.typed import Dict

from pukka.engine import encoding
from pukka.engine.kernel.bits import copy, each, lowest, size
from pukka.engine.kernel.moves import generate
from pukka.engine.kernel.play import margin, on_table, play
from pukka.engine.kernel.policy import score_moves
from pukka.engine.kernel.records import MOVES, STATE, Array, Record, blank, unpack_move
from pukka.engine.kernel.value import to_come
from pukka.engine.networks import weights_for
from pukka.rules.deal import Deal
from pukka.rules.knowledge import history
from pukka.rules.moves import Move
from pukka.rules.presets import CASSINO
from pukka.rules.table import Table
from pukka.rules.view import View

RULES, WEIGHTS = encoding.encode_rules(CASSINO), weights_for(CASSINO)[0]
PLAYS, HAND = 8, 4
PLAUSIBLE = 1.0  # a move is left out if the policy scores it so much below its best
TEMPERATURE = 0.15
WIDEST = 32  # the most moves in one situation
MOST = 80_000_000  # sequences or endings, which take about 5 GB
ROOM = MOST + 100_000

_KINDS = [(card >> 2, worth) for card, worth in enumerate(RULES["worth"].tolist())]
TWINS = np.array([encoding.mask(c for c in range(52) if _KINDS[c] == kind) for kind in _KINDS])
NOISE = np.random.default_rng(0).integers(2**56, size=52)[list(map(_KINDS.index, _KINDS))]

Space = tuple[Record, Array, Array, Record, Record]  # rules, weights, states, moves and work


class Tree(NamedTuple):
    game: Game
    moves: Array  # by sequence, the key of its last move
    scores: Array  # and the policy's score for that, less its best
    counts: Array  # of situations, sequences and endings
    leads: dict[int, float]  # after the best last play, by the key of its position


class TooLargeError(Exception):
    pass


class HandGame:
    def __init__(self, start: Deal) -> None:
        pool = encoding.mask([*start.hands[0], *start.hands[1], *start.stock])
        every = map(encoding.mask, combinations(encoding.cards_in(pool), HAND))
        hands = sorted({_lowest(pool, hand) for hand in every})
        holdings = np.array([(hand, 0, _orders(hand)) for hand in hands])
        game = Game(np.empty(ROOM, SITUATION), np.empty(ROOM, ENDING))
        moves, scores = np.zeros(ROOM, np.int64), np.zeros(ROOM, np.float32)
        tree = Tree(game, moves, scores, np.array([0, 1, 0]), Dict.empty(int64, float64))
        states = blank(STATE, PLAYS + 1)
        states[:1] = encoding.encode_deal(start)
        space: Space = RULES, WEIGHTS, states, blank(MOVES, 1)[0], encoding.new_work(0)
        _grow(tree, space, pool, 0, 0, 1, holdings, holdings)
        if tree.counts.max() > MOST:
            raise TooLargeError
        situations, sequences, endings = tree.counts
        self.game = Game(game.situations[:situations], game.endings[:endings])
        cards = pool.bit_count()
        self.game.endings["lead"] /= comb(cards, HAND) * comb(cards - HAND, HAND)
        self._scores, self._moves = tree.scores[:sequences], tree.moves
        self._keys, self._before = self.game.situations["key"].copy(), len(start.moves)
        self._order = np.argsort(self._keys)

    def policy(self) -> Array:
        """As a strategy."""
        at, strategy = self.game.situations, np.exp(self._scores / TEMPERATURE)
        strategy[1:] /= np.repeat(np.add.reduceat(strategy, at["first"]), at["end"] - at["first"])
        return strategy

    def chances(self, strategy: Array, view: View) -> dict[Move, float]:
        """Of the mover's moves. Empty for the last play, and after a move that is left out."""
        path = 0
        for _, table, move in list(history(view))[self._before :]:
            path = _mix(path, _key_at(table, move))
        key = _mix(path, _cards_key(encoding.mask(view.hand)))
        legal = {_key_at(view.table, move): move for move in view.legal_moves()}
        place = np.searchsorted(self._keys, key, sorter=self._order) % len(self._keys)
        at = self.game.situations[self._order[place]]
        sequences = range(at["first"], at["end"]) if at["key"] == key else ()
        return {legal[self._moves[each]]: float(strategy[each]) for each in sequences}


@compiled
def _grow(
    tree: Tree, space: Space, pool: int, depth: int, path: int, ways: int, own: Array, rivals: Array
) -> None:
    """Add all that can follow `states[depth]`, when nobody has played the cards of `pool`.

    The mover's and the rival's holdings are rows of a hand, a sequence and the first hand's orders.
    The cards played so far could be drawn from their twins in so many `ways`.
    """
    rules, _, states, _, _ = space
    state, after = states[depth], states[depth + 1]
    state.hands[1 - state.to_move] = rivals[0, 0]  # the policy reads only its size
    if depth == PLAYS - 1:
        _end(tree, space, pool, ways, own, rivals)
        return
    moves, holdings = _choices(tree, space, pool, depth, path, own)
    keys = tree.moves[holdings[:, 1]]
    for key in np.unique(keys):
        if tree.counts.max() > MOST:
            return
        chosen = np.flatnonzero(keys == key)
        card = unpack_move(moves[chosen[0]])[1]
        copy(after, state)
        play(rules, after, moves[chosen[0]])
        left, more = pool ^ 1 << card, ways * size(pool & TWINS[card])
        _grow(tree, space, left, depth + 1, _mix(path, key), more, rivals, holdings[chosen])


@compiled
def _choices(
    tree: Tree, space: Space, pool: int, depth: int, path: int, own: Array
) -> tuple[Array, Array]:
    """Add a situation for each holding. Returns their plausible moves, and the holdings after."""
    rules, weights, states, found, work = space
    state, counts, count = states[depth], tree.counts, 0
    room = WIDEST * len(own)
    moves, holdings = np.empty(room, np.int64), np.empty((room, 3), np.int64)
    for row in range(len(own)):
        hand = _lowest(pool, own[row, 0])
        if not hand:
            continue
        state.hands[state.to_move] = hand
        generate(rules, state, hand, found, work)
        score_moves(rules, weights, state, found, work)
        at, best = tree.game.situations[counts[0]], found.scores[: found.count].max()
        at.key, at.seat = _mix(path, _cards_key(hand)), state.to_move
        at.parent, at.first, at.end = own[row, 1], counts[1], counts[1]
        for index in range(found.count):
            move, score = found.moves[index], found.scores[index] - best
            card, key = unpack_move(move)[1], _move_key(move, state.loose)
            first_twin = _lowest(pool, 1 << card) == 1 << card
            wanted = first_twin and score > -PLAUSIBLE and at.end - at.first < WIDEST
            if wanted and key not in tree.moves[at.first : at.end]:
                tree.moves[at.end], tree.scores[at.end], moves[count] = key, score, move
                holdings[count] = hand ^ 1 << card, np.int64(at.end), own[row, 2]
                at.end, count = at.end + 1, count + 1
        counts[0], counts[1] = counts[0] + 1, at.end
    return moves[:count], holdings[:count]


@compiled
def _end(tree: Tree, space: Space, pool: int, ways: int, own: Array, rivals: Array) -> None:
    state = space[2][PLAYS - 1]
    seat, position = state.to_move, _mix(state.points[0] - state.points[1], state.last_taker)
    for cards in (state.captured[0], state.loose, on_table(state)):
        position = _mix(position, _cards_key(cards))
    position = _mix(_mix(position, state.built), state.owned[seat])
    position = _mix(position, _cards_key(state.captured[1]))
    for row in range(len(own)):
        hand = state.hands[seat] = _lowest(pool, own[row, 0])
        if not hand:
            continue
        key = _mix(position, _cards_key(hand))
        if key not in tree.leads:
            tree.leads[key] = _best_last_play(space)
        ending = tree.game.endings[tree.counts[2]]
        ending.sequences[seat], ending.sequences[1 - seat] = own[row, 1], rivals[0, 1]
        deals = ways * size(pool & TWINS[lowest(hand)]) / (own[row, 2] * rivals[0, 2])
        ending.lead = (1 - 2 * seat) * tree.leads[key] * deals
        tree.counts[2] += 1


@compiled
def _best_last_play(space: Space) -> float:
    """The mover's lead by the learned value. Nothing is left to hide."""
    rules, weights, states, found, work = space
    state, after, best = states[PLAYS - 1], states[PLAYS], -np.inf
    generate(rules, state, state.hands[state.to_move], found, work)
    for index in range(found.count):
        copy(after, state)
        play(rules, after, found.moves[index])
        coming = to_come(rules, weights, after, state.to_move, work) * rules.unit
        best = max(best, margin(rules, after, state.to_move) + coming)
    return best


def _orders(hand: int) -> int:
    """In how many orders a hand's twins can stand."""
    return prod(int(hand >> c << c & TWINS[c]).bit_count() for c in encoding.cards_in(hand))


@compiled
def _lowest(pool: int, hand: int) -> int:
    """The hand in the pool's lowest twins, or 0 if it has too few."""
    same = 0
    for card in each(hand):
        free = pool & TWINS[card] & ~same
        if not free:
            return 0
        same |= free & -free
    return same


@compiled
def _cards_key(cards: int) -> int:
    key = 0
    for card in each(cards):
        key += NOISE[card]
    return key


def _key_at(table: Table, move: Move) -> int:
    return _move_key(encoding.encode_move(move), encoding.mask(table.loose))


@compiled
def _move_key(move: int, loose: int) -> int:
    kind, card, value, cards = unpack_move(move)
    key = _mix(_mix(16 * kind + value, NOISE[card]), _cards_key(cards & loose))
    return _mix(key, _cards_key(cards & ~loose))


@compiled
def _mix(key: int, word: int) -> int:
    mixed = np.uint64(key ^ word) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(29)) * np.uint64(0x9E3779B97F4A7C15)
    return int(np.int64(mixed >> np.uint64(4)))
