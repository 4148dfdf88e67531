"""Input as people type it. The answers in typed.jsonl are model-labelled."""

import json
import re
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import pukka
from pukka.messages import catalogue, languages
from pukka.rules import referee
from pukka.rules.cards import BY_NAME, RANKS, ordered
from pukka.rules.moves import Move
from pukka.rules.notation import read_cards, readings
from pukka.rules.presets import PRESETS, rules_for
from pukka.rules.selection import judge
from support.games import random_deal

LINES = (Path(__file__).parent / "data" / "typed.jsonl").read_text(encoding="utf-8").splitlines()
GAMES = [("cassino", {}), ("cassino-royal", {"loose_in_raises": True}), ("seep", {}), ("scopa", {})]


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=range(len(LINES)))
def test_worked_case(case):
    if "name" in case:
        assert pukka.Game(case["name"]).record()["rules"] == case["means"]
        return
    if "seed" in case:
        read = pukka.Game(case["rules"], seed=case["seed"]).play
    else:
        read = pukka.position(case["rules"], case["hand"], case["table"]).check
    if "means" in case:
        assert str(read(case["typed"])) == case["means"]
        return
    with pytest.raises(pukka.PukkaError) as error:
        read(case["typed"])
    assert all(re.search(pattern, str(error.value)) for pattern in case["mentions"])


@pytest.mark.parametrize("language", languages())
def test_what_the_product_shows_can_be_typed_back(language):
    messages = catalogue(language)
    for name, rules in PRESETS.items():
        for title in rules.title, messages[f"preset.{name}"]:
            squeezed, dashed = title.upper().replace(" ", ""), title.replace(" ", "–")
            for typed in title, squeezed, dashed, f" {title.replace('ss', 's')}\n":
                assert rules_for(typed) == rules
    for name, card in BY_NAME.items():
        words = messages[f"card.{name[:-1]}"].format(suit=messages[f"suit.{card.suit}"])
        assert read_cards(words) == (card,)
    for key, shown in messages.items():
        if (kind := key.partition("@")[0].removeprefix("word.")) in ("take", "build", "trail"):
            assert readings(f"{shown} 4H")[0].kind == kind


@pytest.mark.parametrize("language", languages())
def test_no_word_has_two_meanings(language):
    lists = [text for key, text in catalogue(language).items() if key.startswith("typed.")]
    words = " ".join(lists).upper().split()
    assert len(set(words)) == len(words)
    assert not {*words} & {*RANKS, *BY_NAME, *(name[-1] + name[:-1] for name in BY_NAME)}


def turns(variant):
    for match in list(random_deal(variant, 4))[:-1]:
        yield match.view(match.to_move)


def written(rng, card):
    rank, suit = str(card)[:-1], card.suit
    sign, words = "♠♥♦♣"["SHDC".index(suit)], catalogue("en")
    name = words[f"card.{rank}"].format(suit=words[f"suit.{suit}"])
    return rng.choice([rank + suit, suit + rank, sign + rank, f"{rank} {sign}", name, name.title()])


@pytest.mark.parametrize("variant", GAMES, ids=str)
def test_a_legal_move_is_read_however_it_is_typed_or_refused_with_its_rivals(variant):
    rng, ambiguous = Random(1), 0
    for view in turns(variant):
        legal = list(islice(view.legal_moves(), 400))
        for move in rng.sample(legal, min(len(legal), 6)):
            cards = [written(rng, card) for card in (move.card, *move.cards) if card]
            rng.shuffle(cards)
            verb = rng.choice(catalogue("en")[f"typed.{move.kind}"].split())
            value = move.value if move.kind == "call" or rng.random() < 0.5 else None
            typed = f"{verb} {value or ''} {rng.choice([' ', ', ', ' + ', ' and ']).join(cards)}"
            try:
                assert view.check(typed) == move, typed
            except pukka.NotationError as error:
                ambiguous += 1
                assert error.code == "ambiguous" and str(move) in str(error), typed
    assert ambiguous < 10


@pytest.mark.parametrize("variant", GAMES[:3], ids=str)
def test_a_build_without_its_value_is_accepted_just_when_one_value_is_legal(variant):
    rng, found = Random(2), set()
    for view in turns(variant):
        for _ in range(30 * (view.stage != "call")):
            card = rng.choice(view.hand)
            cards = ordered(
                rng.sample(view.table.cards, min(len(view.table.cards), rng.randint(1, 2)))
            )
            verdicts = [judge(view.position, Move("build", card, v, cards)) for v in range(1, 15)]
            legal = [move for move in verdicts if isinstance(move, Move)]
            typed = f"build {' '.join(map(str, (*cards, card)))}"
            found.add(len(legal))
            if len(legal) == 1:
                assert view.check(typed) == legal[0]
                continue
            with pytest.raises(pukka.NotationError if legal else pukka.IllegalMoveError) as error:
                view.check(typed)
            assert all(str(move) in str(error.value) for move in legal)
    assert found >= {0, 1}


def test_what_could_be_two_moves_is_refused_with_both():
    view = pukka.position("cassino-21", "4H 4S 8D", "4C")
    with pytest.raises(
        pukka.NotationError, match=r"'build 4c 4h' .* build 8 4H 4C or build 4 4H 4C"
    ):
        view.check("build 4c 4h")


@pytest.mark.parametrize("variant", GAMES, ids=str)
def test_the_first_releases_input_means_what_it_did(variant):
    """It was a verb, any value, the card played, and then table cards in any order."""
    rng = Random(3)
    verbs = {"call": ["bid"], "take": ["pick", "pick up"], "build": [], "trail": ["throw"]}
    for view in turns(variant):
        for move in islice(view.legal_moves(), 0, 30, 3):
            piled = [card for pile in view.table.piles for card in pile.cards[1:]]
            touched = [card for card in move.cards if card not in piled]
            rng.shuffle(touched)
            words = [rng.choice([move.kind, *verbs[move.kind]]), move.value and f"{move.value:02}"]
            words += [str(card).replace("10", "T") for card in (move.card, *touched) if card]
            typed = rng.choice([" ", ",", " + "]).join(filter(None, words))
            typed = typed.lower().replace("h", "♡") if move.kind == "take" else typed
            short = Move(move.kind, move.card, move.value, ordered(touched))
            assert view.check(typed) == referee.check(view.position, short) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("snap 4h", "not 'snap 4h'"),
        ("play 3H", "one of take, build, trail or call"),
        ("take and build 3H 5C", "one of take"),
        ("build 8 3H 5x", "'5x' is not a card"),
        ("take 10D 4 6", "'4' is not a card"),
        ("trail 11H", "'11H' is not a card"),
        ("trail 3h 8d", "one card.*'trail 3h 8d'"),
        ("take 4S 6H with 10C", "10C is not in your hand"),
        ("take 8D 3H 5C", "3H is not on the table"),
        ("build 4S 3H", "need a 7"),
    ],
)
def test_a_refusal_names_what_was_typed(typed, cause):
    with pytest.raises(pukka.PukkaError, match=cause):
        pukka.position("cassino", "3H 8D 10D KS", "5C 4S 6H KD").check(typed)
