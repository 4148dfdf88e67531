"""A folder with each deal of a match as a record."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pukka.lab.arena import Arena, Pair
from pukka.rules.errors import RecordError


class Archive:
    def __init__(self, folder: Path, match: Arena) -> None:
        self._folder, self._stem = folder, f"{match.rules.name}_{match.seed}"
        with self._writing():
            folder.mkdir(parents=True, exist_ok=True)

    def keep(self, number: int, pair: Pair) -> Pair:
        """Write the deals of this pair, numbered from 1. Returns it without their records."""
        with self._writing():
            for letter, deal in zip("abc", pair, strict=False):
                path = self._folder / f"{self._stem}_{number:04}{letter}.json"
                path.write_text(json.dumps(deal.record), encoding="utf-8")
        return tuple(replace(deal, record=None) for deal in pair)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise RecordError(
                f"Cannot write records in {self._folder}: {error.strerror}."
            ) from None
