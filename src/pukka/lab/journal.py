"""A match on disk, so that it can go on: a line of settings, then a JSON line for each pair."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, astuple
from math import isfinite
from pathlib import Path
from typing import NotRequired, TypedDict, cast

from pukka.lab.arena import Effort, Outcome, Pair
from pukka.lab.reports import MatchSettings
from pukka.rules.errors import RecordError, quoted

FORMAT = 1


class _SavedEffort(TypedDict):
    moves: int
    seconds: float
    iterations: int


class _SavedDeal(TypedDict):
    points: list[int]
    a: _SavedEffort
    b: _SavedEffort
    luck: NotRequired[float]


class _SavedPair(TypedDict):
    pair: int
    deals: list[_SavedDeal]


class Journal:
    """The file at this path, which need not exist yet. Reading it changes nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings: Mapping[str, object] = {}
        self.pairs: list[Pair] = []
        with self._explained():
            if path.exists() and not path.is_file():
                raise RecordError(f"Cannot use {path}: it is not a file.")
            text = path.read_bytes() if path.exists() else b""
        # What follows the last newline was cut short by a crash, and is played again.
        self._whole = text.rfind(b"\n") + 1
        for number, line in enumerate(text[: self._whole or None].splitlines(), 1):
            try:
                (self._read_pair if self.settings else self._read_settings)(json.loads(line))
            except (ValueError, TypeError, KeyError, RecursionError):
                fault = f"is damaged at line {number}" if number > 1 else "is not a saved match"
                raise RecordError(f"{path} {fault}.") from None
        if self.settings.get("format", FORMAT) != FORMAT:
            raise RecordError(f"{path} was saved by a later release of Pukka.")

    @property
    def seed(self) -> int | None:
        """That of the pairs already played, if any."""
        return cast(int, self.settings["seed"]) if self.pairs else None

    def begin(self, settings: MatchSettings) -> None:
        """Get ready to add pairs, refusing a file that holds some other match."""
        if self.pairs:
            self._compare(self.settings, settings)
            with self._explained():
                os.truncate(self.path, self._whole)
        else:
            self.settings = {"arena": "pukka", "format": FORMAT, **settings}
            self._write(self.settings, "wb")

    def add(self, pair: Pair) -> None:
        deals = [{k: v for k, v in asdict(deal).items() if k != "record"} for deal in pair]
        self._write({"pair": len(self.pairs), "deals": deals}, "ab")
        self.pairs.append(pair)

    def _compare(self, saved: Mapping[str, object], given: Mapping[str, object]) -> None:
        for key in filter(saved.__contains__, given):  # an older file lacks newer options
            old, new = saved[key], given[key]
            if isinstance(old, dict) and isinstance(new, dict):
                self._compare(old, new)
            elif old != new:
                raise RecordError(
                    f"{self.path} holds another match: its {key} is {quoted(old)}, "
                    f"not {quoted(new)}."
                )

    def _read_settings(self, entry: Mapping[str, object]) -> None:
        if entry["arena"] != "pukka" or type(entry["seed"]) is not int:
            raise ValueError
        self.settings = entry

    def _read_pair(self, entry: _SavedPair) -> None:
        # A lower number is a repeat, left by two runs that shared the file.
        if self.settings["format"] == FORMAT and entry["pair"] >= len(self.pairs):
            if entry["pair"] != len(self.pairs) or len(entry["deals"]) < 2:
                raise ValueError
            self.pairs.append(tuple(map(_outcome, entry["deals"])))

    def _write(self, entry: Mapping[str, object], mode: str) -> None:
        with self._explained(), self.path.open(mode) as file:
            file.write(json.dumps(entry).encode() + b"\n")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise RecordError(f"Cannot use {self.path}: {error.strerror}.") from None


def _outcome(deal: _SavedDeal) -> Outcome:
    efforts = Effort(**deal["a"]), Effort(**deal["b"])
    outcome = Outcome(tuple(deal["points"]), *efforts, deal.get("luck", 0.0))
    numbers = *outcome.points, *astuple(outcome.a), *astuple(outcome.b), outcome.luck
    if not all(map(isfinite, numbers)) or len(outcome.points) < 2:
        raise ValueError
    if min(outcome.a.moves, outcome.b.moves) < 1:
        raise ValueError
    return outcome
