"""Why a move is refused: a stable code, and the catalogue's English sentence for it."""

from pukka.messages import ENGLISH, area, english
from pukka.rules.cards import RANKS
from pukka.rules.errors import IllegalMoveError
from pukka.rules.options import Rules

# A sentence may name the game's {table} and {pile}, the {key} of its {value}, and its details.
REFUSALS = {
    name.removeprefix("refusal."): sentence
    for name, sentence in area(ENGLISH, "refusals").items()
    if "@" not in name
}


def refusal(rules: Rules, code: str, **details: int | str) -> IllegalMoveError:
    """The error for this code. A sentence about a key gets that card's `rank` in its details."""
    template = english(f"refusal.{code}", rules.family)
    words = {word: english(f"word.{word}", rules.family) for word in ("table", "pile")}
    if "{key}" in template:
        details["rank"] = RANKS[(int(details["value"]) - 1) % len(RANKS)]
        words["key"] = english(f"rank.{details['rank']}")
    sentence = template.format(**words, **details)
    return IllegalMoveError(
        sentence.replace(" a ace", " an ace").replace(" a 8", " an 8"), code, details
    )
