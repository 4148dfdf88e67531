"""Which process is using a SQLite database. The system frees a lock however its holder ends."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from pukka.store.engines import create_private, sqlite_file


@contextmanager
def sole_use(url: URL) -> Iterator[bool]:
    """Whether no other process has the database. PostgreSQL is for sharing, so it gives True."""
    with ExitStack() as held:
        try:
            if file := sqlite_file(url):
                create_private(lock := file.with_name(f"{file.name}.lock"))
                held.enter_context(FileLock(lock, timeout=0))
            alone = True
        except Timeout:
            alone = False
        yield alone


def address_note(url: URL) -> Path | None:
    """The file in which the server that holds the lock says where its page is."""
    file = sqlite_file(url)
    return file.with_name(f"{file.name}.address") if file else None
