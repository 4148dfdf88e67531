"""Worked positions. Their verdicts are model-labelled."""

import json
from pathlib import Path

import pytest

import pukka
from pukka.rules.refusals import REFUSALS
from support.games import deck, play_out

LINES = (Path(__file__).parent / "data" / "positions.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_worked_position(case):
    keys = {key: case[key] for key in ("hand", "table", "seat", "call") if key in case}
    view = pukka.position(case["rules"], **keys, **case.get("options", {}))
    listed = [str(move) for move in view.legal_moves()]
    for move in case.get("legal", []) + case.get("only", []):
        assert str(view.check(move)) == move
        assert move in listed
    if "only" in case:
        assert sorted(listed) == sorted(case["only"])
    for move in case["illegal"]:
        assert move not in listed
        with pytest.raises(pukka.IllegalMoveError):
            view.check(move)


SUMS, LOOSE = {"piles_in_sums": True}, {"loose_in_raises": True}
REASONS = [
    ("no_call", "cassino", {}, "9H", "", "call 9"),
    ("opening", "seep", {"call": 9}, "9H 2C", "", "trail 2C"),
    ("not_in_hand", "cassino", {}, "9H", "", "trail 2C"),
    ("not_on_table", "cassino", {}, "9H", "9C", "take 9H 9D"),
    ("nothing_taken", "cassino", {}, "9H", "9C", "take 9H"),
    ("face_takes_rank", "cassino", {}, "JH", "5C 6C", "take JH 5C 6C"),
    ("face_takes_one", "cassino-21", {}, "JH", "JC JD", "take JH JC JD"),
    ("face_in_sum", "cassino", {}, "9H", "JC 9D", "take 9H JC 9D"),
    ("no_split", "cassino", {}, "9H", "8C 10D", "take 9H 8C 10D"),
    ("pile_in_sum", "cassino", {}, "9H", "2C [7 4H 3C @1]", "take 9H 2C 4H"),
    ("fixed_in_sum", "cassino", SUMS, "9H", "2C [7 4H 3C 7D @1]", "take 9H 2C 4H"),
    ("pile_left", "seep", {}, "9H", "9C [9 4H 5C @1]", "take 9H 9C"),
    ("group_left", "seep", {}, "9H", "9C 4H 5C", "take 9H 9C"),
    ("equal_first", "scopa", {}, "7H", "7C 4H 3C", "take 7H 4H 3C"),
    ("single_take", "scopa", {}, "7H", "6C AC 4H 3C", "take 7H 4H 3C 6C AC"),
    ("no_building", "scopa", {}, "7H 4H", "3C", "build 7 4H 3C"),
    ("pile_range", "seep", {}, "7H 4H", "3C", "build 7 4H 3C"),
    ("lone_card", "cassino-21", {}, "7H 7D", "", "build 7 7H"),
    ("card_alone", "cassino", {}, "7H 7D", "[7 4H 3C @1]", "build 7 7H"),
    ("raise_over", "cassino-21", LOOSE, "10H 10C", "AC [9 4H 5C @1]", "build 10 10H AC 4H"),
    ("one_group", "cassino", {}, "7H 4H", "3C 7C", "build 7 4H 3C 7C"),
    ("no_raising", "cassino", {}, "9H 2H", "[7 4H 3C @1]", "build 9 2H 4H"),
    ("raise_fixed", "cassino-21", {}, "9H 2H", "[7 4H 3C 7D @1]", "build 9 2H 4H"),
    ("raise_own", "seep-baazi", {}, "9H 10H AH", "[9 4H 5C @0]", "build 10 AH 4H"),
    ("raise_sum", "cassino-21", {}, "10H 2H", "AC [7 4H 3C @1]", "build 10 2H AC 4H"),
    ("raise_two", "cassino-21", {}, "10H 3H", "[7 4H 3C @1] [3 AC 2C @1]", "build 10 3H AC 4H"),
    ("max_piles", "seep", {"max_piles": 1}, "10H 3H", "7C [9 4H 5C @1]", "build 10 3H 7C"),
    ("need_key", "cassino", {}, "3H", "5C", "build 8 3H 5C"),
    ("keep_key", "seep", {}, "KH", "[13 8H 5C @0]", "build 13 KH"),
    ("owner_trails", "cassino", {}, "8H KH", "[8 3H 5C @0]", "trail KH"),
    ("must_take", "seep-baazi", {}, "8H", "8C", "trail 8H"),
    ("last_resort", "seep", {}, "8H 2H", "8C", "trail 2H"),
]


def refused(action, *arguments):
    with pytest.raises(pukka.IllegalMoveError) as error:
        action(*arguments)
    return error.value


@pytest.mark.parametrize(("code", "rules", "options", "hand", "table", "move"), REASONS)
def test_a_refusal_names_its_reason(code, rules, options, hand, table, move):
    assert refused(pukka.position(rules, hand, table, **options).check, move).code == code


def test_refusals_that_need_a_game():
    game = pukka.Game("seep", decks=[deck("JH 2C 3C 4C")], dealer=3, deals=1)
    codes = [refused(game.play, move).code for move in ("trail JH", "call 8", "call 12")]
    codes.append(refused(game.view(1).check, "call 11").code)
    codes.append(refused(play_out(game, pukka.bot("random", seed=1)).play, "trail JH").code)
    assert codes == ["call_first", "call_range", "call_not_held", "not_your_turn", "game_over"]
    assert {*codes, *(reason[0] for reason in REASONS)} == set(REFUSALS)


def test_refusals_use_each_games_words():
    seep = pukka.position("seep", "KH AH", "[13 8H 5C @0] 2D")
    assert (
        str(refused(seep.check, "build 13 KH")) == "You need another king to keep your pile of 13."
    )
    assert "floor" in str(refused(seep.check, "take AH AD"))
    cassino = pukka.position("cassino", "3H", "5C")
    assert (
        str(refused(cassino.check, "build 8 3H 5C"))
        == "To build 8 you need an 8 left in your hand."
    )


def test_one_card_stands_for_its_pile_and_the_pile_that_must_join_may_be_left_out():
    view = pukka.position("seep", "7H 10S", "3C [10 6H 4D @3]")
    assert str(view.check("take 10S 6H")) == "take 10S 4D 6H"
    assert str(view.check("build 10 7H 3C")) == "build 10 7H 3C 4D 6H"


@pytest.mark.parametrize(
    ("rules", "keys", "cause"),
    [
        ("cassino", {"hand": "7H", "table": "7H"}, "7H appears twice"),
        ("cassino", {"hand": ""}, "at least one card"),
        ("scopa", {"hand": "9H"}, "not in the pack"),
        ("seep", {"hand": "7H", "table": "[9 JH QH KH @1]"}, "does not split"),
        ("seep", {"hand": "7H", "table": "[9 9H @1]"}, "at least two"),
        ("seep", {"hand": "7H", "table": "[8 5H 3H @1]"}, "no piles of 8"),
        ("seep", {"hand": "7H", "table": "[9 5H 4H @1] [9 6H 3H @1]"}, "only one pile"),
        ("seep", {"hand": "7H", "table": "[9 5H 4H @0]"}, "holds no card"),
        ("cassino", {"hand": "7H", "table": "[9 5H 4H @2]"}, "from 0 to 1"),
        ("cassino", {"hand": "7H", "seat": -1}, "from 0 to 1"),
        ("cassino", {"hand": "9H", "call": 9}, "no call"),
        ("seep", {"hand": "7H", "call": 7}, "from 9 to 13"),
        ("seep", {"hand": "7H", "call": 9}, "no card to match"),
    ],
)
def test_an_impossible_position_is_refused(rules, keys, cause):
    with pytest.raises(pukka.RulesError, match=cause):
        pukka.position(rules, **keys)
