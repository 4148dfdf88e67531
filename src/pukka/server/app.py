"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from pukka.server import coach, family, play, profile, refusals, sockets
from pukka.server.config import Config
from pukka.server.guard import Guard
from pukka.server.limits import Meter
from pukka.server.page import page
from pukka.store import events
from pukka.store.database import Database
from pukka.tables.hall import Hall
from pukka.tables.thinker import Thinker

ROUTERS = (play.router, family.router, profile.router, coach.router, sockets.router)


def create_app(config: Config) -> FastAPI:
    """Opens the database at once, so that a bad one is reported before anything listens."""
    hall = Hall(Database(config.database), Thinker(config.think))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with hall.running():
            yield
        hall.thinker.close()
        hall.database.close()

    refused = {"model": refusals.Refusal, "description": "Refused; nothing has changed"}
    app = FastAPI(
        title="Pukka",
        version=version("pukka"),
        description="A seat's token travels as `Authorization: Bearer TOKEN`.",
        lifespan=lifespan,
        docs_url=None,  # both of these pages load scripts from other sites
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # it would quote requests
        responses={"4XX": refused, "503": refused},
        exception_handlers=dict.fromkeys(refusals.EXPECTED, refusals.handle),
    )
    app.state.config, app.state.hall, app.state.meter = config, hall, Meter(config.limits)
    app.add_middleware(Guard, config, app.state.meter)
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = page()

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """200 once it can serve games."""
        await hall.database.read(events.heads, [])
        return {"status": "ok"}

    return app
