"""Deals that several people play apart: the same cards and seat, against the same bots."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from hashlib import sha256
from itertools import count
from typing import Any

from pukka.bots.levels import bot
from pukka.coach.answers import Streak
from pukka.rules import record as records
from pukka.rules.cards import Cards, spelled
from pukka.rules.match import Match
from pukka.rules.options import Rules
from pukka.rules.presets import PRESETS, one_deal
from pukka.rules.shuffle import first_dealer, seeded

SEAT = 0
DAILY_LEVEL = "strong"
PLAYOUTS = 4000  # a move: a count and not a time, so that every attempt meets the same bots
EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=14), timedelta(hours=12)
DAYS_OPEN = timedelta(days=31)
_DAILY = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})-([a-z0-9-]+)")


@dataclass(frozen=True)
class SharedDeal:
    rules: Rules
    level: str
    secret: str = field(repr=False)

    @property
    def dealer(self) -> int:
        return first_dealer(self.rules.players, self.secret)

    @property
    def bot_seed(self) -> int:
        return int.from_bytes(sha256(f"{self.secret}:bots".encode()).digest()[:7])

    @property
    def start(self) -> Match:
        return Match.start(self.rules, self.dealer, seeded(self.rules.pack, self.secret))

    def expert_attempt(self) -> tuple[list[int], dict[str, Any]]:
        """The scores and the record, with the expert in the challenger's seat."""
        levels = ["expert", *[self.level] * (self.rules.players - 1)]
        bots = [bot(level, seed=self.bot_seed, iterations=PLAYOUTS) for level in levels]
        match, shuffles = self.start, seeded(self.rules.pack, self.secret)
        while (seat := match.to_move) is not None:
            match = match.play(bots[seat].choose(match.view(seat)), shuffles)
        notes = records.Notes(tuple(level + records.BOT for level in levels))
        return list(match.standing.scores), dict(records.write(match, notes))


def daily(challenge: str) -> tuple[date, Rules] | None:
    """The day and game of an id such as 2027-01-31-seep."""
    found = _DAILY.fullmatch(challenge)
    try:
        return (date.fromisoformat(found[1]), one_deal(PRESETS[found[2]])) if found else None
    except (ValueError, KeyError):
        return None


def is_open(day: date, now: datetime) -> bool:
    """Whether the day has when somewhere on earth, and not too long ago. `now` is in UTC."""
    return (now - DAYS_OPEN).date() <= day <= (now + EARLIEST_ZONE).date()


def streak(played: Iterable[tuple[str, datetime]]) -> Streak | None:
    """The latest run of days, from the id of each challenge played out and when that was."""
    dailies = ((found[0], when) for challenge, when in played if (found := daily(challenge)))
    # A deal counts if its day had not yet ended everywhere.
    days = {day for day, when in dailies if (when - LATEST_ZONE).date() <= day}
    if not days:
        return None
    last = max(days)
    length = next(back for back in count() if last - timedelta(days=back) not in days)
    return {"days": length, "last": last.isoformat()}


def fingerprint(deck: Cards) -> str:
    return sha256(spelled(deck).encode()).hexdigest()
