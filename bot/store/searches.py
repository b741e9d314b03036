"""Finding the ids of tables. Searches read only indexes, so that a damaged row hides no other."""

from bot.model.shards import Shards
from bot.store.servers import IN_REACH
from bot.store.sql import Sql, among
from bot.store.tables import NOT_SET_ASIDE

_ALARMS = f"FROM tables WHERE wake_at IS NOT NULL AND id {NOT_SET_ASIDE} AND {IN_REACH}"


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
    return await sql.column(f"SELECT id {_ALARMS} AND {among(shards)}")


async def to_wake(sql: Sql, shards: Shards, now: float) -> list[str]:
    return await sql.column(
        f"SELECT id {_ALARMS} AND {among(shards)} AND wake_at <= ? ORDER BY wake_at LIMIT 100", now
    )


async def next_wake(sql: Sql, shards: Shards) -> float | None:
    wake_at: float | None = await sql.value(
        f"SELECT wake_at {_ALARMS} AND {among(shards)} ORDER BY wake_at LIMIT 1"
    )
    return wake_at
