"""Each table's log of events, and what is derived from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from json import dumps
from typing import Any

from sqlalchemy import Connection, Select, delete, func, insert, select

from pukka.store.notices import notify
from pukka.store.results import Result, add_results
from pukka.store.schema import events, members, tables

CHECKPOINTS = ("open", "start")  # kinds of event that hold all that a replay needs from before them


@dataclass(frozen=True, slots=True)
class Event:
    """As stored: `data` may hold secrets."""

    kind: str
    data: dict[str, Any] = field(default_factory=dict)
    n: int = 0
    at: float = 0.0
    turn: int | None = None


@dataclass(frozen=True, slots=True)
class Change:
    """Events to append to one table, with what follows from them."""

    table: str
    events: Sequence[Event]
    summary: dict[str, Any]
    members: Mapping[str, int | None] | None = None  # device -> seat, if that changed
    results: Sequence[Result] = ()


_ADD_EVENTS = "INSERT INTO events (table_id, n, turn, kind, at, data) VALUES {}"
_SET_HEADS = (
    "INSERT INTO tables (id, head, updated, summary) VALUES {} ON CONFLICT (id) DO UPDATE "
    "SET head = excluded.head, updated = excluded.updated, summary = excluded.summary"
)


def append(connection: Connection, changes: Sequence[Change]) -> None:
    """Whoever writes an event's number first wins; the key refuses the others."""
    added = [(c.table, e.n, e.turn, e.kind, e.at, dumps(e.data)) for c in changes for e in c.events]
    _store(connection, _ADD_EVENTS, added)
    latest = {change.table: change for change in changes}.values()
    heads = [(c.table, c.events[-1].n, c.events[-1].at, dumps(c.summary)) for c in latest]
    _store(connection, _SET_HEADS, heads)
    for change in changes:
        table = change.table
        if change.members is not None:
            connection.execute(delete(members).where(members.c.table_id == table))
            for device, seat in change.members.items():
                connection.execute(insert(members).values(table_id=table, device=device, seat=seat))
        add_results(connection, change.results)
        notify(connection, {"table": table, "head": change.events[-1].n})


def _store(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Store all the rows with one statement.

    `executemany` gives up the GIL for each row, and a busy event loop keeps it for 5 ms each time.
    SQLAlchemy's own statement of many rows is compiled afresh on every use.
    """
    if rows:
        mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
        row = f"({', '.join([mark] * len(rows[0]))})"
        marks = ", ".join([row] * len(rows))
        connection.exec_driver_sql(statement.format(marks), tuple(chain.from_iterable(rows)))


def _of(table: str) -> Select[Any]:
    columns = (events.c.kind, events.c.data, events.c.n, events.c.at, events.c.turn)
    return select(*columns).where(events.c.table_id == table)


def _fetch(connection: Connection, query: Select[Any]) -> list[Event]:
    return [Event(*row) for row in connection.execute(query)]


def after(connection: Connection, table: str, n: int, last: int | None = None) -> list[Event]:
    """The events after number `n`, up to and including `last`."""
    query = _of(table).where(events.c.n > n).order_by(events.c.n)
    return _fetch(connection, query if last is None else query.where(events.c.n <= last))


def from_checkpoint(
    connection: Connection, table: str, n: int | None = None, last: int | None = None
) -> list[Event]:
    """The events up to `last`, from the checkpoint at or before `n` (by default the latest)."""
    query = select(func.max(events.c.n)).where(
        events.c.table_id == table, events.c.kind.in_(CHECKPOINTS)
    )
    first = connection.scalar(query if n is None else query.where(events.c.n <= n))
    return after(connection, table, (first or 1) - 1, last)


def of_kind(connection: Connection, table: str, kind: str, limit: int | None = None) -> list[Event]:
    """The latest events of one kind, oldest first."""
    query = _of(table).where(events.c.kind == kind).order_by(events.c.n.desc()).limit(limit)
    return _fetch(connection, query)[::-1]


def at_turn(connection: Connection, table: str, turn: int) -> Event | None:
    return next(iter(_fetch(connection, _of(table).where(events.c.turn == turn))), None)


def heads(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    """The number of each of these tables' latest event."""
    rows = connection.execute(select(tables.c.id, tables.c.head).where(tables.c.id.in_(ids)))
    return {row.id: row.head for row in rows}
