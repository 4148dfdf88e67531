"""Who plays the other seats of a terminal game: anything that the arena takes."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pukka.bots.levels import Bot
from pukka.bots.outside import Program
from pukka.lab.players import Outsider, Player, read_side, with_weights
from pukka.rules.errors import RulesError
from pukka.rules.options import Rules

SEEDED_ITERATIONS = 10_000  # a seeded game repeats exactly, so its bots count instead of timing


@dataclass(frozen=True)
class Company:
    """As it was asked for. A saved game keeps this, to resume with the same."""

    rivals: str
    partner: str
    weights: str | None = None

    def players(self, rules: Rules, seed: int | None) -> list[Player | Outsider]:
        """From seat 1."""
        iterations = None if seed is None else SEEDED_ITERATIONS
        texts = [self.rivals, self.partner] if rules.players == 4 else [self.rivals]
        sides = [read_side(text, rules, iterations=iterations) for text in texts]
        rivals, *ours = with_weights(sides, rules, Path(self.weights) if self.weights else None)
        if ours and len(ours[0]) > 1:
            raise RulesError("--partner names one player, since you take the other seat.")
        return [rivals[0], *(side[0] for side in ours), rivals[-1]][: rules.players - 1]


@contextmanager
def seated(
    players: list[Player | Outsider], seed: int | None, timeout: float
) -> Iterator[dict[int, Bot]]:
    """The bots by seat. Their programs run until the block ends."""
    with ExitStack() as programs:
        yield {
            seat: programs.enter_context(Program(player.command, timeout))
            if isinstance(player, Outsider)
            else player.make(seed=seed)
            for seat, player in enumerate(players, 1)
        }
