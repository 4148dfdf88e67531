"""What a table is for. It is set when the table is made, and it alone says what counts."""

from typing import Literal

# practice: the rest of a puzzle or of a reviewed deal, or the memory trainer.
# challenge: cards that other people play too, so there is no help and nobody may look on.
# passing: several people pass one phone round, so one profile holds all their seats.
Mode = Literal["solo", "family", "practice", "challenge", "passing"]


def counts(mode: Mode) -> bool:
    """Whether its matches count for Best, for Played and for the level."""
    return mode in ("solo", "family")
