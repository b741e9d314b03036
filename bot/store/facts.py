"""Single values about the bot as a whole."""

from typing import TypeVar

from bot.store.sql import Sql

T = TypeVar("T", str, float)


async def get(sql: Sql, name: str, default: T) -> T:
    value: T | None = await sql.value("SELECT value FROM facts WHERE name = ?", name)
    return default if value is None else value


async def put(sql: Sql, name: str, value: str | float) -> None:
    await sql.run("REPLACE INTO facts (name, value) VALUES (?, ?)", name, value)
