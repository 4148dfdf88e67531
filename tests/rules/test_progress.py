"""Positions that say how far the deal has gone, and deals scored from their cards."""

import pytest

import pukka
from pukka.rules.cards import PACK, names, spelled
from pukka.rules.knowledge import unaccounted
from support.games import VARIANTS, label, random_deal


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_every_turn_of_a_deal_can_be_written_down(variant):
    for match in list(random_deal(variant, 2))[:-1]:
        real = match.view(match.to_move)
        if real.stage == "call":
            continue
        told = {"seat": real.seat, "call": real.call if real.stage == "opening" else None}
        told |= {"hand": names(real.hand), "table": str(real.table), **variant[1]}
        captured = list(map(spelled, real.captured))
        by_cards = pukka.position(variant[0], **told, captured=captured, last_taker=real.last_taker)
        by_counts = pukka.position(variant[0], **told, hand_sizes=real.hand_sizes, stock=real.stock)
        for view in by_cards, by_counts:
            assert (view.hand_sizes, view.stock) == (real.hand_sizes, real.stock)
            assert view.dealer == real.dealer
        assert (by_cards.captured, by_cards.last_taker) == (real.captured, real.last_taker)
        assert (unaccounted(by_cards), unaccounted(by_counts)) == (0, sum(map(len, real.captured)))


def test_what_is_not_said_is_the_earliest_that_fits():
    view = pukka.position("cassino", "9D 2H", "9H 5C", captured=["AS 2S 3S 4S 5S 6S 7S 8S 9S", ""])
    assert (view.hand_sizes, view.stock, unaccounted(view)) == ((2, 2), 32, 5)
    assert view.last_taker is None
    view = pukka.position("cassino", "9D 2H 3H 4H", "9H 5C 6C", captured=["", "AS AH"])
    assert (view.hand_sizes, view.stock, view.last_taker) == ((4, 3), 40, 1)


def test_without_counts_a_position_is_as_it_always_was():
    view = pukka.position("cassino", "9D 2H", "9H 5C")
    assert (view.hand_sizes, view.stock, view.dealer) == ((2, 2), 46, 1)


MOST = spelled(card for card in PACK if str(card) not in ("9D", "2H", "9H", "5C", "KC"))


@pytest.mark.parametrize(
    ("rules", "told", "code", "cause"),
    [
        ("cassino", {"captured": ["AS AH"]}, "captured_sides", "each of the 2 sides"),
        ("cassino", {"captured": "AS"}, "captured_sides", "each of the 2 sides"),
        ("cassino", {"captured": ["AS 9H", ""]}, "card_twice", "9H appears twice"),
        ("cassino", {"hand": "AS 2S 3S 4S 5S", "stock": 0}, "hand_size", "Nobody holds 5"),
        ("seep", {"call": 9, "stock": 32}, "hand_size", "2 cards on the first play"),
        ("cassino", {"hand_sizes": [2, 3]}, "hand_sizes", r"must be \[2, 2\] or \[2, 1\]"),
        ("cassino", {"hand_sizes": [3, 3]}, "hand_sizes", "a hand of 2"),
        ("cassino", {"hand_sizes": 2}, "hand_sizes", "not 2"),
        ("cassino", {"stock": 5}, "stock", "0, 8, 16, 24, 32 or 40, not 5"),
        ("cassino", {"stock": False}, "stock", "not False"),
        ("seep", {"stock": 8}, "stock", "must be 0"),
        ("cassino", {"captured": [MOST, ""], "hand_sizes": [2, 2]}, "too_many_cards", "at most 48"),
        (
            "cassino",
            {"hand": "9D 2H 3H 4H", "hand_sizes": [4, 4], "stock": 40},
            "captured_count",
            "No takes",
        ),
        ("cassino", {"last_taker": 2}, "last_taker", "a side, 0 or 1"),
        ("cassino", {"captured": [MOST, ""], "last_taker": 1}, "last_taker", "taken nothing"),
        (
            "cassino",
            {"table": "[7 3C 4C @1]", "captured": ["7S 7H 7D 7C", ""]},
            "owner_without_key",
            "Seat 1",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_counts_that_no_deal_reaches_are_refused(rules, told, code, cause):
    with pytest.raises(pukka.RulesError, match=cause) as error:
        pukka.position(rules, **{"hand": "9D 2H", "table": "9H 5C"} | told)
    assert error.value.code == code


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_score_agrees_with_a_deal_that_was_played(variant):
    *_, end = random_deal(variant, 1)
    deal, captured = end.deals[0], list(map(spelled, end.deals[0].captured))
    captured[deal.last_taker] = None
    score = pukka.score(variant[0], captured, bonus=list(map(sum, deal.sweeps)), **variant[1])
    assert score.points == deal.points
    assert [(x.item, x.points) for x in score.lines] == [
        (x.item, x.points) for x in deal.result.lines
    ]


def test_a_bonus_counts_even_where_the_rules_give_sweeps_nothing():
    assert pukka.score("cassino", ["as 10d", None]).points == [3, 8]
    assert pukka.score("cassino", ["as 10d", None], bonus=[2, 0]).points == [5, 8]


@pytest.mark.parametrize(
    ("captured", "bonus", "code", "cause"),
    [
        ([None, None], None, "captured_rest", "Only one side"),
        ([MOST, "9D 2H 9H"], None, "cards_missing", "Nobody took 5C KC"),
        (["AS", "AS"], None, "card_twice", "AS appears twice"),
        (["AS", None, ""], None, "captured_sides", "2 sides"),
        (["AS", None], [50], "bonus", "each of the 2 sides"),
        (["AS", None], [50, -1], "bonus", "from 0"),
    ],
    ids=range(6),
)
def test_a_deal_that_cannot_be_scored_says_why(captured, bonus, code, cause):
    with pytest.raises(pukka.RulesError, match=cause) as error:
        pukka.score("seep", captured, bonus=bonus)
    assert error.value.code == code
