"""Single values about the bot as a whole."""

from bot.store.sql import Sql

RESTORED = "restored"
"""Set in every copy of the database, so a bot that finds it is running on a backup."""
ADOPTED = "adopted"
"""Set when the database moves to another Discord application."""
EVERY_TABLE = "all"
"""The first value of those two. Later they list the ids of any tables that have yet to be seen to."""


async def get(sql: Sql, name: str) -> str:
    """Empty if it has never been put."""
    return await sql.value("SELECT value FROM facts WHERE name = ?", name) or ""


async def put(sql: Sql, name: str, value: str) -> None:
    await sql.run(
        "INSERT INTO facts VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        *(name, value),
    )
