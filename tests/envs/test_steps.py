"""The masked steps reach exactly the legal moves, each by one path, with no dead end."""

from collections import Counter
from functools import partial
from random import Random

import pytest

import pukka
from pukka.envs.actions import FINISH, NAMES, PLAY, TRAIL, ends_move, move_of, path_of
from pukka.envs.masks import Masks, searched
from pukka.rules.cards import BY_NAME, PACK, spelled
from pukka.rules.presets import PRESETS

GAMES = [
    *((name, {}) for name in PRESETS),
    ("cassino-21", {"loose_in_raises": True}),
    ("cassino", {"piles_in_sums": True, "players": 3}),
    ("cassino-royal", {"piles_in_sums": True, "players": 4}),
    ("seep", {"piles_in_sums": True, "max_piles": 2, "players": 2}),
    ("seep-baazi", {"piles_in_sums": True}),
]


def paths(after, path=()):
    actions = after(path)
    assert actions, f"dead end after {[NAMES[action] for action in path]}"
    for action in actions:
        if ends_move(action):
            yield (*path, action)
        else:
            yield from paths(after, (*path, action))


def by_search(view, path):
    """As on a crowded table, whatever the table is."""
    return Masks(view.position).after(path) if len(path) < 2 else searched(view.position, path)


def views(name, options, deals):
    """Positions of play that is slow to take, so that tables fill up."""
    for seed in range(deals):
        game, rng = pukka.Game(name, seed=seed, **options), Random(seed)
        while not game.deals:
            view = game.view(game.to_move)
            yield view
            moves = list(view.legal_moves())
            slow = [move for move in moves if move.kind != "take"]
            game.play(rng.choice(slow if slow and len(view.table.loose) < 9 else moves))


def reached(view, after):
    return Counter(move_of(path, view.table) for path in paths(after))


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_steps_reach_each_legal_move_once(name, options):
    for view in views(name, options, deals=2):
        legal = Counter(view.legal_moves())
        assert reached(view, Masks(view.position).after) == legal, view
        assert reached(view, partial(by_search, view)) == legal, view


def test_steps_reach_moves_that_a_cut_list_leaves_out():
    table = "AS AH AD 2S 2H 2D 3S 3H 4S 4H 5S 6S 7S QS QH"
    view = pukka.position("cassino", hand="10H QD 3C", table=table)
    legal = Counter(view.legal_moves())
    assert len(legal) > 600
    assert reached(view, Masks(view.position).after) == legal


@pytest.mark.parametrize("name", ["cassino", "cassino-royal"])
def test_no_dead_end_on_a_table_with_billions_of_moves(name):
    hand = ["10H", "10D", "AC", "3C"]
    table = spelled(card for card in PACK if str(card) not in hand and card.rank <= 10)
    view = pukka.position(name, hand=" ".join(hand), table=table)
    masks, rng, sizes = Masks(view.position), Random(1), []
    for skipping in 1, 2, 2, 3, 3, 5, 10, 40:
        path = (PLAY + BY_NAME["10H"],)
        while not ends_move(path[-1]):
            actions = [action for action in masks.after(path) if action != TRAIL]
            path += (rng.choice(actions[:skipping]),)
        move = move_of(path, view.table)
        assert view.check(move) == move
        sizes.append(len(move.cards))
    assert max(sizes) > 30


def test_a_move_is_spelled_as_documented():
    view = pukka.position("seep", hand="3H JS JD", table="5C 6D 8S [11 4C 7D @1]")
    path = path_of(view.check("build 11 3H 8S 5C 6D"), view.table)
    spelling = ["play 3H", "build 11", "pile 11", "loose 5C", "loose 6D", "loose 8S", "finish"]
    assert [NAMES[action] for action in path] == spelling
    assert path == (9, 78, 92, 115, 118, 124, 148)
    assert len(NAMES) == FINISH + 1 == 149
