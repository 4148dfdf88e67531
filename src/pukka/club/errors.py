"""How a call is refused. Each code has its sentence in the catalogue, under "error."."""

import logging
import traceback
from typing import Any

from pukka.messages import english
from pukka.rules.errors import PukkaError

log = logging.getLogger("pukka")


class RefusedError(PukkaError):
    """Nothing has changed."""

    def __init__(self, code: str, **details: Any) -> None:
        super().__init__(english(f"error.{code}", "program").format(**details), code, details)


def log_fault(doing: str, error: BaseException) -> None:
    """Log where a bug struck, but not its message, which could name a card or a token."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s while %s:\n%s", type(error).__name__, doing, stack)
