"""Terminal games on disk: one record a game, rewritten after every move."""

import json
import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from pukka.cli.common import data_folder, read_record
from pukka.rules import record as records
from pukka.rules.errors import PukkaError, RecordError
from pukka.rules.match import Match
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.shuffle import check_seed, first_dealer, seeded


@dataclass
class SavedGame:
    path: Path
    levels: tuple[str, ...]  # of the bots, from seat 1
    seed: int | None
    matches: list[Match]  # at the start, and after each move
    marks: dict[int, set[str]] = field(default_factory=dict)

    @staticmethod
    def new(rules: Rules, levels: tuple[str, ...], seed: int | None) -> "SavedGame":
        name = f"{rules.name}_{datetime.now():%Y-%m-%d_%H%M%S}_{secrets.token_hex(2)}.json"
        dealer = first_dealer(rules.players, check_seed(seed))
        start = Match.start(rules, dealer, seeded(rules.pack, seed))
        return SavedGame(_folder() / name, levels, seed, [start])

    @staticmethod
    def open(path: Path) -> "SavedGame":
        record = read_record(path)
        seed = check_seed(record.get("seed"))
        matches = list(records.replay(record, seeded(records.read_rules(record).pack, seed)))
        notes = records.read_notes(record)
        if not notes.names:
            raise RecordError(f"{path} does not say who was playing.")
        levels = tuple(name.removesuffix(records.BOT) for name in notes.names[1:])
        marks = {deal: set(marks) for deal, marks in notes.marks.items() if marks}
        return SavedGame(path, levels, seed, matches, marks)

    @property
    def match(self) -> Match:
        return self.matches[-1]

    @property
    def names(self) -> tuple[str, ...]:
        return "You", *(level + records.BOT for level in self.levels)

    def play(self, move: Move) -> None:
        self.matches.append(self.match.play(move, seeded(self.match.rules.pack, self.seed)))

    def undo(self, seat: int) -> bool:
        """Go back to the seat's last turn in this deal, if it has had one."""
        seats = [mover for mover, _ in self.match.deal.moves]
        if seat not in seats:
            return False
        del self.matches[-1 - seats[::-1].index(seat) :]
        self.mark("undone")
        return True

    def mark(self, mark: str) -> None:
        self.marks.setdefault(self.match.deal_number, set()).add(mark)

    def save(self) -> None:
        record = {
            **records.write(self.match, records.Notes(self.names, self.marks)),
            "seed": self.seed,
            "final_scores": self.match.standing.scores if self.match.over else None,
        }
        draft = self.path.with_suffix(".new")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                json.dump(record, file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)  # all or nothing, whenever the program is stopped
        except OSError as error:
            raise PukkaError(f"Cannot save the game in {self.path}: {error.strerror}.") from None

    def best(self) -> int | None:
        """The best earlier round by these rules against these bots, unaided and unseeded."""
        rounds = [
            record["final_scores"][0]
            for path, record in _records(self.match.rules.name)
            if path != self.path
            and record.get("final_scores")
            and (records.read_rules(record), record["names"])
            == (self.match.rules, list(self.names))
            and record["seed"] is None
            and not any(deal["marks"] for deal in record["deals"])
        ]
        return max(rounds, default=None)


def unfinished(preset: str) -> Path | None:
    """The game of this preset that was most recently left."""
    paths = [path for path, record in _records(preset) if not record.get("final_scores")]
    return max(paths, key=lambda path: path.stat().st_mtime_ns, default=None)


def _records(preset: str) -> Iterator[tuple[Path, Any]]:
    for path in _folder().glob(f"{preset}_*.json"):
        with suppress(RecordError):  # one damaged file must not stop every other game
            record = read_record(path)
            records.read_rules(record)
            yield path, record


def _folder() -> Path:
    return data_folder() / "terminal"
