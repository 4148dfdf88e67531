"""`pukka play`: a game against the computer, in the terminal."""

from typing import Annotated

import typer

from pukka.bots import levels
from pukka.cli.common import RulesArgument, SetOption, read_rules
from pukka.cli.saved import SavedGame, unfinished
from pukka.messages import ENGLISH, languages
from pukka.rules.errors import PukkaError, quoted

_LEVELS = ", ".join(levels.LEVELS)
_LANGUAGES = ", ".join(languages())


def play(
    rules: RulesArgument,
    bot: Annotated[str, typer.Option(metavar="NAME", help=f"The rivals: {_LEVELS}.")] = "casual",
    partner: Annotated[
        str, typer.Option(metavar="NAME", help="Your partner, with four players.")
    ] = "expert",
    seed: Annotated[int | None, typer.Option(help="Play the same cards again.")] = None,
    settings: SetOption = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the game you left.")] = False,
    language: Annotated[
        str, typer.Option(metavar="CODE", envvar="PUKKA_LANGUAGE", help=f"One of {_LANGUAGES}.")
    ] = ENGLISH,
) -> None:
    """Play against the computer in the terminal."""
    from pukka.cli.terminal import Terminal

    if language.lower() not in languages():
        raise PukkaError(f"There is no language {quoted(language)}. Choose one of {_LANGUAGES}.")
    chosen = read_rules(rules, settings)
    left = unfinished(chosen.name)
    if resume and not left:
        raise PukkaError(f"There is no unfinished game of {chosen.name} to resume.")
    if resume and left:
        game = SavedGame.open(left)
    else:
        others = [partner if chosen.side(seat) == 0 else bot for seat in range(1, chosen.players)]
        game = SavedGame.new(chosen, tuple(map(str.lower, others)), seed)
    terminal = Terminal(game, language.lower())
    if left and not resume:
        terminal.screen.tell("terminal.unfinished", "dim", command=terminal.resume_command)
    terminal.run()
