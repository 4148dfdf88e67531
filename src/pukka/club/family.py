"""Calls for a table of several people: its invitation, its settings, its talk and its ledger."""

import re
from collections import defaultdict
from dataclasses import asdict
from typing import Annotated, TypedDict, Unpack

from annotated_types import Len

from pukka.club.callers import Caller, Link
from pukka.club.club import Club, Receipt
from pukka.club.errors import RefusedError
from pukka.club.inputs import Word, bad_request, plain
from pukka.club.opening import SettingsChange, changed
from pukka.club.rows import Entry, Sitter
from pukka.club.table import seat_news
from pukka.club.table.events import Event, Finished, Reaction, Said, SettingsChanged, event_in
from pukka.club.table.showing import ShownEvent, show_event
from pukka.club.table.state import State

CHAT_LINES = 50
LONGEST_CHAT = 200


class Chat(TypedDict):
    lines: list[ShownEvent]
    notices: list[seat_news.SeatNews]


class LedgerLine(TypedDict):
    match: int
    seats: list[Sitter]
    scores: list[int]  # by side, like `baazis` and `sweeps`
    winner: int | None
    baazis: list[int]
    sweeps: list[int]
    deals: int
    finished: float


class SideTotals(TypedDict):
    matches: int
    wins: list[int]
    baazis: list[int]
    sweeps: list[int]


class Tally(TypedDict):
    players: list[Sitter]
    matches: int
    wins: int
    baazis: int
    sweeps: int


class Ledger(TypedDict):
    matches: list[LedgerLine]
    totals: SideTotals  # by side, whoever sat there
    people: list[Tally]  # the most wins first
    partnerships: list[Tally]


async def invite(club: Club, caller: Caller, table_id: str) -> Link:
    await club.table(caller, table_id)
    return caller.link_to(f"/t/{table_id}")


async def make_link(club: Club, caller: Caller, path: Annotated[str, Len(1, 1500)]) -> Link:
    """A link to a screen that other devices can open, if any can. The path may be a secret."""
    if not re.fullmatch("/[!-~]*", path):
        raise bad_request("path", "it must start with / and be printable ASCII")
    return caller.link_to(path)


async def change_settings(
    club: Club, caller: Caller, table_id: str, **changes: Unpack[SettingsChange]
) -> Receipt:
    """The host may. Only the fields that are sent count."""

    def grant(state: State) -> list[Event]:
        state.check_host(caller)
        if state.mode == "challenge":
            raise RefusedError("contest")
        settings = changed(state.settings, changes)
        return [] if settings == state.settings else [SettingsChanged(**asdict(settings))]

    return await club.act(caller, table_id, grant)


async def say(
    club: Club,
    caller: Caller,
    table_id: str,
    text: Annotated[str, Len(1, LONGEST_CHAT)] | None = None,
    reaction: Reaction | None = None,
    id: Word | None = None,
) -> Receipt:
    """This seat's last line again is a repeat, unless it has another `id` or play has moved on."""
    if (text is None) == (reaction is None):
        raise bad_request("body", "send either text or a reaction")
    text = text and plain(text, "text")

    def grant(state: State) -> list[Event]:
        seat = state.seated(caller)
        key = plain(id, "id") if id else str(state.turn)
        line = Said(seat, state.seats[seat].name, text, reaction, key)
        return [] if line == state.said.get(seat) else [line]

    return await club.act(caller, table_id, grant)


async def read_chat(club: Club, caller: Caller, table_id: str) -> Chat:
    await club.table(caller, table_id)
    said = await club.storage.find(
        Entry, table_id=table_id, kind=Said.kind, latest="n", limit=CHAT_LINES
    )
    return {
        "lines": [show_event(event_in(entry), entry.n, entry.at) for entry in reversed(said)],
        "notices": await seat_news.read(club.hall.log, table_id, caller),
    }


async def read_ledger(club: Club, caller: Caller, table_id: str) -> Ledger:
    sides = range((await club.table(caller, table_id)).state.rules.sides)
    entries = await club.storage.find(Entry, table_id=table_id, kind=Finished.kind)
    lines = [_line(end, e.at) for e in entries if isinstance(end := event_in(e), Finished)]
    teams = [(line, side, line["seats"][side :: len(sides)]) for line in lines for side in sides]
    people = [(line, side, [one]) for line, side, team in teams for one in team if one["name"]]
    return {
        "matches": lines,
        "totals": {
            "matches": len(lines),
            "wins": [sum(line["winner"] == side for line in lines) for side in sides],
            "baazis": [sum(line["baazis"][side] for line in lines) for side in sides],
            "sweeps": [sum(line["sweeps"][side] for line in lines) for side in sides],
        },
        "people": _tallies(people),
        "partnerships": _tallies([each for each in teams if len(each[2]) > 1]),
    }


def _line(end: Finished, at: float) -> LedgerLine:
    return {
        "match": end.match,
        "seats": list(end.seats),
        "scores": list(end.scores),
        "winner": end.winner,
        "baazis": list(end.baazis),
        "sweeps": list(end.sweeps),
        "deals": end.deals,
        "finished": at,
    }


def _tallies(turnouts: list[tuple[LedgerLine, int, list[Sitter]]]) -> list[Tally]:
    """Add up each set of players' matches, on whichever side they played them."""
    played: dict[tuple[tuple[str, str], ...], list[tuple[LedgerLine, int]]] = defaultdict(list)
    for line, side, team in turnouts:
        who = sorted((one["bot"] or "", one["name"] or "") for one in team)
        played[tuple(who)].append((line, side))
    tallies: list[Tally] = [
        {
            "players": [{"name": name or None, "bot": bot or None} for bot, name in who],
            "matches": len(lines),
            "wins": sum(line["winner"] == side for line, side in lines),
            "baazis": sum(line["baazis"][side] for line, side in lines),
            "sweeps": sum(line["sweeps"][side] for line, side in lines),
        }
        for who, lines in played.items()
    ]
    return sorted(tallies, key=lambda tally: -tally["wins"])
