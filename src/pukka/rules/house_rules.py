"""Checks the options that a table changes."""

from collections.abc import Container
from difflib import get_close_matches

from pukka.rules.errors import RulesError, either, quoted
from pukka.rules.options import Rules

ENDINGS = ("deals", "target", "lead")
COUNTS = (*ENDINGS, "baazis", "max_piles")
LARGEST = 1_000_000  # of any count or points


def check_option(preset: Rules, option: str, value: object, known: Container[str]) -> None:
    """`known` holds the options of every game."""
    if option not in preset.option_names:
        if option in known:
            raise RulesError(f"{option} is not an option of {preset.name}.")
        guess = get_close_matches(option[:40], preset.adjustable, n=1)
        advice = f"Did you mean {guess[0]}?" if guess else f"Try {either(preset.adjustable)}."
        raise RulesError(f"There is no option called {quoted(option)}. {advice}")

    default = getattr(preset, option)
    choices = dict(preset.choices, players=preset.player_counts).get(option)
    if choices:
        fits, wanted = type(value) is int and value in choices, either(choices)
        if isinstance(choices, range):
            wanted = f"a whole number from {choices[0]} to {choices[-1]}"
    elif isinstance(default, bool):
        fits, wanted = isinstance(value, bool), "true or false"
    else:
        least = 1 if option in COUNTS else 0
        fits = least <= value <= LARGEST if type(value) is int else value is None and least == 1
        wanted = f"a whole number from {least} to {LARGEST:,}"
    if not fits:
        raise RulesError(f"In {preset.name}, {option} must be {wanted}, not {quoted(value)}.")
    if option in preset.fixed_options and value != default:
        raise RulesError(f"In {preset.name}, {option} is always {str(default).lower()}.")


def ending(preset: Rules, options: dict[str, object]) -> dict[str, object]:
    """How the match ends: naming one way replaces the preset's."""
    named = {way: options[way] for way in ENDINGS if options.get(way) is not None}
    if len(named) > 1:
        raise RulesError(f"A match ends in one way, but {' and '.join(named)} were both given.")
    ways = {
        way: named.get(way) if named else options.get(way, getattr(preset, way)) for way in ENDINGS
    }
    if not any(ways.values()):
        offered = [way for way in ENDINGS if way in preset.option_names]
        raise RulesError(f"A match needs a way to end: give {either(offered)}.")
    baazis = options.get("baazis")
    if baazis and not ways["lead"]:
        raise RulesError("baazis are only counted in a match that is played to a lead.")
    return ways | {"baazis": (baazis or preset.baazis or 1) if ways["lead"] else None}
