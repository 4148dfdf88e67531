"""OpenSpiel's Python ISMCTS bot, seated in the arena."""

from contextlib import suppress
from random import Random
from time import thread_time

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from pukka.envs import spiel
from pukka.envs.actions import ends_move, move_of
from pukka.rules.moves import Move
from pukka.rules.view import View

ENDLESS = 10**9


class _TimeUpError(Exception):
    """Ends a search, since OpenSpiel's bot has no clock of its own."""


class SpielIsmcts:
    """UCT with one random playout a leaf, on states imagined from the view.

    One search gets the move's whole budget, and each step is then the one that it visited most.
    """

    def __init__(self, seed: int, seconds: float | None, iterations: int | None) -> None:
        self._seed, self._seconds, self._iterations = seed, seconds, iterations
        self.searched = 0

    def choose(self, view: View) -> Move:
        deadline = thread_time() + (self._seconds or ENDLESS)
        rng = Random(f"{self._seed} {view}")
        generator = np.random.RandomState(rng.getrandbits(32))
        game = spiel.load(view.rules, view.dealer)
        bot = ismcts.ISMCTSBot(
            game,
            mcts.RandomRolloutEvaluator(random_state=generator),
            uct_c=view.rules.deal_points / 2,
            max_simulations=max(self._iterations or ENDLESS, 2),  # the first only makes the root
            random_state=generator,
        )

        def resample(root: spiel.DealState, player: int) -> spiel.DealState:
            if thread_time() > deadline:
                raise _TimeUpError
            self.searched += 1
            return root.resample_from_infostate(player, rng.random)

        bot.set_resampler(resample)
        state = game.imagine(view, rng)
        path: list[int] = []
        searched = False
        while not (path and ends_move(path[-1])):
            actions = state.legal_actions()
            if len(actions) > 1 and not searched:
                searched = True
                with suppress(_TimeUpError):
                    bot.run_search(state)
            node = bot.lookup_node(state)
            children = node.child_info if node else {}
            ranks = {action: (c.visits, c.return_sum) for action, c in children.items()}
            path.append(max(ranks, key=ranks.__getitem__) if ranks else rng.choice(actions))
            state.apply_action(path[-1])
        return move_of(tuple(map(int, path)), view.table)
