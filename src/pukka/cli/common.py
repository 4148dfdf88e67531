"""What several commands read from their arguments."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from pukka.rules import record
from pukka.rules.errors import RecordError, RulesError, quoted
from pukka.rules.options import Rules
from pukka.rules.presets import PRESETS, rules_for

RulesArgument = Annotated[
    str, typer.Argument(metavar="RULES", help=f"One of {', '.join(PRESETS)}.", show_default=False)
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change a rule. May be repeated."),
]
WeightsOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Search with the weights that `train` wrote here."),
]
RecordArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A saved game, or - for standard input.")
]

LARGEST_FILE = 100_000_000  # bytes: some 80,000 deals
_WORDS = {
    **dict.fromkeys(["true", "yes", "on"], True),
    **dict.fromkeys(["false", "no", "off"], False),
    **dict.fromkeys(["none", "null"]),
}


def read_rules(name: str, settings: Iterable[str] | None) -> Rules:
    """A preset with each `--set OPTION=VALUE` applied."""
    options: dict[str, object] = {}
    for setting in settings or ():
        option, equals, text = (part.strip() for part in setting.lower().partition("="))
        if not equals:
            raise RulesError(f"Write --set as OPTION=VALUE, not {quoted(setting)}.")
        try:
            value: object = int(text)
        except ValueError:
            value = _WORDS.get(text, text)
        options[option.replace("-", "_")] = value
    return rules_for(name, **options)


def read_record(path: Path) -> record.Unchecked:
    if str(path) == "-":
        return record.decode(sys.stdin.buffer.read(LARGEST_FILE + 1), LARGEST_FILE)
    try:
        with path.open("rb") as file:
            return record.decode(file.read(LARGEST_FILE + 1), LARGEST_FILE)
    except OSError as error:
        raise RecordError(f"Cannot read {path}: {error.strerror}.") from None


def data_folder() -> Path:
    return Path(os.environ.get("PUKKA_DATA") or user_data_path("pukka", appauthor=False))
