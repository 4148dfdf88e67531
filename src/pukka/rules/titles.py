"""Finds a game by any name that it is shown under, in any case, spacing or language."""

import re
import unicodedata
from functools import cache

from pukka.messages import catalogue, languages

_SPELLINGS = {"casino": "cassino", "sweep": "seep", "bazi": "baazi", "to": ""}


def preset_titled(typed: str, presets: tuple[str, ...]) -> str | None:
    return _titles(presets).get(_squeezed(typed))


@cache
def _titles(presets: tuple[str, ...]) -> dict[str, str]:
    """A title that several share, such as a plain "Seep", is the first one's."""
    titles = {_squeezed(name): name for name in presets}
    for messages in map(catalogue, languages()):
        for name in presets:
            for title in messages[f"preset.{name}"], messages[f"game.{name}"]:
                titles.setdefault(_squeezed(title), name)
    return titles


def _squeezed(name: str) -> str:
    name = re.sub(r"[\s_\u2010-\u2015-]", "", unicodedata.normalize("NFKC", name).casefold())
    for other, ours in _SPELLINGS.items():
        name = name.replace(other, ours)
    return name
