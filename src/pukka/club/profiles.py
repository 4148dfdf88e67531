"""A person's anonymous profile: their tables, Bests, history and rules cards."""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from pukka.club import best
from pukka.club.best import BestLine
from pukka.club.callers import CODE_SECONDS, Caller, Person, hashed, hashed_code, new_code
from pukka.club.club import Club
from pukka.club.errors import RefusedError
from pukka.club.inputs import LARGEST_COUNT, Count, HouseRules, Name, Word, bad_request, plain
from pukka.club.modes import Mode
from pukka.club.returning import CodeLink
from pukka.club.rows import (
    Device,
    Head,
    MatchResult,
    Member,
    Outcome,
    Profile,
    RulesCard,
    TableSummary,
)
from pukka.club.storage import Add, ConflictError, Drop, Update
from pukka.rules.presets import rules_for
from pukka.rules.shapes import Options

MOST_CARDS = 30
LISTED_GAMES = 50  # against bots; family tables are all listed
HISTORY_PAGE = 100


class ListedTable(TableSummary):
    id: str
    seat: int | None
    your_turn: bool
    updated: float


class ShownCard(TypedDict):
    id: int
    name: str
    rules: str
    options: Options


class ShownProfile(TypedDict):
    name: str | None
    face: str | None
    tables: list[ListedTable]  # unfinished games against bots and family tables, the latest first
    bests: list[BestLine]  # the latest first
    levels: dict[str, str]  # by family of games, one above the best level beaten
    cards: list[ShownCard]


class PastMatch(TypedDict):
    id: int
    table: str
    match: int
    seat: int
    mode: Mode
    rules: str
    options: Options  # those that differ from the preset
    level: str  # the weakest rival bot's, or "people"
    points: int
    scores: list[int]
    outcome: Outcome
    marks: list[str]
    tag: str | None
    finished: float


class History(TypedDict):
    results: list[PastMatch]


async def open_profile(
    club: Club, caller: Caller, name: Name | None = None, face: Word | None = None
) -> ShownProfile:
    """The caller's profile, made if there is none, with any new name or face."""
    if face is not None and not re.fullmatch("[a-z]{1,20}", face):
        raise bad_request("face", "it is one word in lower case")
    name, person = name and plain(name), caller.person or await _create(club, caller)
    renamed = replace(person, name=name or person.name, face=face or person.face)
    if renamed != person:
        looks = {"name": renamed.name, "face": renamed.face}
        await club.people.write(Update(Profile, {"id": person.id}, looks))
    return await describe(club, renamed)


async def read_history(club: Club, caller: Caller, before: Count | None = None) -> History:
    """A page of results, the newest first. The next page is `before` the last one's id."""
    results = await club.storage.find(MatchResult, device=caller.profile.devices, latest="finished")
    ids = [result.id for result in results]
    if before in ids:  # imported results are old, though their ids are new
        results = results[ids.index(before) + 1 :]
    elif before is not None:
        results = [result for result in results if result.id < before]
    return {"results": list(map(show_result, results[:HISTORY_PAGE]))}


async def unlist_table(club: Club, caller: Caller, table_id: str) -> ShownProfile:
    """It leaves the profile's tables until its player next looks in."""
    mine = {"table_id": table_id, "device": caller.profile.devices}
    await club.storage.write(Update(Member, mine, {"listed": False}))
    return await describe(club, caller.profile)


async def save_card(
    club: Club, caller: Caller, name: Name, rules: Word, options: HouseRules | None = None
) -> ShownProfile:
    """A card of the same name is replaced."""
    person, name, chosen = caller.profile, plain(name), rules_for(rules, **options or {})
    cards = await club.storage.find(RulesCard, device=person.devices)
    if sum(card.name != name for card in cards) >= MOST_CARDS:
        raise RefusedError("too_many_cards", limit=MOST_CARDS)
    await club.storage.write(
        Drop(RulesCard, {"device": person.devices, "name": name}),
        Add(RulesCard(person.device, name, chosen.name, best.changed_options(chosen))),
    )
    return await describe(club, person)


async def drop_card(club: Club, caller: Caller, card_id: Count) -> ShownProfile:
    await club.storage.write(Drop(RulesCard, {"device": caller.profile.devices, "id": card_id}))
    return await describe(club, caller.profile)


async def offer_profile(club: Club, caller: Caller) -> CodeLink:
    """A one-time code with which another device joins this profile."""
    code = new_code(12)
    offer = {"transfer": hashed_code(code), "transfer_until": club.clock.now() + CODE_SECONDS}
    await club.people.write(Update(Profile, {"id": caller.profile.id}, offer))
    return {"code": code, "seconds": CODE_SECONDS, **caller.link_to(f"/move/{code}")}


async def claim_profile(club: Club, caller: Caller, code: Word) -> ShownProfile:
    """Use up a code: this device, with all that it has, joins the profile that offered it."""
    person, key, find = caller.profile, hashed_code(code), club.storage.find
    offers = await find(Profile, transfer=key)
    if not offers or (offers[0].transfer_until or 0) <= club.clock.now():
        raise RefusedError("bad_code")
    if (target := offers[0].id) == person.id:  # opening one's own link does not spend it
        return await describe(club, person)
    theirs = [device.id for device in await find(Device, profile=target)]
    if await _seated_at(club, person.devices) & await _seated_at(club, theirs):
        raise RefusedError("same_table")
    kept = [_content(card) for card in await find(RulesCard, device=theirs)]
    twins = [c.id for c in await find(RulesCard, device=person.devices) if _content(c) in kept]
    try:
        await club.people.write(
            Update(Profile, {"id": target, "transfer": key}, {"transfer": None}, needed=True),
            Update(Device, {"profile": person.id}, {"profile": target}),
            Drop(Profile, {"id": person.id}),
            Drop(RulesCard, {"id": twins}),
        )
    except ConflictError:
        raise RefusedError("bad_code") from None
    return await describe(club, await club.people.find(person.device) or person)


async def describe(club: Club, person: Person) -> ShownProfile:
    find = club.storage.find
    lines = best.best_lines(await find(MatchResult, device=person.devices, latest="finished"))
    return {
        "name": person.name,
        "face": person.face,
        "tables": await listed_tables(club, person),
        "bests": lines,
        "levels": best.levels(lines),
        "cards": [
            {"id": card.id, "name": card.name, "rules": card.rules, "options": card.options}
            for card in await find(RulesCard, device=person.devices)
        ],
    }


async def listed_tables(club: Club, person: Person) -> list[ListedTable]:
    members = await club.storage.find(Member, device=person.devices, listed=True)
    seats = {m.table_id: m.seat for m in sorted(members, key=lambda m: m.seat is not None)}
    tables: list[ListedTable] = []
    for head in await club.storage.find(Head, id=list(seats), latest="updated"):
        seat, summary = seats[head.id], head.summary
        if summary["mode"] == "family" or len(tables) < LISTED_GAMES:
            your_turn = seat is not None and summary["to_move"] == seat
            tables.append(
                {
                    **summary,
                    "id": head.id,
                    "seat": seat,
                    "your_turn": your_turn,
                    "updated": head.updated,
                }
            )
    return tables


def show_result(result: MatchResult) -> PastMatch:
    return {
        "id": result.id,
        "table": result.table_id,
        "match": result.match,
        "seat": result.seat,
        "mode": result.mode,
        "rules": result.rules,
        "options": json.loads(result.options),
        "level": result.level,
        "points": result.points,
        "scores": result.scores,
        "outcome": result.outcome,
        "marks": result.marks,
        "tag": result.tag,
        "finished": result.finished,
    }


async def _create(club: Club, caller: Caller) -> Person:
    if caller.cookie:
        device, profile = hashed(caller.cookie), secrets.token_hex(12)
        with suppress(ConflictError):  # another tab was first
            await club.storage.write(Add(Profile(profile)), Add(Device(device, profile), True))
        if person := await club.people.find(device):
            return person
    raise RefusedError("no_profile")


async def _seated_at(club: Club, devices: list[str] | tuple[str, ...]) -> set[str]:
    members = await club.storage.find(Member, device=devices, seat=range(LARGEST_COUNT))
    return {member.table_id for member in members}


def _content(card: RulesCard) -> object:
    return card.name, card.rules, card.options
