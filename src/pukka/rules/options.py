"""The rules of one table, as data for the referee and the search kernel to read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pukka.rules.cards import ACE, PACK, Card, Cards
from pukka.rules.prizes import Prize
from pukka.rules.shapes import Options

Family = Literal["cassino", "seep", "scopa"]

HIGH_ACE = 14
FLOOR_SIZE = 4
TYPICAL_SWEEPER = 10  # the value of a card that sweeps, for rough reckoning


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A preset with its options. Make one with `presets.rules_for`."""

    name: str
    title: str
    family: Family  # chooses the players' words, never a rule
    option_names: tuple[str, ...]  # the options that mean something in this game
    fixed_options: tuple[str, ...] = ()  # those of them that a table may not change
    player_counts: tuple[int, ...]
    choices: tuple[tuple[str, Sequence[int]], ...] = ()  # options that take only these values

    # Options. docs/rules.md explains each.
    players: int
    deals: int | None = None
    target: int | None = None
    lead: int | None = None
    baazis: int | None = None
    face_takes_one: bool = False
    multiple_builds: bool = False
    raising: bool = False
    raise_own: bool = True
    loose_in_raises: bool = False
    last_builder_owns: bool = False
    take_before_trail: bool = False
    throw_last_resort: bool = False
    nine_is_enough: bool = False
    sweep_points: int = 0
    first_sweep_points: int | None = None  # None: as sweep_points
    last_sweep_points: int | None = None
    piles_in_sums: bool = False
    max_piles: int | None = None
    most_cards_points: int = 0
    most_spades_points: int = 0
    big_cassino_points: int = 0
    little_cassino_points: int = 0

    # Traits, which the preset settles.
    pack: Cards = PACK
    values: tuple[int, ...]  # by rank; 0 for a card that has no value
    high_ace: bool = False  # an ace may take, and be the key, as 14
    pile_values: range = range(0)
    calls: bool = False
    leave_nothing: bool = False  # takes and builds gather everything of their value
    owner_may_trail: bool = True
    single_take: bool = False  # one equal card if there is one, otherwise one group
    kings_redeal: bool = False  # three kings face up void the deal
    never_face_up: Cards = ()  # any of these among the first four face up voids the deal
    first_hand: int = 4
    hand_size: int = 4
    clockwise: bool = False
    scoring: Callable[["Rules"], tuple[Prize, ...]]  # the prizes, given the options
    sweep_scores_card: bool = False  # a sweep scores the value of the card played
    baazi_minimum: int = 0  # a side that scores less in a deal loses a baazi

    def __hash__(self) -> int:
        # Every cache of positions hashes its rules, and would feel fifty fields.
        return hash((self.name, self.players, self.target, self.sweep_points))

    @property
    def options(self) -> Options:
        return {name: getattr(self, name) for name in self.option_names}

    @property
    def adjustable(self) -> tuple[str, ...]:
        """The options that a table may change."""
        return tuple(name for name in self.option_names if name not in self.fixed_options)

    @property
    def sides(self) -> int:
        return 2 if self.players == 4 else self.players

    def side(self, seat: int) -> int:
        return seat % self.sides

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players

    def value(self, card: Card) -> int:
        """What the card counts in a sum; 0 if it joins none."""
        return self.values[card // 4 + 1]

    def taking_values(self, card: Card) -> tuple[int, ...]:
        """The values that the card takes, and is the key to."""
        if self.high_ace and card.rank == ACE:
            return 1, HIGH_ACE
        return (value,) if (value := self.value(card)) else ()

    def sweep_value(self, card: Card, *, first: bool = False, last: bool = False) -> int:
        """What a sweep by this card scores, given whether it is the deal's first or last play."""
        if self.sweep_scores_card:
            return self.value(card)
        special = self.first_sweep_points if first else self.last_sweep_points if last else None
        return self.sweep_points if special is None else special

    @property
    def typical_sweep(self) -> int:
        """About what a sweep scores in the middle of a deal, whichever card makes it."""
        return TYPICAL_SWEEPER if self.sweep_scores_card else self.sweep_points

    @property
    def sweeps_score(self) -> bool:
        return bool(self.typical_sweep or self.first_sweep_points or self.last_sweep_points)

    @cached_property
    def prizes(self) -> tuple[Prize, ...]:
        """All that cards can score, in the order of the score sheet."""
        return tuple(prize for prize in self.scoring(self) if prize.points)

    @cached_property
    def races(self) -> tuple[Prize, ...]:
        """The prizes that one side wins whole, by doing better than the others."""
        return tuple(prize for prize in self.prizes if prize.kind in ("most", "best"))

    @cached_property
    def card_points(self) -> tuple[int, ...]:
        """What each card scores by itself, indexed by card."""
        singly = [prize.values for prize in self.prizes if prize.kind == "each"]
        return tuple(sum(values.get(card, 0) for values in singly) for card in PACK)

    @cached_property
    def deal_points(self) -> int:
        """What a deal shares out, apart from sweeps and any bonus for winning it all."""
        return sum(self.card_points) + sum(race.points for race in self.races)

    @cached_property
    def raced_suit(self) -> str | None:
        """The suit of which it pays to take most."""
        return next((race.suit for race in self.races if race.suit), None)

    @property
    def counted_suit(self) -> str:
        """The suit that a careful player keeps count of."""
        return self.raced_suit or "S"
