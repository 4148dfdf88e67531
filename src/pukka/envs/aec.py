"""The PettingZoo environment."""

from operator import index
from random import Random
from typing import Any, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from pukka.envs import observation
from pukka.envs.actions import NAMES, path_of
from pukka.envs.episode import Episode
from pukka.rules.errors import PukkaError, RulesError, quoted
from pukka.rules.match import Match
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.presets import for_points
from pukka.rules.shuffle import first_dealer, seeded
from pukka.rules.view import View

RENDER_MODES = ["ansi", "human"]


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class DealEnv(AECEnv):  # type: ignore[misc]
    """One deal an episode. Agent `player_N` sits in seat N, and acts several times a move."""

    action_names = NAMES
    parts = staticmethod(observation.parts)

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise RulesError(f"render_mode is 'ansi', 'human' or None, not {quoted(render_mode)}.")
        self.metadata = {
            "name": f"pukka_{rules.name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(NAMES)) for agent in self.possible_agents
        }
        self._rules = for_points(rules)
        self._seeds = Random()
        self._current: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deal the first deal of `pukka.Game` with this seed. Later resets follow on from it."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(index(seed))
        rules = self._rules
        match = Match.start(rules, first_dealer(rules.players, seed), seeded(rules.pack, seed))
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._enter(Episode.at(match.deal))

    def step(self, action: int | None) -> None:
        """Take one step. A masked action raises PukkaError, and changes nothing."""
        episode = self._episode
        if episode.deal.over:
            self._was_dead_step(action)
        elif action is not None and action in episode.actions:
            self._enter(episode.after(int(action)))
        else:
            allowed = ", ".join(f"{step} ({NAMES[step]})" for step in episode.actions)
            raise PukkaError(f"Action {quoted(action)} is masked. Choose from {allowed}.")

    def observe(self, agent: str) -> Observation:
        episode, seat = self._episode, self.possible_agents.index(agent)
        mask = np.zeros(len(NAMES), np.int8)
        if seat == episode.deal.to_move:  # another seat's mask would spell out a hand
            mask[list(episode.actions)] = 1
        seen = observation.observe(episode.view(seat), episode.path_seen_by(seat))
        return {"observation": seen, "action_mask": mask}

    def view(self, agent: str) -> View:
        """The agent's view, for a `pukka.bot` to choose from."""
        return self._episode.view(self.possible_agents.index(agent))

    def actions_for(self, move: Move | str) -> list[int]:
        """The steps of a whole move by the agent whose turn it is."""
        view = self.view(self.agent_selection)
        return list(path_of(view.check(move), view.table))

    def render(self) -> str | None:
        """The table and every hand, as text."""
        if self.render_mode != "human":
            return str(self._episode)
        print(self._episode, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise PukkaError("Call reset() first.")
        return self._current

    def _enter(self, episode: Episode) -> None:
        self._current = episode
        self.agent_selection = self.agents[episode.deal.to_move]
        self.terminations = dict.fromkeys(self.agents, episode.deal.over)
        self.rewards = dict(zip(self.agents, episode.returns, strict=True))
        self._cumulative_rewards = dict(self.rewards)  # the only reward comes at the end
        if self.render_mode == "human":
            self.render()


def _observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (observation.SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (len(NAMES),), np.int8),
    )
