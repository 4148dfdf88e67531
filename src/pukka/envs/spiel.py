"""The OpenSpiel game. Importing this registers each preset, as in `pukka_seep_baazi`."""

from collections.abc import Callable
from random import Random
from typing import Any, cast

import numpy as np
import pyspiel

from pukka.engine.imagining import imagined
from pukka.envs import decks, observation
from pukka.envs.actions import NAMES, path_of
from pukka.envs.episode import Episode
from pukka.rules.cards import PACK, Card, Cards, spelled
from pukka.rules.deal import Deal
from pukka.rules.errors import PukkaError
from pukka.rules.knowledge import history
from pukka.rules.options import Rules
from pukka.rules.presets import ENDINGS, PRESETS, for_points, rules_for
from pukka.rules.view import View

# A play is a card, a verb and a finish. Each card is picked once loose, and each build as a pile.
LONGEST_GAME = 5 * len(PACK)


class DealGame(pyspiel.Game):  # type: ignore[misc]
    """One deal. Chance orders the whole pack first; then each move is a few actions."""

    preset: str  # each preset has a subclass, since OpenSpiel registers classes

    def __init__(self, params: dict[str, int] | None = None) -> None:
        params = params or {}
        options = {name: value for name, value in params.items() if name != "dealer"}
        if options.get("max_piles") == 0:
            del options["max_piles"]
        self.rules = rules = for_points(rules_for(self.preset, **options))
        self.dealer = params.get("dealer", -1) % rules.players
        turns = ((True, False), (False, False), (False, True))
        sweep = max(rules.sweep_value(rules.pack[-1], first=a, last=b) for a, b in turns)
        most = sum(prize.points for prize in rules.prizes) + sweep * observation.MOST_SWEEPS
        info = pyspiel.GameInfo(
            num_distinct_actions=len(NAMES),
            max_chance_outcomes=len(PACK),
            num_players=rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=LONGEST_GAME,
        )
        super().__init__(_game_type(PRESETS[self.preset]), info, params)

    def new_initial_state(self) -> "DealState":
        return DealState(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.rules.pack)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if params or (
            iig_obs_type
            and not (
                iig_obs_type.public_info
                and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
            )
        ):
            raise PukkaError("Pukka observes what one seat sees, and takes no parameters for it.")
        return Observer(recall=bool(iig_obs_type and iig_obs_type.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.rules, self.dealer)

    def imagine(self, view: View, rng: Random, first: Cards = ()) -> "DealState":
        """A random state, with its whole history, that this seat could not tell from its own."""
        state = self.new_initial_state()
        for card in decks.draws_of(self.rules, imagined(view, rng, first).deck):
            state.apply_action(card)
        tables = [view.table] * (view.call is not None) + [table for _, table, _ in history(view)]
        for (_, move), table in zip(view.moves, tables, strict=True):
            for action in path_of(move, table):
                state.apply_action(action)
        return state


class DealState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: DealGame) -> None:
        super().__init__(game)
        self.drawn = b""  # as bytes, because cloning copies each attribute deeply
        self.episode: Episode | None = None  # None while the pack is shuffled

    def current_player(self) -> int:
        if self.episode is None:
            return int(pyspiel.PlayerId.CHANCE)
        deal = self.episode.deal
        return int(pyspiel.PlayerId.TERMINAL) if deal.over else deal.to_move

    def is_terminal(self) -> bool:
        return self.episode is not None and self.episode.deal.over

    def returns(self) -> list[float]:
        return self.episode.returns if self.episode else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return decks.chances(self.get_game().rules, self._cards)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "DealState":
        game: DealGame = self.get_game()
        if self.episode is None:
            return game.new_initial_state()
        if self.is_terminal():  # every card has been seen
            return cast(DealState, self.clone())
        first = decks.received(self.episode.deal, player)[0]
        state = game.imagine(self.episode.view(player), Random(sampler()), first)
        for action in self.episode.path_seen_by(player):
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.episode.actions) if self.episode else []

    def _apply_action(self, action: int) -> None:
        if self.episode:
            self.episode = self.episode.after(int(action))
            return
        self.drawn += bytes([action])
        game = self.get_game()
        if len(self.drawn) == len(game.rules.pack):
            deck = decks.deck_of(game.rules, self._cards)
            self.episode = Episode.at(Deal.start(game.rules, game.dealer, deck))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"draw {PACK[action]}" if player == pyspiel.PlayerId.CHANCE else NAMES[action]

    @property
    def _cards(self) -> Cards:
        return tuple(map(Card, self.drawn))

    def __str__(self) -> str:
        return str(self.episode or f"shuffling: {spelled(self._cards)}")


class Observer:
    """A seat's observation or, with recall, its information state, which is text alone."""

    def __init__(self, recall: bool) -> None:
        self._recall = recall
        self.tensor = None if recall else np.zeros(observation.SIZE, np.float32)
        self.dict = {} if self.tensor is None else observation.parts(self.tensor)

    def set_from(self, state: DealState, player: int) -> None:
        if self.tensor is not None:
            self.tensor.fill(0)
            if episode := state.episode:
                seen = episode.view(player), episode.path_seen_by(player)
                self.tensor[:] = observation.observe(*seen)

    def string_from(self, state: DealState, player: int) -> str:
        episode = state.episode
        if episode is None:
            return f"seat {player}"
        view = episode.view(player)
        lines = [
            f"seat {player}: {spelled(view.hand)}",
            f"table: {view.table}",
            f"captured: {' | '.join(map(spelled, view.captured))}",
            f"call: {view.call}, to move: {view.to_move}, sweeps: {view.sweeps}",
            f"steps: {', '.join(NAMES[action] for action in episode.path_seen_by(player))}",
        ]
        if self._recall:
            packets = decks.received(episode.deal, player)
            lines.append(f"dealt: {' | '.join(map(spelled, packets))}")
            lines.append(f"moves: {', '.join(str(move) for _, move in view.moves)}")
        return "\n".join(lines)


def load(rules: Rules, dealer: int = -1) -> DealGame:
    """The game of these rules. By default the last seat deals, so that player 0 leads."""
    game: DealGame = pyspiel.load_game(_name(rules), _parameters(rules) | {"dealer": dealer})
    return game


def _name(rules: Rules) -> str:
    return f"pukka_{rules.name.replace('-', '_')}"


def _parameters(rules: Rules) -> dict[str, int]:
    """The options that bear on one deal. OpenSpiel has no None, so no limit on piles is 0."""
    names = [name for name in rules.adjustable if name not in (*ENDINGS, "baazis")]
    return {name: 0 if (value := rules.options[name]) is None else value for name in names}


def _game_type(preset: Rules) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=_name(preset),
        long_name=f"Pukka {preset.title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=max(preset.player_counts),
        min_num_players=min(preset.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(preset) | {"dealer": -1},
    )


for _preset in PRESETS.values():
    pyspiel.register_game(
        _game_type(_preset), type(DealGame.__name__, (DealGame,), {"preset": _preset.name})
    )
