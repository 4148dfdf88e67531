"""Routes for making a table and playing at it."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from pukka.bots.levels import LEVELS
from pukka.rules.errors import NotationError
from pukka.rules.notation import read_cards
from pukka.rules.presets import PRESETS, adjustable
from pukka.server import bodies
from pukka.server.answers import Json, Progress, TableState
from pukka.server.links import link_to
from pukka.server.visits import Visitor, identify_mover
from pukka.tables import outcomes, playing, seating
from pukka.tables.choices import show_choices, show_rules
from pukka.tables.showing import show_state

router = APIRouter(prefix="/api")


async def make_move(table_id: str, body: bodies.Play, request: Request) -> Json:
    """Answers once the move is on disk, and again for a repeat of it."""
    visit = await identify_mover(request, table_id)
    table, client = await visit.table(table_id), visit.caller.address
    if await table.move(visit.caller, body.turn, body.move):
        visit.meter.played(client)
    return Json({"n": table.state.n, "turn": table.state.turn})


class MoveRoute(APIRoute):
    """FastAPI's general way to fill arguments costs a tenth of a move, so it gets the odd ones."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        general = super().get_route_handler()

        async def handle(request: Request) -> Response:
            if request.headers.get("content-type") != "application/json":
                return await general(request)
            try:
                body = bodies.Play.model_validate_json(await request.body())
            except ValidationError:
                return await general(request)
            return await make_move(request.path_params["table_id"], body, request)

        return handle


router.add_api_route(
    "/tables/{table_id}/moves",
    make_move,
    methods=["POST"],
    response_model=Progress,
    route_class_override=MoveRoute,
)


@router.get("/tables/{table_id}", response_model=TableState)
async def see_table(table_id: str, visit: Visitor) -> Json:
    """The turn and the view of the token's seat, or an onlooker's."""
    return Json(show_state((await visit.table(table_id)).state, visit.caller))


@router.post("/tables", status_code=201)
async def make_table(body: bodies.NewTable, visit: Visitor) -> dict[str, str]:
    """Each seat is "human" or a bot's level."""
    rules = body.read()
    visit.meter.tables.take(visit.caller.address)
    table, token = await visit.hall.open(visit.caller, rules, body.seats, body.settings.changes())
    return {
        "id": table.state.id,
        "host_token": token,
        "commitment": table.state.shuffler.commitment,
    }


@router.post("/tables/{table_id}/seats/{seat}")
async def take_seat(table_id: str, seat: int, body: bodies.Join, visit: Visitor) -> dict[str, str]:
    """Play starts when all seats are filled."""
    token, caller = visit.token_for(table_id), visit.caller
    await visit.act(
        table_id,
        lambda s: seating.join(s, caller, seat, body.name, token, body.waits, body.entropy),
    )
    return {"token": token}


@router.post("/tables/{table_id}/choices")
async def judge_selection(table_id: str, body: bodies.Selection, visit: Visitor) -> Json:
    state = (await visit.table(table_id)).state
    seat = state.seated(visit.caller)
    visit.charge()
    if len(card := read_cards(body.card)) != 1:
        raise NotationError("Name one card to play.")
    return Json(show_choices(state.in_play().view(seat), card[0], read_cards(body.cards)))


@router.post("/tables/{table_id}/ready")
async def leave_score_sheet(table_id: str, visit: Visitor) -> dict[str, int]:
    return await visit.act(table_id, lambda s: playing.ready(s, visit.caller))


@router.post("/tables/{table_id}/undo")
async def undo(table_id: str, body: bodies.Undo, visit: Visitor) -> dict[str, int]:
    return await visit.act(table_id, lambda s: playing.undo(s, visit.caller, body.turn))


@router.post("/tables/{table_id}/take-back")
async def answer_take_back(table_id: str, body: bodies.Answer, visit: Visitor) -> dict[str, int]:
    return await visit.act(
        table_id, lambda s: playing.answer_take_back(s, visit.caller, body.agree)
    )


@router.post("/tables/{table_id}/rematch")
async def rematch(table_id: str, body: bodies.Rematch, visit: Visitor) -> dict[str, int]:
    caller = visit.caller
    return await visit.act(table_id, lambda s: playing.rematch(s, caller, body.match, body.swap))


@router.post("/tables/{table_id}/entropy")
async def add_entropy(table_id: str, body: bodies.Randomness, visit: Visitor) -> dict[str, int]:
    return await visit.act(
        table_id, lambda s: playing.add_entropy(s, visit.caller, body.commitment, body.entropy)
    )


@router.get("/tables/{table_id}/record")
async def download_record(
    table_id: str, visit: Visitor, match: Annotated[int | None, Query(ge=1)] = None
) -> Json:
    """A match's finished deals."""
    table = await visit.table(table_id)
    visit.charge()
    return Json(outcomes.record(await table.match_state(match or table.state.number)))


@router.get("/rules")
async def list_presets() -> dict[str, Any]:
    presets = [
        show_rules(rules) | {"adjustable": adjustable(name), "player_counts": rules.player_counts}
        for name, rules in PRESETS.items()
    ]
    return {"levels": LEVELS, "presets": presets}


@router.post("/rules")
async def check_rules(body: bodies.RulesChoice) -> dict[str, Any]:
    return show_rules(body.read())


@router.post("/link")
async def make_link(body: bodies.Screen, visit: Visitor) -> dict[str, Any]:
    """A link to a screen that other devices can open, if any can. The path may be a secret."""
    visit.charge()
    return link_to(visit, body.path)
