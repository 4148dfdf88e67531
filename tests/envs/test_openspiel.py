import pickle
from math import comb, prod
from random import Random

import numpy as np
import pytest

from pukka.envs import decks, openspiel_game
from pukka.rules.cards import BY_NAME, KING
from pukka.rules.deal import needs_redeal
from pukka.rules.presets import PRESETS
from support.extras import extra

pytestmark = pytest.mark.slow
pyspiel = extra("pyspiel", "openspiel")
ismcts = extra("open_spiel.python.algorithms.ismcts", "openspiel")
mcts = extra("open_spiel.python.algorithms.mcts", "openspiel")

GAMES = [*((name, {}) for name in PRESETS), ("cassino", {"players": 3}), ("seep", {"players": 2})]


def states(game, rng):
    """The states of one random deal, from its first decision on."""
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            cards, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(cards, chances)[0])
        else:
            yield state
            state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_passes_openspiels_own_test(name, options):
    game = openspiel_game(name, **options)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_a_game_loads_by_its_name_with_its_options():
    game = pyspiel.load_game(str(openspiel_game("seep-baazi", players=2, max_piles=2, lead=50)))
    assert game.get_type().short_name == "pukka_seep_baazi"
    assert (game.num_players(), game.rules.max_piles, game.rules.raise_own) == (2, 2, False)
    assert pyspiel.load_game("pukka_seep").rules.max_piles is None


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_resampled_state_looks_the_same_to_its_player_and_differs_elsewhere(name, options):
    game, rng = openspiel_game(name, **options), Random(2)
    changed = []
    for number, state in enumerate(states(game, rng)):
        if number < 5 or number % 11 == 0:
            player = rng.randrange(game.num_players())
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_string(player) == state.observation_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            assert other.legal_actions(player) == state.legal_actions(player)
            changed.append(other.episode.deal.hands != state.episode.deal.hands)
    assert sum(changed) > len(changed) / 2


def test_a_finished_deal_pickles_and_resamples():
    game = pickle.loads(pickle.dumps(openspiel_game("cassino", players=3)))
    *_, state = states(game, Random(1))
    again = pickle.loads(pickle.dumps(state)).resample_from_infostate(0, Random(1).random)
    assert again.is_terminal() and len(again.returns()) == 3
    assert again.returns() == state.returns() != [0, 0, 0]


def test_an_information_state_forgets_nothing():
    rng, game = Random(3), openspiel_game("seep")
    seen = [s.information_state_string(s.current_player()) for s in states(game, rng)]
    assert len(set(seen)) == len(seen)
    assert all(len(text.split("dealt: ")[1].split("|")[0].split()) == 4 for text in seen[20:])


def test_chance_gives_each_good_deal_the_same_odds():
    rules = PRESETS["seep"]
    good = comb(52, 4) - comb(36, 4)  # first hands with a card above nine
    for hand in "2S 3H 9D KC", "KS KH QD 10C":
        drawn, odds = (), 1.0
        for card in map(BY_NAME.get, hand.split()):
            odds *= dict(decks.chances(rules, drawn))[card]
            drawn += (card,)
        assert odds == pytest.approx(1 / good / 24)


def test_chance_keeps_the_big_cards_off_the_floor_and_is_otherwise_even():
    rules, rng, odds = PRESETS["seep-30"], Random(1), []
    while len(odds) < 6:
        drawn = tuple(rng.sample(rules.pack, 52))
        steps = [dict(decks.chances(rules, drawn[:n])).get(drawn[n], 0) for n in range(4)]
        if all(steps):
            steps += [dict(decks.chances(rules, drawn[:n])).get(drawn[n], 0) for n in range(4, 20)]
        assert all(steps) != needs_redeal(rules, drawn)
        odds += [prod(steps)] * all(steps)
    assert [each / odds[0] for each in odds] == pytest.approx([1] * 6)


@pytest.mark.parametrize("name", ["seep", "seep-baazi", "seep-30", "scopone", "scopa"])
def test_chance_cannot_deal_a_void_deal(name):
    rules, drawn = PRESETS[name], ()
    for _ in rules.pack:
        cards = [card for card in rules.pack if card in dict(decks.chances(rules, drawn))]
        drawn += (min(cards) if rules.calls else max(cards),)  # low cards, or kings, first
    assert not needs_redeal(rules, decks.deck_of(rules, drawn))
    assert rules.calls or [card.rank == KING for card in drawn[:3]] == [True, True, False]


@pytest.mark.parametrize("name", ["cassino", "seep"])
def test_openspiels_ismcts_bot_plays_as_it_comes(name):
    game, generator = openspiel_game(name), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(random_state=generator)
    bot = ismcts.ISMCTSBot(game, evaluator, 5.0, max_simulations=3, random_state=generator)
    state = next(states(game, Random(1)))
    while not state.is_terminal():
        ours = state.current_player() == 0
        state.apply_action(bot.step(state) if ours else state.legal_actions()[0])
    ours, theirs = state.episode.deal.points
    assert state.returns()[:2] == [ours - theirs, theirs - ours]
