"""Who may not start or join a game in a server."""

from bot.store import servers
from bot.store.sql import Sql


async def holds(sql: Sql, server: int, user: int) -> bool:
    return bool(await sql.value("SELECT 1 FROM bans WHERE server_id = ? AND user_id = ?", server, user))


async def holds_anywhere(sql: Sql, user: int) -> bool:
    return bool(await sql.value("SELECT 1 FROM bans WHERE user_id = ? LIMIT 1", user))


async def in_server(sql: Sql, server: int) -> list[int]:
    return await sql.column("SELECT user_id FROM bans WHERE server_id = ? ORDER BY user_id", server)


async def add(sql: Sql, server: int, user: int) -> None:
    await servers.add(sql, server)
    await sql.run("INSERT INTO bans (server_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING", server, user)


async def remove(sql: Sql, server: int, user: int) -> bool:
    """False if there was no such ban."""
    return bool(
        await sql.run("DELETE FROM bans WHERE server_id = ? AND user_id = ? RETURNING 1", server, user)
    )
