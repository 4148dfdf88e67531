import re
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

import pukka
from pukka.envs import aec_env, observation
from pukka.envs.episode import Episode
from pukka.rules.cards import ordered
from pukka.rules.presets import PRESETS
from support.extras import extra

pytestmark = pytest.mark.slow
zoo_tests = extra("pettingzoo.test", "pettingzoo")

GAMES = [*((name, {}) for name in PRESETS), ("cassino", {"players": 3})]


def step_at_random(env, rng):
    mask = env.observe(env.agent_selection)["action_mask"]
    env.step(rng.choice(list(np.flatnonzero(mask))))


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_passes_pettingzoos_own_tests(name, options):
    zoo_tests.api_test(aec_env(name, **options), num_cycles=300)
    zoo_tests.seed_test(lambda: aec_env(name, **options), num_cycles=100)


def redealt(episode, seat, rng):
    """The same moment, with every card that this seat cannot see dealt again."""
    deal = episode.deal
    hidden = [c for other, hand in enumerate(deal.hands) if other != seat for c in hand]
    hidden += deal.stock
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else ordered(hidden.pop() for _ in hand)
        for other, hand in enumerate(deal.hands)
    )
    fresh = Episode.at(replace(deal, hands=hands, stock=tuple(hidden), deck=()))
    return replace(fresh, path=episode.path) if seat == deal.to_move else fresh


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_no_observation_or_mask_depends_on_a_hidden_card_or_anothers_steps(name, options):
    env, other, rng = aec_env(name, **options), aec_env(name, **options), Random(1)
    env.reset(seed=1)
    other.reset(seed=2)
    while not any(env.terminations.values()):
        for seat, agent in enumerate(env.agents):
            other._enter(redealt(env._episode, seat, rng))
            seen, again = env.observe(agent), other.observe(agent)
            assert np.array_equal(seen["observation"], again["observation"])
            assert np.array_equal(seen["action_mask"], again["action_mask"])
            assert seen["action_mask"].any() == (agent == env.agent_selection)
        step_at_random(env, rng)


@pytest.mark.parametrize("name", PRESETS)
def test_an_episode_is_the_first_deal_of_the_game_with_its_seed(name):
    env, game, bot = aec_env(name), pukka.Game(name, seed=5), pukka.bot("beginner", seed=1)
    env.reset(seed=5)
    while not game.deals:
        assert not any(env.rewards.values())
        assert env.agent_selection == f"player_{game.to_move}"
        for action in env.actions_for(game.play(bot.choose(env.view(env.agent_selection)))):
            env.step(action)
    ours, theirs = game.deals[0].points
    assert all(env.terminations.values())
    assert list(env.rewards.values()) == [ours - theirs, theirs - ours] * (len(env.agents) // 2)


def test_an_observation_counts_seats_from_its_own():
    view = pukka.position("seep", hand="7H 10S", table="3C [10 6H 4D 10C @0]", seat=1)
    part = observation.parts(observation.observe(view, (25, 67)))
    assert list(np.flatnonzero(part["steps"])) == [25, 67]
    assert list(np.flatnonzero(part["hand"])) == [25, 36]
    assert list(np.flatnonzero(part["loose"])) == [11]
    assert part["unseen"].sum() == 52 - 6
    assert np.argwhere(part["pile_cards"]).tolist() == [[9, 14], [9, 21], [9, 39]]
    assert np.argwhere(part["pile_owners"]).tolist() == [[9, 3]]
    assert list(np.flatnonzero(part["pile_fixed"])) == [9]
    assert list(part["to_move"]) == [1, 0, 0, 0]


def test_the_manual_gives_the_observations_layout():
    manual = (Path(__file__).parents[2] / "docs" / "laboratory.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(\w+)` \| (\d+) \| ([\d ×]+) \|", manual, re.MULTILINE)
    numbered = observation.parts(np.arange(observation.SIZE))
    assert listed == [
        (name, str(part.min()), " × ".join(map(str, part.shape))) for name, part in numbered.items()
    ]


@pytest.mark.parametrize("action", [148, -1, 1000, None, "take"])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    env = aec_env("cassino", render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(pukka.PukkaError, match=r"is masked\. Choose from \d+ \(play "):
        env.step(action)
    assert env.render() == before


def test_resets_without_a_seed_follow_from_the_last_seed():
    def two_deals():
        env = aec_env("seep", render_mode="ansi")
        env.reset(seed=np.int64(3))
        first = env.render()
        env.reset()
        return first, env.render()

    first, second = two_deals()
    assert first != second
    assert two_deals() == (first, second)


def test_mistakes_are_explained():
    with pytest.raises(pukka.RulesError, match="players must be"):
        aec_env("seep", players=3)
    with pytest.raises(pukka.RulesError, match="render_mode"):
        aec_env("seep", render_mode="rgb_array")
    with pytest.raises(pukka.PukkaError, match="reset"):
        aec_env("seep").step(0)
