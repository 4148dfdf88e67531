import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pukka
from pukka.rules.record import LARGEST_FILE, decode
from support.games import deck, play_out

# Stored when format 1 was made. It must open unchanged for good, so never rewrite it.
TEXT = (Path(__file__).parent / "data" / "record-format-1.json").read_text(encoding="utf-8")
SAMPLE = json.loads(TEXT)


def test_format_1_opens_whole():
    game = pukka.Game.from_record(SAMPLE)
    assert [deal.points for deal in game.deals] == [[98, 252]]
    assert (game.view(0).deal, len(game.view(0).moves)) == (2, 5)
    again = game.record()
    assert (again["names"], again["deals"], again["seed"]) == (SAMPLE["names"], SAMPLE["deals"], 7)
    assert again["options"].items() >= SAMPLE["options"].items()


def test_play_goes_on_from_a_record_as_it_would_have():
    given_decks = [deck("KS"), deck("QS")]
    game = pukka.Game("cassino", seed=4, decks=given_decks)
    bot = pukka.bot("beginner", seed=2)
    for _ in range(9):
        game.play(bot.choose(game.view(game.to_move)))
    copy = pukka.Game.from_record(json.loads(json.dumps(game.record())))
    assert play_out(copy, bot).record() == play_out(game, bot).record()
    assert [deal["deck"] for deal in copy.record()["deals"][:2]] == given_decks


@pytest.mark.slow
def test_a_game_of_any_length_opens_its_own_record():
    game = play_out(pukka.Game("scopa", seed=1, target=10**6), pukka.bot("random", seed=1), 1001)
    assert pukka.Game.from_record(game.record()).scores == game.scores


def test_an_option_that_a_record_lacks_is_the_presets():
    old = deepcopy(SAMPLE)
    del old["options"]["piles_in_sums"], old["options"]["max_piles"]
    assert pukka.Game.from_record(old).record() == pukka.Game.from_record(SAMPLE).record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_files_load_however_an_editor_saved_them(encoding):
    lower = deepcopy(SAMPLE)
    for deal in lower["deals"]:
        deal["deck"], deal["moves"] = ([x.lower() for x in deal[k]] for k in ("deck", "moves"))
    text = json.dumps(lower, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert (
        pukka.Game.from_record(decode(text.encode(encoding))).record()["deals"] == SAMPLE["deals"]
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" ", "empty"),
        (TEXT.encode()[:900], "cut short"),
        (TEXT.encode("utf-16")[:901], "cut short"),
        (b'{"format": 1,, }', "line 1, column 14"),
        (b"\x89PNG\r\n", "not text"),
        (b"[]", "must be an object"),
        (b"[" * 100_000, "too large to read"),
        (b" " * (LARGEST_FILE + 1), "limit"),
    ],
    ids=range(8),
)
def test_a_bad_file_says_what_is_wrong(data, cause):
    with pytest.raises(pukka.RecordError, match=cause):
        decode(data)


def changed(path, value):
    record = holder = deepcopy(SAMPLE)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return record


FIRST = SAMPLE["deals"][0]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["format"], 2, "newer format 2"),
        (["format"], None, 'no "format"'),
        (["rules"], "snap", "no game called"),
        (["options", "target"], -5, "target must be"),
        (["options", "target"], 1, "Deal 2 comes after the end"),
        (["names"], ["one"], "one name for each seat"),
        (["deals"], [], "holds no deals"),
        (["deals", 1, "moves", 2], "trail 1X", "Deal 2, move 3 .*not a card"),
        (["deals", 0, "moves", 4], "call 9", "Deal 1, move 5 .*no call"),
        (["deals", 0, "moves"], FIRST["moves"][:20], "Deal 1 is cut short: it stops after move 20"),
        (["deals", 0, "moves"], [*FIRST["moves"], "call 9"], "Deal 1, move 50 .*already over"),
        (["deals", 0, "deck"], FIRST["deck"][1:], "Deal 1: The deck has 51 of 52"),
        (["deals", 1, "deck"], deck(""), "Deal 2: .*dealt again"),
        (["deals", 1, "dealer"], FIRST["dealer"], "Deal 2: seat . deals it"),
        (["deals", 1, "redeals"], 10**9, "redeals must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_says_where(path, value, cause):
    with pytest.raises(pukka.RecordError, match=cause):
        pukka.Game.from_record(changed(path, value))


PATHS = [[key] for key in (*SAMPLE, "decks")] + [["deals", 1, key] for key in FIRST]
PATHS += [["options", key] for key in SAMPLE["options"]] + [["deals", 0], ["deals", 0, "moves", 1]]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.sampled_from(PATHS), JUNK)
def test_junk_anywhere_gives_a_record_error_or_a_working_game(path, junk):
    try:
        game = pukka.Game.from_record(changed(path, junk))
    except pukka.RecordError as error:
        assert str(error).isprintable()
    else:
        assert pukka.Game.from_record(game.record()).view(0) == game.view(0)
