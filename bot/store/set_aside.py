"""The list of tables that cannot be read."""

from bot.model.shards import Shards
from bot.store.sql import Sql, among
from bot.store.tables import SERVER_OF_TABLE


async def add(sql: Sql, table_id: str, reason: str, since: float) -> bool:
    """False if the table is on the list already, or has been deleted."""
    statement = """INSERT INTO set_aside (table_id, reason, since) SELECT id, ?, ? FROM tables WHERE id = ?
                   ON CONFLICT DO NOTHING RETURNING table_id"""
    return bool(await sql.run(statement, reason, since, table_id))


async def remove(sql: Sql, table_id: str) -> float | None:
    """Returns the running time at which the table was set aside, if it was."""
    since: float | None = await sql.value(
        "DELETE FROM set_aside WHERE table_id = ? RETURNING since", table_id
    )
    return since


async def reasons(sql: Sql) -> dict[str, str]:
    return dict(await sql.run("SELECT table_id, reason FROM set_aside"))


async def ids(sql: Sql, shards: Shards) -> list[str]:
    return await sql.column(f"SELECT table_id FROM set_aside WHERE {among(shards, SERVER_OF_TABLE)}")
