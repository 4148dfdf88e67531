"""`pukka serve`, and `pukka` by itself."""

import logging
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from pukka.cli.common import data_folder
from pukka.rules.errors import PukkaError, quoted

PORT = 7852

DataOption = Annotated[
    Path | None,
    typer.Option(envvar="PUKKA_DATA", metavar="DIR", help="Where games are kept."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="PUKKA_DATABASE", metavar="URL", help="postgresql://... instead of the data folder."
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(envvar="PUKKA_HOST", help="0.0.0.0 lets your network join.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="PUKKA_PORT", min=0, max=65535)] = PORT,
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="PUKKA_PUBLIC_URL", metavar="URL", help="The address that others open."
        ),
    ] = None,
    think: Annotated[
        float,
        typer.Option(
            envvar="PUKKA_THINK", min=0.002, max=10, help="Seconds a move for strong and expert."
        ),
    ] = 0.3,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="PUKKA_NO_BROWSER", help="Do not open the page.")
    ] = False,
    any_port: Annotated[bool, typer.Option("--any-port", hidden=True)] = False,
) -> None:
    """Run the server, for yourself or for a family."""
    from pukka import engine
    from pukka.server.app import create_app
    from pukka.server.config import Config
    from pukka.server.running import allow_many_files, server_for
    from pukka.store.engines import database_url

    url = database_url(data or data_folder(), database)
    config = Config(url, host, public_url and _origin(public_url), think)
    with _listen(host, port, any_port) as listener, suppress(KeyboardInterrupt):
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        app = create_app(config)
        address = _announce(host, listener.getsockname()[1], config.public_url)
        if not no_browser:  # in a thread, since some browsers do not return until they close
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        engine.prepare_in_background()
        allow_many_files()
        server_for(app).run([listener])


def launch() -> None:
    """`pukka serve` with the settings of the environment, except that any free port will do."""
    command = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    command.command()(serve)
    command(["--any-port"], standalone_mode=False)


def _listen(host: str, port: int, any_port: bool) -> socket.socket:
    from pukka.server.running import BusyPortError, listen

    try:
        return listen(host, port)
    except BusyPortError:
        if not any_port:
            raise
    listener = listen(host, 0)
    print(f"Port {port} is busy, so Pukka takes port {listener.getsockname()[1]}.")
    return listener


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        whole = parts.hostname and not (parts.path.strip("/") or parts.query or parts.username)
        if parts.scheme in ("http", "https") and whole and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    raise PukkaError(f"--public-url looks like https://cards.example.org, not {quoted(url)}.")


def _announce(host: str, port: int, public_url: str | None) -> str:
    """Print where the server is, and return the address for this machine's own browser."""
    import segno

    from pukka.server.links import EVERY_INTERFACE, is_local, network_address

    everywhere = host in EVERY_INTERFACE
    name = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
    own = f"http://{name}:{port}"
    print(f"Pukka is at {own}  (Ctrl-C stops it; every move is saved)")
    if public_url:
        print(f"Others open {public_url}")
    elif not is_local(host):
        shared = f"http://{network_address() or socket.gethostname()}:{port}" if everywhere else own
        print(f"On a phone on the same network, open {shared} or scan this:")
        segno.make(shared, micro=False).terminal(compact=True, border=2)
    sys.stdout.flush()
    return own
