"""The page's own files, compressed. A browser revalidates them, so an upgrade shows at once."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from pukka import messages

FOLDER = Path(__file__).parent.parent / "web"

# The system's own table is not to be trusted: on Windows it often calls scripts plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def page() -> ASGIApp:
    """Answers whatever no route does."""
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)
    languages = messages.languages()
    routes = [
        Route("/messages/languages.json", lambda _: JSONResponse(languages)),
        *(
            Mount(f"/messages/{code}", StaticFiles(directory=messages.FOLDER / code))
            for code in languages
        ),
    ]
    site = Router(routes, redirect_slashes=False, default=StaticFiles(directory=FOLDER, html=True))
    files = GZipMiddleware(site, 200, compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404)
        else:
            await files(scope, receive, send)

    return serve
