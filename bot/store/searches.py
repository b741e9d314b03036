"""Finding the ids of tables. Searches read only indexes, so that a damaged row hides no other."""

from typing import Any

from bot.model.errors import Damaged
from bot.model.shards import Shards
from bot.store.servers import IN_REACH
from bot.store.sql import Sql, among
from bot.store.tables import NOT_SET_ASIDE


async def all_ids(sql: Sql) -> list[str]:
    return await sql.column("SELECT id FROM tables ORDER BY id")


async def unfinished(sql: Sql) -> list[str]:
    return await sql.column(
        f"SELECT id FROM tables {sql.through('tables_by_server')} WHERE is_open ORDER BY id"
    )


async def server_of(sql: Sql, table_id: str) -> int | None:
    server: int | None = await sql.value(
        f"SELECT server_id FROM tables {sql.through('tables_by_server')} WHERE id = ?", table_id
    )
    return server


async def holding(sql: Sql, user: int) -> list[str]:
    return await sql.column("SELECT table_id FROM members WHERE user_id = ?", user)


async def to_resume(sql: Sql, server: int) -> list[str]:
    """The server's tables that are unfinished, or have something left to post."""
    return await sql.column(
        """SELECT id FROM tables t
           WHERE server_id = ? AND (is_open OR EXISTS (SELECT 1 FROM outbox WHERE table_id = t.id))""",
        server,
    )


async def to_post_in(sql: Sql, server: int) -> list[str]:
    return await sql.column(
        "SELECT id FROM tables t WHERE server_id = ? AND EXISTS (SELECT 1 FROM outbox WHERE table_id = t.id)",
        server,
    )


async def for_the_computer(sql: Sql, shards: Shards) -> list[str]:
    return await sql.column(f"SELECT id FROM tables WHERE computer_due AND {among(shards)}")


async def for_the_computer_in(sql: Sql, server: int) -> list[str]:
    return await sql.column("SELECT id FROM tables WHERE computer_due AND server_id = ?", server)


async def with_alarms(sql: Sql, shards: Shards) -> list[str]:
    return await _alarms(sql, shards, "id", "")


async def to_wake(sql: Sql, shards: Shards, now: float) -> list[str]:
    return await _alarms(sql, shards, "id", "AND wake_at <= ? ORDER BY wake_at LIMIT 100", now)


async def next_wake(sql: Sql, shards: Shards) -> float | None:
    return next(iter(await _alarms(sql, shards, "wake_at", "ORDER BY wake_at LIMIT 1")), None)


async def _alarms(sql: Sql, shards: Shards, column: str, rest: str, *values: object) -> list[Any]:
    """A damaged page of their index would hide every later alarm, so then the rows are read."""
    condition = f"wake_at IS NOT NULL AND id {NOT_SET_ASIDE} AND {IN_REACH} AND {among(shards)} {rest}"
    try:
        return await sql.column(f"SELECT {column} FROM tables WHERE {condition}", *values)
    except Damaged:
        rows = f"tables {sql.through('tables_by_server')}"
        return await sql.column(f"SELECT {column} FROM {rows} WHERE {condition}", *values)
