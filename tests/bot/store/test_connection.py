"""SQLite never holds up the event loop, and a cancelled transaction leaves no trace."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.store.sqlite import connection


@pytest.fixture
async def sql(tmp_path):
    async with connection.connected(tmp_path / "a.db", "rwc") as sql:
        await sql.run("CREATE TABLE notes (text)")
        yield sql


async def write(sql, text):
    async with sql.transaction():
        await sql.run("INSERT INTO notes VALUES (?)", text)


async def test_no_statement_runs_in_the_loop(sql):
    places = []
    await sql.connection.set_trace_callback(lambda _: places.append(threading.current_thread()))
    await write(sql, "a")
    assert await sql.column("SELECT * FROM notes") == ["a"]
    assert len(places) == 4
    assert threading.current_thread() not in places


@pytest.mark.parametrize("times", [1, 2])
async def test_a_write_that_is_cancelled_while_it_waits_for_the_lock_leaves_nothing_open(sql, times):
    with closing(sqlite3.connect(sql.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writing = asyncio.create_task(write(sql, "cancelled"))
        await asyncio.sleep(0)
        for _ in range(times):
            assert writing.cancel()
            await asyncio.sleep(0)
        other.execute("COMMIT")
    with pytest.raises(asyncio.CancelledError):
        await writing
    await write(sql, "next")
    assert await sql.column("SELECT * FROM notes") == ["next"]


async def test_a_write_that_is_cancelled_half_way_is_undone(sql):
    async def cancelled():
        async with sql.transaction():
            asyncio.current_task().cancel()
            await sql.run("INSERT INTO notes VALUES ('cancelled')")

    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(cancelled())
    await write(sql, "next")
    assert await sql.column("SELECT * FROM notes") == ["next"]
