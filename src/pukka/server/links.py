"""Links that another device can open, and their QR codes."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

import segno
from starlette.requests import HTTPConnection

from pukka.club.callers import Link
from pukka.server.limits import LOCAL, client_of

EVERY_INTERFACE = ("0.0.0.0", "::")


def is_local(host: str) -> bool:
    return host == "localhost" or host.endswith(".localhost") or client_of(host) == LOCAL


def network_address() -> str | None:
    """This machine's address on its network, if it has one."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a datagram socket sends nothing: it only asks which interface has the route.
        probe.connect(("192.0.2.1", 9))  # an address reserved for documentation
        return str(probe.getsockname()[0])
    return None


def link_to(connection: HTTPConnection, path: str) -> Link:
    """A link to a screen of the page. Its path follows the #, so it never reaches a log."""
    url, config = connection.url, connection.app.state.config
    base = config.public_url or f"{url.scheme}://{url.netloc}"
    reachable = config.host in EVERY_INTERFACE
    if reachable and is_local(urlsplit(base).hostname or "") and (address := network_address()):
        base = f"{url.scheme}://{address}:{url.port or 80}"
    link = f"{base}/#{path}"
    qr = segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)
    return {"link": link, "qr": qr, "local": is_local(urlsplit(base).hostname or "")}
