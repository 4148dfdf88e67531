"""What Pukka raises for a mistake in its input."""

from collections.abc import Iterable, Mapping

from pukka.rules.shapes import Details


class PukkaError(ValueError):
    """A mistake in what was given to Pukka. Nothing has changed.

    `code` names the reason, where a program may want it, and `details` holds the values that the
    sentence mentions.
    """

    def __init__(
        self, sentence: str = "", code: str = "", details: Mapping[str, int | str] | None = None
    ) -> None:
        super().__init__(sentence)
        self.code = code
        self.details: Details = dict(details or {})


class NotationError(PukkaError):
    """Text that cannot be read as a card, a move or a table."""


class RulesError(PukkaError):
    """A preset, option or position that the rules do not allow."""


class RecordError(PukkaError):
    """A game record that cannot be replayed."""


class IllegalMoveError(PukkaError):
    """A readable move that the rules refuse. It always has a `code`."""


def quoted(value: object) -> str:
    """Someone's input, made short and safe to show in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def printable(text: str) -> str:
    """Someone's text with nothing left in it that could steer a terminal."""
    joiners = "\u200c\u200d"  # Indic scripts and emoji need these
    return "".join(c if c.isprintable() or c in joiners else repr(c)[1:-1] for c in text)
