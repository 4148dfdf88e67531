"""Positions from self-play in which one move is plainly best."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from pukka.rules.match import Match
from pukka.rules.notation import read_cards, read_move
from pukka.rules.presets import PRESETS


@dataclass(frozen=True)
class Puzzle:
    id: str  # from its cards, so that what a player has solved survives a new collection
    rules: str
    dealer: int
    deck: str
    moves: list[str]  # those that led here
    line: list[str]  # the answer, and in an ending, best play to the end
    gap: float  # the least by which the answer beats another move: in an ending, in any deal
    level: str  # the weakest bot that finds the answer

    @property
    def is_ending(self) -> bool:
        """If so, the answer is best however the unseen cards lie, and not just on average."""
        return len(self.line) > 1

    @cached_property
    def match(self) -> Match:
        deck = read_cards(self.deck)
        match = Match.start(PRESETS[self.rules], self.dealer, lambda *_: deck)
        for move in self.moves:
            match = match.play(read_move(move), lambda *_: deck)
        return match


@cache
def collection() -> dict[str, Puzzle]:
    """The puzzles by id, each preset's easiest first."""
    entries = json.loads(files("pukka.coach").joinpath("puzzles.json").read_bytes())
    return {entry["id"]: Puzzle(**entry) for entry in entries}
