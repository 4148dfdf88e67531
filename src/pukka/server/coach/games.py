"""The one way to a game under review. It holds finished deals only, and none of a challenge that
the caller has yet to play."""

import asyncio
import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pukka.coach.challenges import fingerprint
from pukka.coach.review import Moment, levels_of, moments
from pukka.rules.errors import RecordError
from pukka.rules.options import Rules
from pukka.rules.record import Notes, read_notes, read_rules, write
from pukka.server.visits import Visit
from pukka.store import challenges, coaching
from pukka.store.coaching import Source
from pukka.tables import outcomes
from pukka.tables.errors import TableError
from pukka.tables.keys import hashed
from pukka.tables.state import State

MOST_DEALS = 100  # in an upload
JOINERS = "\u200c\u200d"  # unprintable, but part of Indic names


@dataclass(frozen=True)
class Game:
    record: dict[str, Any]
    rules: Rules
    deals: list[list[Moment]]
    levels: list[str | None]
    names: tuple[str, ...]

    @property
    def seats(self) -> list[dict[str, str | None]]:
        names = self.names or ("",) * self.rules.players
        pairs = zip(names, self.levels, strict=True)
        return [{"name": None if level else name or None, "bot": level} for name, level in pairs]

    def deal(self, number: int) -> list[Moment]:
        if not 1 <= number <= len(self.deals):
            raise TableError("no_deal")
        return self.deals[number - 1]

    def moment(self, deal: int, number: int) -> Moment:
        if not 1 <= number <= len(self.deal(deal)):
            raise TableError("no_deal")
        return self.deal(deal)[number - 1]

    def check_seat(self, seat: int) -> None:
        if seat >= self.rules.players:
            raise TableError("no_seat")


def game_id(source: str) -> str:
    """A link to a review must not give away the table, at which anyone with its id may sit."""
    return hashed(f"game:{source}")[:24]


def at_table(table_id: str, match: int) -> Source:
    return Source(game_id(f"{table_id}:{match}"), table_id, match)


def uploaded(record: dict[str, Any]) -> Source:
    """The record's finished deals, with nothing but the fields that Pukka reads."""
    if isinstance(record.get("deals"), list) and len(record["deals"]) > MOST_DEALS:
        raise RecordError(f"A record for review holds at most {MOST_DEALS} deals.")
    deals = [deal for deal in moments(record) if deal[-1].after.over]
    if not deals:
        raise TableError("no_deal")
    names = tuple(map(_legible, read_notes(record).names))
    kept = write(deals[-1][-1].following, Notes(names))
    return Source(game_id(json.dumps(kept)), record=dict(kept))


async def load(visit: Visit, game: str) -> tuple[Game, State | None]:
    """The game, and its table if it has one."""
    source = await visit.database.read(coaching.find_game, game)
    if source is None:
        raise TableError("no_game")
    state = None
    if source.table_id is not None:
        table = await visit.hall.find(source.table_id, visit.caller.address)
        state = await table.match_state(source.match or 1)
    record = json.dumps(outcomes.record(state) if state else source.record)
    loaded = await asyncio.to_thread(_replayed, record)
    if state is None or state.seat_of(visit.caller) is None:
        profile = visit.caller.profile.id if visit.caller.profile else None
        decks = [fingerprint(deal[0].match.deal.deck) for deal in loaded.deals]
        if unplayed := await visit.database.read(challenges.unplayed, profile, decks):
            raise TableError("play_it_first", challenge=unplayed)
    return loaded, state


def _legible(name: str) -> str:
    return "".join(c for c in name if c.isprintable() or c in JOINERS)


@lru_cache(maxsize=16)
def _replayed(text: str) -> Game:
    record = json.loads(text)
    if not record["deals"]:
        raise TableError("no_deal")
    names = read_notes(record).names
    return Game(record, read_rules(record), moments(record), levels_of(record), names)
