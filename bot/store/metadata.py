"""Single values about the bot as a whole."""

from bot.store.sql import Sql

RESTORED = "restored"
"""Set in every copy of the database, so a bot that finds it is running on a backup."""
STAMP = "stamp"
"""What else such a copy knows of itself."""
COPIED_AT = "copied_at"
"""When the copy was begun. PostgreSQL is given it beforehand, since a dump cannot be changed."""
WRITTEN_BY = "written_by"
"""On PostgreSQL, the transaction that wrote this fact, by which a copy is told from its original."""
ADOPTED = "adopted"
"""Set when the database moves to another Discord application."""
EVERY_TABLE = "all"
"""The first value of `RESTORED` and `ADOPTED`. Later they list the tables that have yet to be seen to."""


async def get(sql: Sql, name: str) -> str:
    """Empty if it has never been put."""
    return await sql.value("SELECT value FROM facts WHERE name = ?", name) or ""


async def put(sql: Sql, name: str, value: str) -> None:
    await sql.run(
        "INSERT INTO facts VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        *(name, value),
    )
