"""The endgame search against plain minimax over the referee's moves."""

import numpy as np
import pytest

import pukka
from pukka.engine import encoding
from pukka.engine.analysis import analyse
from pukka.engine.budget import Budget
from pukka.engine.search import Search, Settings
from pukka.engine.solver import Solver, solve
from pukka.rules.listing import legal_moves
from pukka.rules.presets import CASSINO, SEEP, rules_for
from support.engine import biased_deal, every_rules, match_at


def minimax(deal, side):
    if deal.over:
        points = deal.points
        return points[side] - (sum(points) - points[side]) / (len(points) - 1)
    best = max if deal.rules.side(deal.to_move) == side else min
    return best(minimax(deal.play(move), side) for move in legal_moves(deal.position))


def margins(deal):
    side = deal.rules.side(deal.to_move)
    return {move: minimax(deal.play(move), side) for move in legal_moves(deal.position)}


@every_rules
def test_every_move_has_its_minimax_value(rules):
    for seed, left in (1, 7), (3, 6), (5, 6), (7, 5):
        deal = match_at(rules, seed, left).deal
        assert solve(deal) == margins(deal)


def test_it_solves_across_the_dealing_of_a_new_hand():
    deal = match_at(rules_for("scopa"), 1, left=8).deal
    assert deal.stock
    assert solve(deal) == margins(deal)


@pytest.mark.parametrize("rules", [CASSINO, rules_for("seep", players=2)], ids=["cassino", "seep"])
@pytest.mark.parametrize("seed", [1, 3, 5])
def test_a_two_player_view_of_the_last_hand_is_exact(rules, seed):
    match = match_at(rules, seed, left=6)
    analysis = analyse(match.view(match.to_move))
    assert analysis.exact
    assert {each.move: each.points for each in analysis.estimates} == margins(match.deal)
    assert analysis.best.points == max(each.points for each in analysis.estimates)


def test_of_equally_good_moves_the_expert_plays_one_that_lets_the_rival_go_wrong():
    choices = 0
    for seed in range(1, 100, 2):
        match = match_at(CASSINO, seed, left=6)
        values = margins(match.deal)
        best = {move for move, value in values.items() if value == max(values.values())}
        traps = {move for move in best if len(set(margins(match.deal.play(move)).values())) > 1}
        chosen = pukka.bot("expert", seed=1, iterations=5000).choose(match.view(match.to_move))
        assert chosen in (traps or best)
        choices += set() < traps < best
    assert choices >= 5


def test_one_solver_serves_several_deals_and_goes_on_after_giving_up():
    solver = Solver(SEEP, 8)
    for seed in range(1, 20, 4):  # the same side is to move in each
        deal = match_at(SEEP, seed, left=8).deal
        state, exact = encoding.encode_deal(deal)[0], margins(deal)
        solver.margins(state, exact, Budget(None, 1), until=0)
        assert solver.margins(state, exact, Budget(None, 10_000), until=1) == exact


def first_results(match, iterations, **settings):
    """Each move's result in the first deal of a race that samples only the true deal."""
    search = Search(match.view(match.to_move), 0, Settings(**settings))
    search.belief.sample = lambda count: np.repeat(encoding.encode_deal(match.deal), count)
    search.race(Budget(None, iterations))
    return dict(zip(search.moves, search.results[0], strict=True))


def test_a_partnership_ending_counts_half_the_playout_and_half_the_exact_result():
    differing = 0
    for seed in range(1, 12):
        match = match_at(SEEP, seed, left=10)
        played, exact = first_results(match, 2000, ending=0), solve(match.deal)
        halves = {move: (played[move] + exact[move]) / 2 for move in played}
        assert first_results(match, 2000) == pytest.approx(halves)
        differing += halves != played
    assert differing >= 3


def test_an_ending_too_slow_to_solve_is_left_to_the_playouts():
    match = match_at(SEEP, 1, left=16)
    assert first_results(match, 5) == first_results(match, 5, ending=0)
    assert first_results(match, 50_000) != first_results(match, 5)


def test_a_cassino_partnership_ending_is_left_to_the_playouts():
    for seed in range(1, 6):
        match = match_at(rules_for("cassino", players=4), seed, left=10)
        assert first_results(match, 2000) == first_results(match, 2000, ending=0)


def test_it_gives_up_at_the_node_cap():
    deal = match_at(CASSINO, 1, left=12).deal
    assert solve(deal, nodes=50) is None
    assert solve(deal) is not None


def test_it_claims_nothing_on_a_table_too_crowded_to_list():
    *_, (match, _) = (
        step for step in biased_deal(CASSINO, 2, "trail", bias=1) if len(step[0].deal.moves) <= 42
    )
    assert len(match.deal.table.loose) > 40
    assert solve(match.deal) is None
    assert not analyse(match.view(match.to_move), iterations=20).exact
