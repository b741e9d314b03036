"""Finding tables and alarms. Searches read only indexes, so that a damaged row hides no other."""

from typing import Any

from bot.model.delivery import Subject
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


async def for_the_computer(sql: Sql, shards: Shards) -> list[str]:
    return await sql.column(f"SELECT id FROM tables WHERE computer_due AND {among(shards)}")


async def for_the_computer_in(sql: Sql, server: int) -> list[str]:
    return await sql.column("SELECT id FROM tables WHERE computer_due AND server_id = ?", server)


async def with_alarms(sql: Sql, shards: Shards) -> list[str]:
    return await _alarms(sql, shards, "table", "id", "")


async def to_wake(sql: Sql, shards: Shards, subject: Subject, now: float) -> list[str]:
    return await _alarms(sql, shards, subject, "id", "AND wake_at <= ? ORDER BY wake_at LIMIT 100", now)


async def next_wake(sql: Sql, shards: Shards, subject: Subject) -> list[float]:
    """Empty if no alarm is set."""
    return await _alarms(sql, shards, subject, "wake_at", "ORDER BY wake_at LIMIT 1")


async def _alarms(
    sql: Sql, shards: Shards, subject: Subject, column: str, rest: str, *values: object
) -> list[Any]:
    """A damaged page of their index would hide every later alarm, so then the rows are read."""
    search = f"SELECT {column} FROM {subject}s"
    condition = f"wake_at IS NOT NULL AND id {NOT_SET_ASIDE} AND {IN_REACH} AND {among(shards)} {rest}"
    try:
        return await sql.column(f"{search} WHERE {condition}", *values)
    except Damaged:
        return await sql.column(f"{search} {sql.through(f'{subject}s_by_server')} WHERE {condition}", *values)
