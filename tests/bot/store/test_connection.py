"""Which statements may hold up the event loop."""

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


async def in_the_loop(sql, *statements):
    places = []
    await sql.connection.set_trace_callback(lambda _: places.append(threading.current_thread()))
    for statement in statements:
        await sql.run(statement)
    return [place is threading.main_thread() for place in places]


async def test_what_waits_for_the_disk_or_a_lock_is_kept_out_of_the_loop(sql, monkeypatch):
    monkeypatch.setattr(connection, "_SLOW_SECONDS", float("inf"))
    write, read = "INSERT INTO notes VALUES (1)", "SELECT * FROM notes"
    assert await in_the_loop(sql, "BEGIN IMMEDIATE", write, read, "COMMIT") == [False, True, True, False]
    assert await in_the_loop(sql, write, read, f"\n    {read}") == [False, True, True]


async def test_after_one_slow_statement_the_next_are_too(sql, monkeypatch):
    monkeypatch.setattr(connection, "_SLOW_SECONDS", -1)
    assert await in_the_loop(sql, "SELECT 1", "SELECT 2") == [True, False]


async def test_a_transaction_begins_in_the_loop_while_the_lock_is_free(sql):
    places = []
    await sql.connection.set_trace_callback(lambda _: places.append(threading.current_thread()))
    await sql.begin()
    assert sql.connection.in_transaction
    assert set(places) == {threading.main_thread()}


async def test_the_loop_goes_on_while_a_transaction_waits_for_another_program_s_lock(sql):
    with closing(sqlite3.connect(sql.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        beginning = asyncio.create_task(sql.begin())
        await asyncio.sleep(0)
        assert not beginning.done()
        other.execute("COMMIT")
        await beginning
    assert sql.connection.in_transaction
