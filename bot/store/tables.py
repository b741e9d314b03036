"""Reading and writing tables."""

from collections.abc import Set

import msgspec

from bot.store.log import unpack
from bot.store.rows import Saved, Table
from bot.store.sql import Sql

_decode = msgspec.json.Decoder(Table).decode

# One statement, so that the table and its two states are of the same moment.
_WITH_STATES = """
    SELECT t.body, latest.rules, latest.state, shown.rules, shown.state FROM tables t
    LEFT JOIN log latest
        ON latest.table_id = t.id AND latest.number = ifnull(json_extract(t.body, '$.last'), 0)
    LEFT JOIN log shown
        ON shown.table_id = t.id AND shown.number = ifnull(json_extract(t.body, '$.shown'), 0)
"""

Loaded = tuple[Table, Saved | None, Saved | None]
"""A table, its latest state and the state that everyone may see. A lobby has neither."""


async def load(sql: Sql, table_id: str) -> Loaded | None:
    return next(iter(await _select(sql, "WHERE t.id = ?", table_id)), None)


async def in_thread(sql: Sql, thread: int) -> Loaded | None:
    """The thread's unfinished table, or else the last one played there."""
    where = """WHERE t.thread_id = ? AND (t.is_open OR latest.number IS NOT NULL)
               ORDER BY t.is_open DESC, t.rowid DESC LIMIT 1"""
    return next(iter(await _select(sql, where, thread)), None)


async def open_in_server(sql: Sql, server: int, most: int) -> list[Loaded]:
    """Lobbies first, then the newest. Dormant games are left out."""
    where = """WHERE t.server_id = ? AND t.is_open = 1 AND NOT t.is_dormant
               ORDER BY latest.number IS NULL DESC, t.rowid DESC LIMIT ?"""
    return await _select(sql, where, server, most)


async def open_with(sql: Sql, user: int) -> list[Loaded]:
    """The unfinished or parked tables, in any server, that hold this user's id."""
    where = """JOIN members m ON m.table_id = t.id
               WHERE m.user_id = ? AND (t.is_open OR t.is_parked) ORDER BY t.rowid"""
    return await _select(sql, where, user)


async def ids_with(sql: Sql, user: int) -> list[str]:
    return await sql.column("SELECT table_id FROM members WHERE user_id = ?", user)


async def ids_for_the_computer(sql: Sql) -> list[str]:
    return await sql.column("SELECT id FROM tables WHERE computer_due")


async def ids_to_wake(sql: Sql, now: float) -> list[str]:
    return await sql.column("SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT 100", now)


async def next_wake(sql: Sql) -> float | None:
    wake_at: float | None = await sql.value("SELECT min(wake_at) FROM tables WHERE wake_at IS NOT NULL")
    return wake_at


async def put_off(sql: Sql, table_id: str, until: float) -> None:
    await sql.run("UPDATE tables SET wake_at = ? WHERE id = ?", until, table_id)


async def insert(sql: Sql, table: Table) -> None:
    await sql.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", table.server)
    await sql.run(
        """INSERT INTO tables
           (thread_id, version, is_open, is_parked, is_dormant, computer_due, wake_at, body, id, server_id)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *_columns(table),
        table.id,
        table.server,
    )


async def update(sql: Sql, table: Table, read_at_version: int) -> None:
    changed = await sql.run(
        """UPDATE tables SET thread_id = ?, version = ?, is_open = ?, is_parked = ?, is_dormant = ?,
           computer_due = ?, wake_at = ?, body = ? WHERE id = ? AND version = ? RETURNING id""",
        *_columns(table),
        table.id,
        read_at_version,
    )
    if not changed:
        raise RuntimeError(f"Table {table.id} changed inside a transaction.")


async def set_members(sql: Sql, table_id: str, users: Set[int]) -> None:
    await sql.run("DELETE FROM members WHERE table_id = ?", table_id)
    for user in users:
        await sql.run("INSERT INTO members (table_id, user_id) VALUES (?, ?)", table_id, user)


async def delete(sql: Sql, table_id: str) -> None:
    await sql.run("DELETE FROM tables WHERE id = ?", table_id)


def _columns(table: Table) -> tuple[object, ...]:
    flags = (table.is_open, table.parked is not None, table.dormant, table.computer_due)
    return (table.place.thread, table.version, *flags, table.wake_at, msgspec.json.encode(table).decode())


async def _select(sql: Sql, where: str, *values: object) -> list[Loaded]:
    return [
        (_decode(body), latest and unpack(rules, latest), shown and unpack(shown_rules, shown))
        for body, rules, latest, shown_rules, shown in await sql.run(_WITH_STATES + where, *values)
    ]
