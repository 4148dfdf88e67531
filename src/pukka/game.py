"""The game that a program holds and plays on."""

from collections import deque
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from pukka.rules import record as records
from pukka.rules.cards import Cards, names
from pukka.rules.errors import RecordError, RulesError, quoted
from pukka.rules.match import Match
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.presets import rules_for
from pukka.rules.shapes import RecordData
from pukka.rules.shuffle import check_seed, first_dealer, seeded
from pukka.rules.view import View


@dataclass(frozen=True)
class FinishedDeal:
    dealer: int
    points: list[int]  # by side


class Game:
    """A match of a preset, with any options changed by name.

    The same `seed` gives the same first dealer and shuffles. `decks` are card orders to use
    first, one a shuffle, and `dealer` is the seat that deals first.
    """

    def __init__(
        self,
        rules: str,
        *,
        seed: int | None = None,
        decks: Iterable[str | Sequence[str]] = (),
        dealer: int | None = None,
        **options: object,
    ) -> None:
        chosen = rules_for(rules, **options)
        self._prepare(chosen, seed, decks)
        if dealer is None:
            dealer = first_dealer(chosen.players, seed)
        self._match = Match.start(chosen, dealer, self._shuffle)
        self._notes = records.Notes()

    @classmethod
    def from_record(cls, record: records.Unchecked) -> "Game":
        """Replay a record, checking every move. Raises RecordError."""
        game = cls.__new__(cls)
        rules = records.read_rules(record)
        with records.located("The record"):
            game._prepare(rules, record.get("seed"), record.get("decks"))
        (game._match,) = deque(records.replay(record, game._shuffle), maxlen=1)
        game._notes = records.read_notes(record)
        return game

    @classmethod
    def from_view(cls, view: View, *, seed: int | None = None) -> "Game":
        """A game that agrees with all that a view from play knows, its unseen cards at random."""
        from pukka.engine.imagining import imagined  # loading the engine takes a second

        if not isinstance(view, View):
            raise RulesError(f"Expected a view, not {quoted(view)}.")
        game = cls.__new__(cls)
        game._prepare(view.rules, seed, ())
        game._match = Match.joined(view, imagined(view, Random(seed)))
        game._notes = records.Notes()
        return game

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is; None once the game is over."""
        return self._match.to_move

    @property
    def scores(self) -> list[int]:
        """Running totals, by side."""
        return list(self._match.standing.scores)

    @property
    def baazis(self) -> list[int]:
        """Baazis won, by side."""
        return list(self._match.standing.baazis)

    @property
    def winner(self) -> int | None:
        """The side that won; None if the game is unfinished or drawn."""
        return self._match.standing.winner

    @property
    def deals(self) -> list[FinishedDeal]:
        return [FinishedDeal(deal.dealer, deal.points) for deal in self._match.deals]

    def view(self, seat: int | None) -> View:
        """All that this seat may know, or with None, an onlooker."""
        return self._match.view(seat)

    def play(self, move: Move | str) -> Move:
        """Make a move for the seat whose turn it is, and return it in its full form."""
        move = self.view(self.to_move).check(move)
        self._match = self._match.play(move, self._shuffle)
        return move

    def record(self) -> RecordData:
        """The whole game as JSON-ready data. It is private: it shows the deal in play."""
        if self._match.missed:
            raise RecordError("This game comes from a view, which does not hold the earlier deals.")
        record = deepcopy(records.write(self._match, self._notes))
        if self._seed is not None:
            record["seed"] = self._seed
        if self._decks:
            record["decks"] = [names(deck) for deck in self._decks]
        return record

    def _prepare(self, rules: Rules, seed: object, decks: object) -> None:
        if decks is not None and (isinstance(decks, str) or not isinstance(decks, Iterable)):
            raise RulesError(f"decks is a list of decks, not {quoted(decks)}.")
        self._pack, self._seed = rules.pack, check_seed(seed)
        self._decks = tuple(records.read_deck(rules, deck) for deck in decks or ())

    def _shuffle(self, deal: int, attempt: int) -> Cards:
        if self._decks:
            deck, self._decks = self._decks[0], self._decks[1:]  # a copy of the game keeps its own
            return deck
        return seeded(self._pack, self._seed)(deal, attempt)

    def __repr__(self) -> str:
        return f"<Game {self._match.rules.name} deal={self._match.deal_number} {self.scores}>"
