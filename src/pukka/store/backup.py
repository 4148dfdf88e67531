"""A consistent copy of the database, made while servers keep writing to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, insert, select
from sqlalchemy.exc import SQLAlchemyError

from pukka.club.storage import StoreError
from pukka.store.engines import connect, create_private, migrate, sqlite_url
from pukka.store.errors import explained

ROWS_AT_ONCE = 2000


def back_up(source: URL, file: Path) -> None:
    """Write a SQLite file that a server can open. Nothing is left behind on failure."""
    if source.drivername == "sqlite" and not Path(source.database or "").is_file():
        raise StoreError(f"There is no database at {source.database}.")
    if file.exists():
        raise StoreError(f"{file} already exists. Choose another name.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=file.parent) as folder:
            create_private(partial := Path(folder, "pukka.db"))
            with _transaction(source, False) as old, _transaction(sqlite_url(partial), True) as new:
                _copy(old, new)
            partial.rename(file)
    except SQLAlchemyError as error:
        raise explained(error) from None
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from None


@contextmanager
def _transaction(url: URL, writes: bool) -> Iterator[Connection]:
    engine = connect(url, writes=writes)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _copy(original: Connection, copy: Connection) -> None:
    # The original may be older than this program and still in use, so it is not migrated: the copy
    # is given the original's version of the schema.
    version = original.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
    migrate(copy, version)
    schema = MetaData()
    schema.reflect(copy, only=lambda name, _: name != "alembic_version")
    for table in schema.sorted_tables:
        rows = original.execution_options(yield_per=ROWS_AT_ONCE).execute(select(table))
        for part in rows.mappings().partitions():
            copy.execute(insert(table), [dict(row) for row in part])
