"""Reading a database behind the bot's back, and spoiling it as accidents do."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path


def run(location, statement, *values):
    if isinstance(location, Path):
        with closing(sqlite3.connect(location, isolation_level=None)) as connection:
            return connection.execute(statement, values).fetchall()

    async def run_there():
        async with _connected_to_server(location) as sql:
            return await sql.run(statement, *values)

    # The caller's own event loop is running.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run_there()).result()


def contents(location):
    """All that is stored, by where: the bytes of SQLite's files, or the rows of each table on a server."""
    if isinstance(location, Path):
        files = filter(Path.is_file, location.parent.glob(f"{location.name}*"))
        return {path.name: path.read_bytes() for path in files}
    dump = """SELECT tablename, table_to_xml(tablename::regclass, true, false, '')::text
              FROM pg_tables WHERE schemaname = current_schema()"""
    return {table: rows.encode() for table, rows in run(location, dump)}


def rows_of(location, table_id):
    body = "CAST(body AS BLOB)" if isinstance(location, Path) else "body"
    return [
        run(location, f"SELECT {body} FROM tables WHERE id = ?", table_id),
        run(
            location, f"SELECT number, {body}, rules, state FROM log WHERE table_id = ? ORDER BY 1", table_id
        ),
    ]


def damage_page_of(path, table_id):
    """Overwrite the page that holds this table's row and no other. No bot may have the file open."""
    # Trailing spaces leave the JSON as it is, and make each row too long to share a page.
    run(path, "UPDATE tables SET body = printf('%-3000s', body)")
    run(path, "VACUUM")
    [(size,)] = run(path, "PRAGMA page_size")
    data = bytearray(path.read_bytes())
    start = data.index(b'{"id":"%s"' % table_id.encode()) // size * size
    data[start : start + size] = b"\xff" * size
    path.write_bytes(data)


@asynccontextmanager
async def locked(database):
    """Another program keeps the bot from writing."""
    location = database.reader.location
    if isinstance(location, Path):
        await _tell_writer(database, "PRAGMA busy_timeout = 10")
        with closing(sqlite3.connect(location, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
    else:
        await _tell_writer(database, "SET lock_timeout = 10")
        async with _connected_to_server(location) as other, other.transaction():
            await other.run(f"LOCK {', '.join(contents(location))} IN EXCLUSIVE MODE")
            yield


@asynccontextmanager
async def full(database):
    """The disk runs out in the middle of a move, after its log entry is written."""
    if database.reader.dialect == "sqlite":
        await _tell_writer(
            database,
            "CREATE TABLE ballast (weight)",
            """CREATE TEMP TRIGGER grow AFTER INSERT ON outbox
               BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END""",
            "PRAGMA max_page_count = 1",
        )
        yield
        await _tell_writer(database, "PRAGMA max_page_count = 1000000")
    else:
        await _tell_writer(
            database,
            "CREATE FUNCTION grow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
            "CREATE TRIGGER grow AFTER INSERT ON outbox EXECUTE FUNCTION grow()",
        )
        yield
        await _tell_writer(database, "DROP FUNCTION grow CASCADE")


async def _tell_writer(database, *statements):
    async with database.writing() as sql:
        for statement in statements:
            await sql.run(statement)


def _connected_to_server(address):
    # Without asyncpg, the tests on SQLite must still run.
    from bot.store.postgres.connection import connected

    return connected(address)
