import pytest

import pukka
from pukka.rules.cards import PACK, ordered, without
from pukka.rules.match import Standing
from pukka.rules.notation import read_cards
from pukka.rules.presets import rules_for
from pukka.rules.scoring import score_sheet
from support.games import deck


def sheet(name, ours, sweeps=((), ()), **options):
    """Points by line, when the first side took these cards and the second all the rest."""
    rules = rules_for(name, **options)
    ours = ordered(read_cards(ours)) if isinstance(ours, str) else ours
    lines = score_sheet(rules, [ours, without(rules.pack, ours)], sweeps)
    return {line.item: line.points for line in lines}


def test_cassino():
    assert sheet("cassino", "AS AH 10D 3S 4S 5S 6S 7S 8S") == {
        "most_cards": (0, 3),
        "most_spades": (1, 0),
        "ten_of_diamonds": (2, 0),
        "two_of_spades": (0, 1),
        "aces": (2, 2),
    }


def test_an_even_split_of_the_cards_scores_for_nobody():
    assert sum(map(sum, sheet("cassino", PACK[:26]).values())) == 8
    assert sum(map(sum, sheet("seep", PACK[:26], most_cards_points=4).values())) == 96


def test_most_means_more_than_each_other_side():
    rules = rules_for("cassino", players=3)
    most = [
        score_sheet(rules, [PACK[:a], PACK[a:b], PACK[b:]], [()] * 3)[0]
        for a, b in [(18, 35), (18, 36)]
    ]
    assert [line.points for line in most] == [(3, 0, 0), (0, 0, 0)]


def test_seep():
    assert sheet("seep", "AS KS AH 10D 10H", sweeps=((50,), (25, 50))) == {
        "spades": (14, 77),
        "aces": (1, 2),
        "ten_of_diamonds": (6, 0),
        "sweeps": (50, 75),
    }
    lines = sheet("seep", "10D", most_cards_points=4)
    assert (lines["ten_of_diamonds"], lines["most_cards"]) == ((2, 0), (0, 4))


def test_cassinos_points_are_options():
    options = {"most_cards_points": 0, "most_spades_points": 2, "big_cassino_points": 20}
    assert sheet("cassino-21", "10D 2S", **options, little_cassino_points=5) == {
        "most_spades": (0, 2),
        "ten_of_diamonds": (20, 0),
        "two_of_spades": (5, 0),
        "aces": (0, 4),
    }


def test_30_point_seep():
    assert sheet("seep-30", "10D 2S AS KS", sweeps=((7,), ())) == {
        "most_cards": (0, 4),
        "ten_of_diamonds": (12, 0),
        "nine_of_spades": (0, 9),
        "two_of_spades": (1, 0),
        "aces": (1, 3),
        "all_points": (0, 0),
        "sweeps": (7, 0),
    }


@pytest.mark.parametrize(("others", "points"), [(20, [69, 5]), (19, [35, 5]), (18, [35, 9])])
def test_all_30_points_score_60_and_need_most_cards(others, points):
    scoring = read_cards("10D 9S 2S AS AH AD AC")
    ours = ordered((*scoring, *without(PACK, scoring)[:others]))
    assert (
        list(map(sum, zip(*sheet("seep-30", ours, ((9,), (5,))).values(), strict=True))) == points
    )


def test_a_30_point_seep_scores_its_card_even_on_the_first_play():
    game = pukka.Game(
        "seep-30", players=2, dealer=1, decks=[deck("JH 2C 3C 4C 5C 6C 7C 8C 2H 9H 5D 6D")]
    )
    game.play("call 11")
    game.play("take JH 2H 9H 5D 6D")
    assert game.view(0).to_dict()["sweep_points"] == [11, 0]


@pytest.mark.parametrize(("card", "redeals"), [("10D", 1), ("9S", 1), ("2S", 0)])
def test_30_point_seep_deals_again_for_a_big_card_on_the_floor(card, redeals):
    decks = [deck(f"JH 2C 3C 4C 5C 6C 7C 8C 2H 9H 5D {card}"), deck("KH")]
    assert pukka.Game("seep-30", players=2, decks=decks).view(0).redeals == redeals


def test_the_primiera_needs_every_suit():
    assert sheet("scopa", "7S 7H 7D 2C")["primiera"] == (0, 0)  # 75 against 18 + 18 + 18 + 21
    assert sheet("scopa", "7S 7H 7D 3C")["primiera"] == (1, 0)
    assert sheet("scopa", "7S 7H 7D 6S 6H 6D AS AH AD 5S 5H 5D 4S 4H 4D")["primiera"] == (0, 1)


def after(name, deals, dealer=0, **options):
    rules = rules_for(name, **options)
    standing = Standing((0,) * rules.sides, (0,) * rules.sides, dealer)
    for points in deals:
        assert not standing.over
        standing = standing.after(rules, points)
    return standing


@pytest.mark.parametrize(
    ("name", "options", "deals", "over", "winner"),
    [
        ("cassino", {}, [[11, 0], [11, 0]], False, None),
        ("cassino", {}, [[11, 0], [2, 9], [3, 8]], True, 1),
        ("cassino", {}, [[4, 4], [2, 9], [9, 2]], True, None),
        ("cassino-21", {}, [[11, 0], [9, 2]], False, None),
        ("cassino-21", {}, [[11, 0], [10, 1]], True, 0),
        ("seep", {}, [[510, 510]], False, None),
        ("seep", {}, [[510, 510], [40, 60]], True, 1),
        ("cassino", {"players": 3, "target": 5}, [[5, 5, 1]], False, None),
        ("seep-baazi", {}, [[91, 9]], False, None),
        ("seep-30", {}, [[29, 1]], False, None),
        ("seep-30", {}, [[29, 1], [16, 14]], True, 0),
        ("seep-baazi", {}, [[91, 9], [59, 41]], True, 0),
        ("seep-baazi", {"lead": 500}, [[291, 9], [8, 92]], True, 1),
    ],
)
def test_the_end_of_a_match(name, options, deals, over, winner):
    standing = after(name, deals, **options)
    assert (standing.over, standing.winner) == (over, winner)
    assert standing.scores == tuple(map(sum, zip(*deals, strict=True)))


def test_a_baazi_that_does_not_end_the_match_restarts_the_totals():
    standing = after("seep-baazi", [[150, 50]], baazis=2)
    assert (standing.scores, standing.totals, standing.baazis) == ((0, 0), (150, 50), (1, 0))
    assert not standing.over


@pytest.mark.parametrize(
    ("name", "options", "points", "dealer"),
    [
        ("seep", {}, [40, 60], 1),
        ("seep-baazi", {}, [40, 60], 0),
        ("seep-baazi", {}, [50, 50], 0),
        ("seep-baazi", {}, [60, 40], 1),
        ("seep-baazi", {"baazis": 2}, [5, 95], 2),
        ("seep-baazi", {"baazis": 2}, [95, 5], 3),
        ("seep-baazi", {"baazis": 2, "players": 2}, [5, 95], 0),
        ("seep-baazi", {"baazis": 2, "players": 2}, [95, 5], 1),
    ],
)
def test_who_deals_after_seat_0(name, options, points, dealer):
    assert after(name, [points], **options).dealer == dealer
