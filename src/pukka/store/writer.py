"""The one thread that writes. It commits all that is waiting at once, so a crowd costs little."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from pukka.store import events
from pukka.store.errors import ConflictError, StoreError, explained
from pukka.store.events import Change

LARGEST_BATCH = 256  # well inside the 32,766 values that SQLite allows a statement

Work = Change | Callable[[Connection], Any]


class Write(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: SimpleQueue[Write | None] = SimpleQueue()
        self._closed = False
        self._thread = Thread(target=self._run, name="write", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The work is done even if whoever asked stops waiting for it."""
        if self._closed:
            raise StoreError("The database is closed.")
        done = asyncio.get_running_loop().create_future()
        self._waiting.put(Write(work, done))
        return done

    def close(self) -> None:
        """Returns once all that was submitted has been written."""
        self._closed = True
        self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        while not (self._closed and self._waiting.empty()):
            taken = [self._waiting.get()]
            while len(taken) < LARGEST_BATCH and not self._waiting.empty():
                taken.append(self._waiting.get())
            if batch := [write for write in taken if write]:
                self._commit(batch)

    def _commit(self, batch: list[Write]) -> None:
        works = [write.work for write in batch]
        try:
            with self._engine.begin() as connection:
                events.append(connection, [work for work in works if isinstance(work, Change)])
                outcomes = [None if isinstance(w, Change) else w(connection) for w in works]
        except Exception as error:
            failure = _failure(error)
            if len(batch) > 1 and not isinstance(failure, StoreError):
                for write in batch:  # only the one at fault should fail
                    self._commit([write])
                return
            outcomes = [failure] * len(batch)
        for (_, done), outcome in zip(batch, outcomes, strict=True):
            with suppress(RuntimeError):  # its loop has closed
                done.get_loop().call_soon_threadsafe(_settle, done, outcome)


def _settle(done: asyncio.Future[Any], outcome: object) -> None:
    if done.cancelled():
        return
    if isinstance(outcome, Exception):
        done.set_exception(outcome)
    else:
        done.set_result(outcome)


def _failure(error: Exception) -> Exception:
    if isinstance(error, IntegrityError):
        return ConflictError()
    if getattr(getattr(error, "orig", None), "sqlstate", None) == "40P01":  # a deadlock
        return ConflictError()
    return explained(error) if isinstance(error, SQLAlchemyError) else error
