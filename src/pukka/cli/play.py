"""`pukka play`: a game against the computer, in the terminal."""

from typing import Annotated

import typer

from pukka.bots import levels
from pukka.cli.common import RulesArgument, SetOption, WeightsOption, read_rules
from pukka.cli.company import Company, seated
from pukka.cli.saved import SavedGame, unfinished
from pukka.messages import ENGLISH, languages
from pukka.rules.errors import PukkaError, quoted

_LEVELS = ", ".join(levels.LEVELS)
_LANGUAGES = ", ".join(languages())


def play(
    rules: RulesArgument,
    bot: Annotated[
        str,
        typer.Option(metavar="SIDE", help=f"The rivals: {_LEVELS}, cmd:COMMAND or py:MODULE:NAME."),
    ] = "casual",
    partner: Annotated[
        str, typer.Option(metavar="SIDE", help="Your partner, with four players.")
    ] = "expert",
    seed: Annotated[int | None, typer.Option(help="Play the same cards again.")] = None,
    settings: SetOption = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the game you left.")] = False,
    language: Annotated[
        str, typer.Option(metavar="CODE", envvar="PUKKA_LANGUAGE", help=f"One of {_LANGUAGES}.")
    ] = ENGLISH,
    weights: WeightsOption = None,
    timeout: Annotated[
        float,
        typer.Option(metavar="S", min=0.01, max=1e6, help="Longest wait for a program's move."),
    ] = 60,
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
        players = game.company.players(game.match.rules, game.seed)
    else:
        company = Company(bot, partner, str(weights.resolve()) if weights else None)
        players = company.players(chosen, seed)
        game = SavedGame.new(chosen, tuple(player.name for player in players), seed, company)
    with seated(players, game.seed, timeout) as bots:
        terminal = Terminal(game, bots, language.lower())
        if left and not resume:
            terminal.screen.tell("terminal.unfinished", "dim", command=terminal.resume_command)
        terminal.run()
