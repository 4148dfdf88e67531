"""Every "Why not?" is the true reason for the move that the player meant."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import pukka
from pukka.rules.cards import PACK, RANKS, ordered, without
from pukka.rules.moves import Move
from pukka.rules.notation import read_cards
from pukka.rules.selection import builds, judge, judge_selection
from support.games import VARIANTS, label, random_deal


@pytest.mark.parametrize(
    ("rules", "hand", "table", "selection", "code", "value"),
    [
        ("seep", "10C 7S 8S QS", "10H", "10H", "need_key", 10),
        ("seep", "QS 7S 8S", "5H 7H", "5H 7H", "need_key", 12),
        ("seep", "JS JH", "2C [9 4H 5H @1]", "2C 4H", "raise_sum", None),
        ("seep", "4S KS", "5H 6H 3C", "5H 6H 3C", "need_key", 9),
        ("seep", "4S 10S", "6H 7H", "6H 7H", "no_split", 10),
        ("seep", "4S 10S", "3H", "3H", "pile_range", None),
        ("seep", "4S 10S", "[12 8H 4H @1]", "8H", "pile_range", None),
        ("seep", "4S 10S", "[12 8H 4H QH @1]", "8H", "no_split", 12),
        ("seep", "4S 10S", "[9 5H 4H @1]", "", "lone_card", None),
        ("cassino", "JS JH", "JC", "JC", "face_in_sum", None),
        ("cassino", "6S 6H", "[6 2C 4C @1]", "2C", "card_alone", 6),
        ("cassino", "4S 4H", "4C", "4C", "one_group", 4),
        ("cassino", "4S 5H", "4C", "4C", "need_key", 8),
        ("cassino", "2S 9H", "[7 3C 4C @1]", "3C", "no_raising", None),
        ("scopa", "2S 5H", "3C", "3C", "no_building", None),
    ],
)
def test_a_refused_build_is_explained_at_the_value_that_was_meant(
    rules, hand, table, selection, code, value
):
    position = pukka.position(rules, hand, table).position
    _, refusals = judge_selection(position, read_cards(hand)[0], read_cards(selection))
    assert (refusals["build"].code, refusals["build"].details.get("value")) == (code, value)


def test_an_ace_on_a_pile_of_one_takes_as_one():
    view = pukka.position("cassino-royal", "AS", "5C [1 AH AD @1]")
    assert judge(view.position, Move("take", PACK[0], cards=view.table.cards)).details["value"] == 1


def divides(numbers, value):
    """By brute force, and apart from the referee's way."""

    def fill(rest, room):
        if not rest:
            return room == value
        return any(
            fill(rest[:at] + rest[at + 1 :], room - number or value)
            for at, number in enumerate(rest)
            if 0 < number <= room
        )

    return fill(list(numbers), value)


def terms(position, move):
    loose = [position.rules.value(card) for card in move.cards if card in position.table.loose]
    piles = [pile.value for pile in position.table.piles if pile.cards[0] in move.cards]
    return loose + piles + [position.rules.value(move.card)] * (move.kind == "build")


HOUSE_RULES = {
    "face_takes_one": {"face_takes_one": False},
    "one_group": {"multiple_builds": True},
    "card_alone": {"multiple_builds": True},
    "no_raising": {"raising": True},
    "raise_own": {"raise_own": True},
    "max_piles": {"max_piles": None},
    "last_resort": {"throw_last_resort": False},
    "owner_trails": {"owner_may_trail": True},
    "equal_first": {"single_take": False},
    "single_take": {"single_take": False},
}


def cleared(position, move, error):
    """The position without the obstacle that was named, or None if it lies in the move itself."""
    rules, table, details = position.rules, position.table, error.details
    if error.code in HOUSE_RULES:
        return replace(position, rules=replace(rules, **HOUSE_RULES[error.code]))
    if error.code in ("need_key", "keep_key"):
        key = next(c for c in PACK if RANKS[c.rank - 1] == details["rank"] and c != move.card)
        return replace(position, hand=(*position.hand, key))
    if error.code == "opening":
        return replace(position, stage="play")
    if error.code in ("group_left", "must_take", "pile_left"):
        gone = (
            read_cards(details["cards"])
            if "cards" in details
            else table.pile(details["value"]).cards
        )
        assert set(gone).isdisjoint(move.cards)
        piles = tuple(pile for pile in table.piles if pile.cards[0] not in gone)
        return replace(
            position, table=replace(table, loose=without(table.loose, gone), piles=piles)
        )
    return None


def is_so(position, move, error):
    """Whether what a refusal says about the selected cards themselves is true, and matters."""
    rules, numbers = position.rules, terms(position, move)
    piles = {pile.value: pile for pile in position.table.piles if pile.cards[0] in move.cards}
    values = rules.pile_values if move.kind == "build" else rules.taking_values(move.card)
    makes = [v for v in values if position.allows_value(v) and divides(numbers, v)]
    value, own = error.details.get("value"), rules.value(move.card)
    match error.code:
        case "no_split":
            return not makes or (move.kind == "take" and not divides(numbers, value))
        case "pile_range":
            return not makes and all(numbers) and sum(numbers) not in rules.pile_values
        case "face_in_sum":
            return not rules.value(*read_cards(error.details["card"]))
        case "face_takes_rank":
            return not own and any(card.rank != move.card.rank for card in move.cards)
        case "nothing_taken" | "lone_card":
            return not move.cards
        case "no_building":
            return not rules.pile_values
        case "pile_in_sum":
            return value in piles and (value not in values or rules.high_ace)
        case "fixed_in_sum" | "raise_fixed":
            meant = move.kind == "take" or move.value in makes or len(piles) > 1
            return meant and piles[value].fixed
        case "raise_two":
            return len(piles.keys() - {move.value}) > 1
        case "raise_sum" | "raise_over":
            return error.details["total"] - own in piles and error.details["total"] != move.value
    raise AssertionError(f"Nothing shows that {error.code} is true.")


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_without_the_obstacle_named_a_move_is_legal_or_fails_for_another_true_reason(variant):
    rng, reasons = Random(label(variant)), Counter()
    for match in [*random_deal(variant, 1), *random_deal(variant, 2)]:
        start = match.deal.position
        if start.stage in ("call", "over"):
            continue
        items = [(card,) for card in start.table.loose] + [pile.cards for pile in start.table.piles]
        for _ in range(8):
            picked = rng.sample(items, min(rng.choice([0, 1, 1, 1, 2, 2, 3]), len(items)))
            card, chosen = rng.choice(start.hand), ordered(c for item in picked for c in item)
            legal, refusals = judge_selection(start, card, chosen)
            every = [judge(start, Move("build", card, v, chosen)) for v in start.rules.pile_values]
            assert {m for m in legal if m.kind == "build"} == {
                m for m in every if isinstance(m, Move)
            }
            for kind, verdict in refusals.items():
                position, seen = start, []
                move = (
                    builds(start, card, chosen)[0]
                    if kind == "build"
                    else Move(kind, card, None, chosen)
                )
                assert str(judge(start, move)) == str(verdict)
                while not isinstance(verdict, Move):
                    reasons[verdict.code] += 1
                    assert str(verdict) not in seen, (start, move)
                    seen.append(str(verdict))
                    if not (after := cleared(position, move, verdict)):
                        assert is_so(position, move, verdict), (
                            start.hand,
                            str(start.table),
                            move,
                            verdict,
                        )
                        break
                    position, verdict = after, judge(after, move)
    assert len(reasons) >= 5
