"""Short notices between the servers that share a PostgreSQL database."""

import json
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import URL

from pukka.club.storage import Notice
from pukka.store.engines import POSTGRES_TIMEOUTS

CHANNEL = "pukka"


class Listener(threading.Thread):
    """Calls `heard` with each notice, and with None whenever some may have been missed.

    A thread, since the driver's asynchronous mode does not work on every system's event loop.
    """

    def __init__(self, url: URL, heard: Callable[[Notice | None], object]) -> None:
        super().__init__(name="listen", daemon=True)
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._heard = heard
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        timeouts: Any = POSTGRES_TIMEOUTS
        while not self._stopping.is_set():
            try:
                with psycopg.connect(self._address, autocommit=True, **timeouts) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._heard(None)
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            self._heard(json.loads(notice.payload))
            except psycopg.Error:
                self._stopping.wait(1)

    def stop(self) -> None:
        self._stopping.set()
        self.join()
