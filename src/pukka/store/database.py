"""Runs queries off the event loop. A query is a function whose first argument is a connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from pukka.store.engines import connect, create_private, migrate
from pukka.store.errors import explained
from pukka.store.events import Change
from pukka.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """One writing thread and a few reading ones. Opening it migrates it."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.shared = url.drivername != "sqlite"  # whether other servers may be writing too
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

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` on one consistent snapshot."""

        def run() -> T:
            try:
                with self._reading.connect() as connection:
                    return query(connection, *args, **kwargs)
            except SQLAlchemyError as error:
                raise explained(error) from None

        return await asyncio.wrap_future(self._readers.submit(run))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `query` in a transaction, and return once that is on disk.

        It may be rolled back and run again, so it must touch nothing but the database.
        """
        answer: T = await self._writer.submit(lambda connection: query(connection, *args, **kwargs))
        return answer

    async def append(self, change: Change) -> None:
        """Add to a table's events, and return once they are on disk."""
        await self._writer.submit(change)

    def close(self) -> None:
        self._writer.close()
        self._readers.shutdown()
        self._reading.dispose()
        self._writing.dispose()
