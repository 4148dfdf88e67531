"""Puts a cause into facts: how it comes about on the table, and what then follows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pukka.coach.answers import Fact, Habit
from pukka.coach.causes import percent, shows
from pukka.coach.facts import fact, is_safe, pile_merits, table_after
from pukka.rules.moves import Move
from pukka.rules.view import View

if TYPE_CHECKING:
    from pukka.engine.accounts import Accounts, Gap

BETTER, WORSE = 0, 1
NOW, REPLY = 0, 1  # turns
LIKELY = 0.2  # a play that is less likely is not mentioned
RARE = 0.05


@dataclass(frozen=True)
class Telling:
    habit: Habit
    merits: list[Fact] = field(default_factory=list)  # what the better move does on the table
    drawbacks: list[Fact] = field(default_factory=list)  # and the worse
    gains: list[Fact] = field(default_factory=list)  # what follows from the better move
    losses: list[Fact] = field(default_factory=list)  # the same, said of the worse


@dataclass(frozen=True)
class Pair:
    """Two moves in one position, and the accounts of what follows from them."""

    view: View
    better: Move
    worse: Move
    accounts: "Accounts"

    @property
    def our_next_turns(self) -> list[int]:
        """The partner's, if there is one, and the mover's own."""
        return sorted({self.view.rules.sides, self.view.rules.players})

    def plays(self, after: int, turn: int, wanted: Callable[[Move], bool]) -> dict[Move, float]:
        return {m: chance for m, chance in self.accounts.plays(after, turn).items() if wanted(m)}

    def about_piles(self) -> Telling | None:
        """The better move builds, or leaves standing a pile that the worse one takes."""
        view, worse = self.view, self.worse
        if built := pile_merits(view, self.better, worse):
            return Telling("piles", built)
        for pile in table_after(view, self.better).piles:
            if pile in view.table.piles and worse.kind == "take" and pile.cards[0] in worse.cards:
                safe = is_safe(view, self.better, pile.cards[0])
                waits = fact("pile_waits" if safe else "pile_stands", value=pile.value)
                return Telling("piles", [waits], [fact("hurries", value=pile.value)])
        return None


def span(gap: "Gap") -> dict[str, int]:
    """The two chances, for a sentence that goes from one to the other."""
    low, high = sorted(map(percent, (gap.better, gap.worse)))
    return {"low": low, "high": high}


def rises(gap: "Gap") -> bool:
    """Whether the better move plainly makes this more likely."""
    return gap.size > 0 and shows(gap)


def falls(gap: "Gap") -> bool:
    return gap.size < 0 and shows(gap)
