import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from pukka.store import events, profiles, results
from pukka.store.backup import back_up
from pukka.store.database import Database
from pukka.store.engines import database_url, sqlite_url
from pukka.store.errors import ConflictError, StoreError
from pukka.store.events import Change, Event
from pukka.store.schema import metadata
from pukka.store.writer import LARGEST_BATCH

RESULT = results.Result("phone", "t", 1, 0, "seep", {}, "casual", 10, [10, 5], "won", [], None, 1.0)


@pytest.fixture
def database(either_database, tmp_path):
    with closing(Database(database_url(tmp_path, either_database))) as database:
        yield database


def read(database, query, *arguments):
    return asyncio.run(database.read(query, *arguments))


def write(database, query, *arguments):
    return asyncio.run(database.write(query, *arguments))


def append(database, change):
    asyncio.run(database.append(change))


def change(table, n, kind="move", turn=None, **more):
    return Change(table, [Event(kind, {"said": "नमस्ते '; --"}, n, 1.5, turn)], {"n": n}, **more)


def test_the_migrations_give_the_schema(database):
    assert read(database, lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


def test_events_come_back_from_the_checkpoint_that_they_need(database):
    kinds = ["open", "join", "start", "move", "finish", "start", "move"]
    changes = [change("t", n, kind) for n, kind in enumerate(kinds, 1)]
    for each in [*changes, change("other", 1, "open")]:
        append(database, each)
    stored = [each.events[0] for each in changes]
    assert read(database, events.from_checkpoint, "t") == stored[5:]
    assert read(database, events.from_checkpoint, "t", 4, 6) == stored[2:6]
    assert read(database, events.from_checkpoint, "t", 0) == stored
    assert read(database, events.of_kind, "t", "move", 1) == stored[6:]
    assert read(database, events.heads, ["t", "none"]) == {"t": 7}


@pytest.mark.parametrize("late", [change("t", 1), change("t", 2, turn=0)])
def test_a_number_and_a_turn_are_each_used_once(database, late):
    append(database, change("t", 1, turn=0))
    with pytest.raises(ConflictError):
        append(database, replace(late, results=[RESULT]))
    assert read(database, events.heads, ["t"]) == {"t": 1}
    assert read(database, results.history, ["phone"]) == []


def test_a_refused_write_spoils_none_of_those_committed_with_it(database):
    async def all_at_once():
        writes = (database.append(change(f"t{n % 40}", 1)) for n in range(60))
        return await asyncio.gather(*writes, return_exceptions=True)

    outcomes = asyncio.run(all_at_once())
    assert outcomes[:40] == [None] * 40
    assert all(isinstance(outcome, ConflictError) for outcome in outcomes[40:])
    assert len(read(database, events.heads, [f"t{n}" for n in range(40)])) == 40


@contextmanager
def held_up(database):
    """Whatever is written within this block waits, and so goes to the disk together."""
    entered, gate = threading.Event(), threading.Event()
    database._writer.submit(lambda _: (entered.set(), gate.wait()))
    entered.wait()
    try:
        yield
    finally:
        gate.set()


def test_a_crowd_of_moves_is_stored_with_a_few_statements(database):
    changes = [change(f"t{number}", n) for number in range(LARGEST_BATCH) for n in (1, 2, 3)]
    inserts = []

    @event.listens_for(database._writing, "before_cursor_execute", named=True)
    def count(statement, executemany, **_):
        if statement.startswith("INSERT"):
            inserts.append(executemany)

    async def all_at_once():
        with held_up(database):
            writes = [asyncio.create_task(database.append(each)) for each in changes]
            await asyncio.sleep(0)
        await asyncio.gather(*writes)

    asyncio.run(all_at_once())
    assert inserts == [False] * 6
    tables = {each.table for each in changes}
    assert read(database, events.heads, tables) == dict.fromkeys(tables, 3)
    assert read(database, events.after, "t0", 0) == [each.events[0] for each in changes[:3]]


def test_writes_that_nobody_waits_for_are_still_made_before_closing(database):
    async def give_up():
        with held_up(database):
            writes = [asyncio.create_task(database.append(change("t", n))) for n in (1, 2)]
            await asyncio.sleep(0)
            for write in writes:
                write.cancel()

    asyncio.run(give_up())
    database.close()
    with pytest.raises(StoreError, match="closed"):
        append(database, change("t", 3))
    with closing(Database(database.url)) as reopened:
        assert read(reopened, events.heads, ["t"]) == {"t": 2}


def test_best_is_apart_by_rules_and_level_and_skips_marked_matches(database):
    write(database, profiles.create, "phone")
    played = [
        RESULT,
        replace(RESULT, points=8, outcome="lost"),
        replace(RESULT, points=99, marks=["hinted"]),
        replace(RESULT, points=98, tag="practice"),
        replace(RESULT, points=20, level="expert"),
        replace(RESULT, points=30, options={"target": 100, "raising": False}),
        replace(RESULT, points=40, device="another's"),
    ]
    write(database, results.add_results, played)
    assert read(database, results.best, "phone", "seep", {}, "casual") == 10
    options = {"raising": False, "target": 100}
    assert read(database, results.best, "phone", "seep", options, "casual") == 30
    lines = read(database, results.bests, ["phone"])
    assert [(b["best"], b["played"], b["won"]) for b in lines] == [
        (30, 1, 1),
        (20, 1, 1),
        (10, 3, 2),
    ]


def test_history_comes_a_page_at_a_time(database):
    write(database, results.add_results, [replace(RESULT, points=n) for n in range(130)])
    first = read(database, results.history, ["phone"])
    second = read(database, results.history, ["phone"], first[-1]["id"])
    assert len(first) == 100
    assert [result["points"] for result in first + second] == list(range(129, -1, -1))


def test_a_code_joins_two_profiles_once_and_only_in_time(database):
    phone, laptop = (write(database, profiles.create, name) for name in ("phone", "laptop"))
    write(database, profiles.save_card, laptop, "Ours", "seep", {"max_piles": 2})
    write(database, profiles.offer, phone, "code", 100.0)
    assert write(database, profiles.claim, laptop, "code", 101.0) is None
    joined = write(database, profiles.claim, laptop, "code", 99.0)
    assert (joined.id, sorted(joined.devices)) == (phone.id, ["laptop", "phone"])
    assert write(database, profiles.claim, laptop, "code", 99.0) is None
    (card,) = read(database, profiles.cards_of, read(database, profiles.find, "phone"))
    assert card["options"] == {"max_piles": 2}


def test_a_backup_made_during_writes_is_whole(database, tmp_path):
    async def write_while_copying():
        await database.append(change("t", 1))
        copying = asyncio.create_task(
            asyncio.to_thread(back_up, database.url, tmp_path / "copy.db")
        )
        n = 1
        while not copying.done():
            await database.append(change("t", n := n + 1, results=[RESULT]))
        await copying

    asyncio.run(write_while_copying())
    with closing(Database(sqlite_url(tmp_path / "copy.db"))) as copy:
        head = read(copy, events.heads, ["t"])["t"]
        assert read(copy, events.after, "t", 0) == read(database, events.after, "t", 0, head)
        assert sum(line["played"] for line in read(copy, results.bests, ["phone"])) == head - 1
    assert not list(tmp_path.glob(".partial*"))


def test_a_database_from_a_newer_release_is_refused(database):
    write(database, lambda c: c.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer Pukka"):
        Database(database.url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (file := tmp_path / "pukka.db").write_text("my notes" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Database(sqlite_url(file))
    assert file.read_text() == "my notes" * 100


def test_sqlite_waits_for_the_disk(tmp_path):
    with closing(Database(sqlite_url(tmp_path / "odd ?#% name.db"))) as database:
        assert write(database, lambda c: c.exec_driver_sql("PRAGMA synchronous").scalar()) == 2
    with closing(sqlite3.connect(tmp_path / "odd ?#% name.db")) as plain:
        assert plain.execute("PRAGMA journal_mode").fetchone() == ("wal",)
