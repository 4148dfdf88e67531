"""What holds in every game, over seeded random play."""

import json
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, pairwise
from random import Random

import pytest

import pukka
from pukka.rules import record
from pukka.rules.cards import ordered
from pukka.rules.groups import splits
from pukka.rules.knowledge import history, unseen
from pukka.rules.moves import Move
from pukka.rules.notation import read_move, read_table
from support.games import VARIANTS, label, random_deal

DEALS = 6
CASSINO_POINTS = [
    f"{x}_points" for x in ("most_cards", "most_spades", "big_cassino", "little_cassino")
]
SMALL_TABLE = 5  # loose cards and piles

pytestmark = pytest.mark.parametrize("index", range(len(VARIANTS)), ids=map(label, VARIANTS))


@cache
def deals(index):
    return [list(random_deal(VARIANTS[index], seed)) for seed in range(DEALS)]


def turns(index):
    return [match for deal in deals(index) for match in deal[:-1]]


def test_every_card_is_always_in_exactly_one_place(index):
    for match in turns(index):
        deal = match.deal
        cards = chain(deal.stock, deal.table.cards, *deal.hands, *deal.captured)
        assert ordered(cards) == match.rules.pack


def test_a_deal_has_a_play_for_each_card_not_turned_up(index):
    for *_, end in deals(index):
        moves = [move for _, move in end.deals[0].moves if move.kind != "call"]
        assert len(moves) == len(end.rules.pack) - 4
        assert not end.deals[0].table.piles


def test_piles_are_whole_and_their_owners_hold_keys(index):
    for match in turns(index):
        rules, piles = match.rules, match.deal.table.piles
        assert len({pile.value for pile in piles}) == len(piles) <= (rules.max_piles or 14)
        for pile in piles:
            assert len(pile.cards) >= 2 and pile.owners
            assert splits(map(rules.value, pile.cards), pile.value)
            for owner in pile.owners:
                assert any(pile.value in rules.taking_values(c) for c in match.deal.hands[owner])


def test_points_add_up(index):
    for *_, end in deals(index):
        rules, lines = end.rules, end.deals[0].result.lines
        prizes = {"most_cards": rules.most_cards_points, "most_spades": rules.most_spades_points}
        prizes |= {"most_diamonds": 1, "primiera": 1}
        tied = [x for x in lines if x.item in prizes and x.counts.count(max(x.counts)) > 1]
        cassino = 4 + sum(n for name, n in rules.options.items() if name in CASSINO_POINTS)
        seep = 30 if rules.name == "seep-30" else 100
        full = {"cassino": cassino, "seep": seep, "scopa": 4}[rules.family]
        assert full == rules.deal_points
        full += sum(sum(line.points) for line in lines if line.item == "all_points")
        sweeps = sum(map(sum, end.deals[0].sweeps))
        assert sum(end.deals[0].points) == full + sweeps - sum(prizes[x.item] for x in tied)


def accepted_by_brute_force(view):
    items = [(card,) for card in view.table.loose] + [pile.cards for pile in view.table.piles]
    sets = [ordered(chain(*s)) for n in range(len(items) + 1) for s in combinations(items, n)]
    tries = [Move("call", value=value) for value in range(16)]
    for card in view.hand:
        tries.append(Move("trail", card))
        for cards in sets:
            tries.append(Move("take", card, None, cards))
            tries += [Move("build", card, value, cards) for value in view.rules.pile_values]
    position = view.position
    for move in tries:
        try:
            yield pukka.rules.referee.check(position, move)
        except pukka.IllegalMoveError:
            continue


def test_the_listed_moves_are_those_that_the_referee_accepts(index):
    small = [m for m in turns(index) if len(m.deal.table.loose + m.deal.table.piles) <= SMALL_TABLE]
    assert len(small) > 50
    for match in Random(index).sample(small, 50):
        view = match.view(match.to_move)
        listed = list(view.legal_moves())
        assert listed and len(listed) == len(set(listed))
        assert set(listed) == set(accepted_by_brute_force(view)), view


def test_notation_round_trips(index):
    for deal in deals(index):
        for match in deal[1:]:
            assert read_move(str(match.last_move[1])) == match.last_move[1]
            assert read_table(str(match.deal.table)) == match.deal.table


def test_records_round_trip(index):
    for deal in deals(index)[:2]:
        for match in (deal[0], deal[17], deal[-1]):
            written = json.loads(json.dumps(record.write(match, record.Notes())))
            game = pukka.Game.from_record(written)
            assert game.record() == written
            assert game.view(0) == match.view(0)


def test_redealing_unseen_cards_changes_no_view(index):
    rng = Random(index)
    for match in turns(index)[::3]:
        deal = match.deal
        for seat in (None, *range(match.rules.players)):
            view = match.view(seat)
            hidden = rng.sample(unseen(view), len(unseen(view)))
            hands = tuple(
                hand if other == seat else ordered(hidden.pop() for _ in hand)
                for other, hand in enumerate(deal.hands)
            )
            assert len(hidden) == len(deal.stock)
            redealt = replace(deal, hands=hands, stock=tuple(hidden), deck=())
            again = replace(match, deal=redealt).view(seat)
            assert again == view
            assert json.dumps(again.to_dict()) == json.dumps(view.to_dict())


def test_a_view_recalls_each_table_of_its_deal(index):
    for deal in deals(index):
        played = [(a.to_move, a.deal.table, b.last_move[1]) for a, b in pairwise(deal[:-1])]
        assert list(history(deal[-2].view(None))) == [p for p in played if p[2].kind != "call"]
