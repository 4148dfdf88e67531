"""The club's storage on a database. Its queries run off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from pukka.club.storage import Change, Notice, R
from pukka.store import statements
from pukka.store.engines import connect, create_private, migrate
from pukka.store.errors import explained
from pukka.store.notices import Listener
from pukka.store.writer import Writer


class Database:
    """One writing thread and a few reading ones. Opening it migrates it."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.shared = url.drivername != "sqlite"
        if not self.shared:
            create_private(Path(url.database or ""))
        self._writing = connect(url, writes=True)
        self._reading = connect(url, writes=False)
        try:
            with self._writing.begin() as connection:
                migrate(connection)
        except SQLAlchemyError as error:
            raise explained(error) from None
        self._writer = Writer(self._writing)
        self._readers = ThreadPoolExecutor(4, "read")

    async def find(
        self, kind: type[R], /, *, latest: str = "", limit: int | None = None, **where: object
    ) -> list[R]:
        def run() -> list[R]:
            try:
                with self._reading.connect() as connection:
                    return statements.find(connection, kind, where, latest, limit)
            except SQLAlchemyError as error:
                raise explained(error) from None

        return await asyncio.wrap_future(self._readers.submit(run))

    async def write(self, *changes: Change) -> None:
        await self._writer.submit(changes)

    @asynccontextmanager
    async def listening(self, heard: Callable[[Notice | None], None]) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        listener = Listener(self.url, lambda notice: loop.call_soon_threadsafe(heard, notice))
        if self.shared:
            listener.start()
        try:
            yield
        finally:
            if self.shared:
                await asyncio.to_thread(listener.stop)

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self._reading.dispose()
        self._writing.dispose()
