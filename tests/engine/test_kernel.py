"""The kernel against the referee."""

import os
from collections import Counter

import pytest

import pukka
from pukka.engine import encoding
from pukka.engine.kernel.records import MAX_MOVES, PLAYOUT_BREADTH
from pukka.rules.cards import PACK, names
from pukka.rules.deal import Deal
from pukka.rules.listing import legal_moves, shortlist
from pukka.rules.match import Match
from pukka.rules.presets import PRESETS
from pukka.rules.shuffle import seeded
from support.engine import biased_deal, every_rules, kernel_advance, kernel_moves

DEALS = int(os.environ.get("PUKKA_TEST_DEALS", "18"))
COMPARED = (
    *("hands", "loose", "summed", "piles", "built", "fixed", "owned", "captured", "points"),
    *("to_move", "last_taker", "stage", "call", "left", "stock"),
)
PERFT = {
    "cassino": [7, 28, 142, 426, 1566],
    "cassino-21": [7, 28, 172, 516, 1944],
    "cassino-royal": [7, 76, 375, 3273, 9933],
    "seep": [1, 1, 14, 104, 771],
    "seep-baazi": [1, 2, 65, 1463, 35397],
    "seep-30": [1, 2, 65, 1463, 35397],
    "scopone": [9, 84, 760, 6892],
    "scopa": [4, 15, 35, 97, 106],
}


def fields(state):
    return {name: state[name].tolist() for name in COMPARED}


@every_rules
def test_moves_transitions_and_scores_equal_the_referees(rules):
    record, compared = encoding.encode_rules(rules), Counter()
    for seed in range(DEALS):
        state = None
        for match, move in biased_deal(rules, seed, ("build", "trail", None)[seed % 3]):
            deal = match.deal
            expected = encoding.encode_deal(deal)[0]
            state = expected if state is None else state
            assert fields(state) == fields(expected)

            moves, complete = kernel_moves(rules, state)
            compared[complete] += 1
            if complete:
                assert Counter(moves) == Counter(shortlist(deal.position, MAX_MOVES + 1)[0])
            else:
                view = match.view(deal.to_move)
                assert len(set(moves)) == len(moves)
                assert all(view.check(listed) == listed for listed in moves[::16])
            kernel_advance(record, state, encoding.encode_move(move))
        assert state["points"][: rules.sides].tolist() == deal.play(move).points
    assert compared[True] > 5 * compared[False]


@every_rules
def test_a_narrow_list_is_legal_and_keeps_every_choice(rules):
    def choices(moves):
        return {(move.kind, move.card, move.value) for move in moves}

    cut = 0
    for seed in range(DEALS // 6):
        for match, _ in biased_deal(rules, seed, "trail"):
            view, state = match.view(match.to_move), encoding.encode_deal(match.deal)[0]
            moves, complete = kernel_moves(rules, state, breadth=1)
            cut += not complete
            assert all(view.check(move) == move for move in moves)
            assert len(set(moves)) == len(moves)
            assert choices(moves) >= choices(kernel_moves(rules, state)[0])
    assert cut


@pytest.mark.parametrize("preset", ["cassino", "cassino-21", "cassino-royal", "seep-baazi"])
@pytest.mark.parametrize("breadth", [PLAYOUT_BREADTH, 256])
def test_the_most_crowded_table_keeps_the_valuable_takes(preset, breadth):
    hand = ["10S", "10H", "9C", "3C"]
    table = " ".join(card for card in names(PACK[:40]) if card not in hand)
    view = pukka.position(preset, hand=hand, table=table)
    moves, complete = kernel_moves(view.rules, encoding.encode_view(view)[0], breadth)
    assert not complete
    assert all(view.check(move) == move for move in moves[::8])
    takes = [move for move in moves if move.kind == "take" and str(move.card) == "10S"]
    richest = max(takes, key=lambda move: len(move.cards))
    assert {"AS", "AH", "AD", "AC", "2S", "10D"} <= set(names(richest.cards))
    assert len(richest.cards) >= 28


def perft(state, depth, moves, after):
    """The number of ways to play so many moves."""
    if depth == 1:
        return len(moves(state))
    return sum(perft(after(state, move), depth - 1, moves, after) for move in moves(state))


@pytest.mark.parametrize("preset", PRESETS)
def test_perft(preset):
    rules = PRESETS[preset]
    deal = Match.start(rules, 0, seeded(rules.pack, "perft")).deal

    def after(state, move):
        state = state.copy()
        kernel_advance(encoding.encode_rules(rules), state, encoding.encode_move(move))
        return state

    start = encoding.encode_deal(deal)[0]
    counts = [
        perft(start, n, lambda s: kernel_moves(rules, s)[0], after)
        for n in range(1, len(PERFT[preset]) + 1)
    ]
    assert counts == PERFT[preset]
    assert perft(deal, 4, lambda d: list(legal_moves(d.position)), Deal.play) == counts[3]


@pytest.mark.parametrize(("theirs", "points"), [("KH KD", [67, 0]), ("KH AD", [36, 1])])
def test_winning_all_30_points_earns_the_bonus_whatever_the_sweeps(theirs, points):
    ours = [card for card in names(PACK) if card not in f"7H 7C {theirs}".split()]
    view = pukka.position("seep-30", "7H", "7C", captured=[ours, theirs])
    state, move = encoding.encode_view(view)[0], encoding.encode_move(view.check("take 7H 7C"))
    kernel_advance(encoding.encode_rules(view.rules), state, move)
    assert state["points"][:2].tolist() == points
