"""Opening a game for review, stepping through it, and studying a seat's decisions."""

import asyncio
import time
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from pukka.coach.review import Study, summary
from pukka.rules.cards import names
from pukka.rules.record import decode
from pukka.server import bodies
from pukka.server.answers import Json
from pukka.server.coach import games
from pukka.server.coach.common import Id, SeatQuery, show_step, show_still, think
from pukka.server.visits import Visitor
from pukka.store import coaching
from pukka.tables.choices import show_rules
from pukka.tables.errors import TableError

SLICE = 0.4  # seconds of study in one request, so that bots at other tables are not kept waiting

router = APIRouter(prefix="/games")


class TableMatch(bodies.Body):
    table: bodies.Word
    match: bodies.Count


class Seat(bodies.Body):
    seat: Annotated[int, Field(ge=0, le=3)]


@router.post("")
async def open_game(body: TableMatch, visit: Visitor) -> dict[str, Any]:
    """The id under which a table's match is reviewed. A player's review counts as progress."""
    state = await (await visit.table(body.table)).match_state(body.match)
    if state.match is None or not state.match.deals:
        raise TableError("no_deal")
    visit.charge()
    source, seat = games.at_table(state.id, body.match), state.seat_of(visit.caller)
    await visit.database.write(coaching.add_game, source)
    if seat is not None and visit.caller.device and "replayed" not in state.all_marks:
        player = visit.caller.device, source.id, seat, state.rules.name
        await visit.database.write(coaching.add_player, *player)
    return {"id": source.id}


@router.post("/upload", status_code=201)
async def upload_game(request: Request, visit: Visitor) -> dict[str, str]:
    """The body is a record."""
    visit.meter.tables.take(visit.caller.address)
    data = await request.body()
    source = await asyncio.to_thread(lambda: games.uploaded(dict(decode(data))))
    await visit.database.write(coaching.add_game, source)
    return {"id": source.id}


@router.get("/{game_id}")
async def describe_game(game_id: Id, visit: Visitor) -> dict[str, Any]:
    game, state = await games.load(visit, game_id)
    seat = state.seat_of(visit.caller) if state else None
    playing = state is not None and seat is not None and state.status == "playing"
    return {
        "id": game_id,
        "rules": show_rules(game.rules),
        "seats": game.seats,
        "deals": [deal[-1].after.points for deal in game.deals],
        "you": seat,
        "table": state.id if state and playing else None,
    }


@router.get("/{game_id}/record")
async def download_game(game_id: Id, visit: Visitor) -> Json:
    game, _ = await games.load(visit, game_id)
    disposition = f'attachment; filename="{game.rules.name}-{game_id[:6]}.json"'
    return Json(game.record, headers={"Content-Disposition": disposition})


@router.get("/{game_id}/deals/{number}")
async def replay_deal(game_id: Id, number: int, seat: SeatQuery, visit: Visitor) -> Json:
    """The deal's first position, then each move with the position after it. Each has all hands."""
    game, _ = await games.load(visit, game_id)
    game.check_seat(seat)
    deal = game.deal(number)

    def frames() -> list[dict[str, Any]]:
        first = {"scene": show_still(deal[0].match.view(seat))}
        hands = [deal[0].match.deal.hands, *(moment.after.hands for moment in deal)]
        shown = [first, *(show_step(moment, seat) for moment in deal)]
        return [f | {"hands": list(map(names, held))} for f, held in zip(shown, hands, strict=True)]

    return Json({"frames": await asyncio.to_thread(frames)})


@router.post("/{game_id}/deals/{number}/study")
async def study_deal(game_id: Id, number: int, body: Seat, visit: Visitor) -> Json:
    """Takes the study a little further. Ask again until its `done` reaches its `total`."""
    game, _ = await games.load(visit, game_id)
    game.check_seat(body.seat)
    kept = await visit.database.read(coaching.studies_of, game_id, body.seat)
    study = Study(game.deal(number), body.seat, game.levels, kept=kept.get(number))

    def work() -> None:
        until = time.monotonic() + SLICE
        for _ in study.steps():
            if time.monotonic() > until:
                break

    if study.done < study.total:
        await think(visit, work)
        await visit.database.write(coaching.keep_study, game_id, study.to_dict())
    kept[number] = study.to_dict()
    complete = [each for each in kept.values() if each["done"] == each["total"]]
    finished = kept[number] in complete
    return Json(
        {
            "study": kept[number],
            "summary": summary([kept[number]]) if finished else None,
            "overall": summary(complete) if len(complete) == len(game.deals) else None,
        }
    )
