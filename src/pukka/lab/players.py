"""Who plays in the arena, read from text such as `expert+casual`, `ismcts@4000` or `py:a:Bot`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TypeGuard

from pukka.bots import imported, levels
from pukka.bots.levels import Bot
from pukka.extras import require
from pukka.rules.errors import RulesError, quoted
from pukka.rules.options import Rules

# Bots that only the laboratory knows, imported when first used: some load Numba or an extra.
BASELINES = {
    "ismcts": "pukka.lab.ismcts:Ismcts",
    "greedy": "pukka.lab.greedy:Greedy",
    "openspiel": "pukka.lab.spiel_bot:SpielIsmcts",
}
NAMES = (*levels.LEVELS, *BASELINES)
COMPILED = ("strong", "expert", "ismcts", "openspiel")

_NAME = rf"(?:{'|'.join(NAMES)})(?:@[\w.-]+)?"
_AFTER_COMMAND = rf"\+(?=cmd:|py:|{_NAME}$)"  # any other plus belongs to the command


@dataclass(frozen=True)
class Player:
    """A bot in Python. `make(seed=...)` must pickle, since it travels to the workers."""

    name: str
    make: Callable[..., Bot]
    compiled: bool = False  # it needs the search kernel
    learned: bool = False  # it searches with weights


@dataclass(frozen=True)
class Outsider:
    """A program that speaks the bot protocol."""

    command: str

    @property
    def name(self) -> str:
        return f"cmd:{self.command}"


Side = tuple[Player | Outsider, ...]  # one for all of the side's seats, or one for each


def read_side(
    text: str,
    rules: Rules,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Side:
    """The side that the text names. The budget goes to each bot that has none of its own."""
    levels.check_budget(seconds, iterations)
    parts = _split(text)
    if len(parts) > rules.players // rules.sides:
        raise RulesError(
            f"{quoted(text)} names partners, but with {rules.players} players a side has "
            f"{'two seats' if rules.players > rules.sides else 'one seat'}."
        )
    return tuple(_read_player(part.strip(), seconds, iterations) for part in parts)


def with_weights(sides: Sequence[Side], rules: Rules, folder: Path | None) -> list[Side]:
    """The sides, with the first that searches using the weights that were trained in the folder.

    Any other keeps the usual ones, so that the two can be compared.
    """
    if folder is None:
        return list(sides)
    from pukka.engine.networks import trained  # only now, since it loads Numba

    chosen = next((n for n, side in enumerate(sides) if any(map(_is_learned, side))), None)
    if chosen is None:
        raise RulesError("--weights is for strong or expert, and neither is playing.")
    folders = trained(rules, folder)
    side = tuple(
        replace(
            player, name=f"{player.name} with {folder}", make=partial(player.make, weights=folders)
        )
        if _is_learned(player)
        else player
        for player in sides[chosen]
    )
    return [*sides[:chosen], side, *sides[chosen + 1 :]]


def _is_learned(player: Player | Outsider) -> TypeGuard[Player]:
    return isinstance(player, Player) and player.learned


def side_name(side: Side) -> str:
    return "+".join(player.name for player in side)


def _split(text: str) -> list[str]:
    plus = _AFTER_COMMAND if text.startswith("cmd:") else r"\+"
    first, *rest = re.split(plus, text, maxsplit=1)
    return [first, *(_split(rest[0]) if rest else ())]


def _read_player(text: str, seconds: float | None, iterations: int | None) -> Player | Outsider:
    if text.startswith("cmd:"):
        if not (command := text.removeprefix("cmd:").strip()):
            raise RulesError('Write the program after cmd:, as in "cmd:python my_bot.py".')
        return Outsider(command)
    if text.startswith("py:"):
        imported.find(where := text.removeprefix("py:").strip())
        return Player(f"py:{where}", partial(imported.Imported, where))
    name, at, budget = text.lower().partition("@")
    if name not in NAMES:
        raise RulesError(
            f"There is no bot called {quoted(name)}. "
            f"Choose {', '.join(NAMES)}, cmd:COMMAND or py:MODULE:NAME."
        )
    if name == "openspiel":
        require("pyspiel", extra="openspiel")
    if at:
        seconds, iterations = _read_budget(budget)
    make = partial(_make, name, seconds=seconds, iterations=iterations)
    return Player(name + at + budget, make, name in COMPILED, name in levels.SEARCHING)


def _read_budget(text: str) -> tuple[float | None, int | None]:
    try:
        budget = (float(text[:-1]), None) if text.endswith("s") else (None, int(text))
    except ValueError:
        raise RulesError(
            f"After @ give seconds, as in 0.1s, or iterations, as in 4000, not {quoted(text)}."
        ) from None
    levels.check_budget(*budget)
    return budget


def _make(
    name: str,
    seed: int | None,
    seconds: float | None,
    iterations: int | None,
    weights: tuple[Path, ...] = (),
) -> Bot:
    if weights:
        from pukka.bots.searching import LEVELS

        searcher = LEVELS[name](seed, seconds, iterations)
        searcher.settings = replace(searcher.settings, weights=weights)
        return searcher
    maker: Callable[..., Bot] = partial(levels.bot, name)
    if name in BASELINES:
        module, _, attribute = BASELINES[name].partition(":")
        maker = getattr(import_module(module), attribute)
    return maker(seed=seed, seconds=seconds, iterations=iterations)
