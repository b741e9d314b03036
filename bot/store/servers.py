"""Servers' settings, and what becomes of their data once the bot has left."""

import json
from collections.abc import Set

from bot.store.rows import Server
from bot.store.sql import Sql


async def load(sql: Sql, server: int) -> Server:
    for channels, cap in await sql.run("SELECT channels, cap FROM servers WHERE id = ?", server):
        return Server(tuple(json.loads(channels)), cap or Server().cap)
    return Server()


async def save(sql: Sql, server: int, settings: Server) -> None:
    await sql.run(
        """INSERT INTO servers (id, channels, cap) VALUES (?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET channels = excluded.channels, cap = excluded.cap""",
        *(server, json.dumps(settings.channels), settings.cap),
    )


async def set_present(sql: Sql, present: Set[int], now: float) -> None:
    """Note which servers the bot is in. For the others, the time since removal starts or runs on."""
    for server, removed_at in await sql.run("SELECT id, removed_at FROM servers"):
        if (server in present) != (removed_at is None):
            await set_removed(sql, server, None if server in present else now)


async def set_removed(sql: Sql, server: int, when: float | None) -> None:
    await sql.run("UPDATE servers SET removed_at = ? WHERE id = ?", when, server)


async def removed_before(sql: Sql, when: float) -> list[int]:
    return await sql.column("SELECT id FROM servers WHERE removed_at <= ?", when)


async def purge(sql: Sql, server: int) -> None:
    """Delete all of a server, and the settings of people who played nowhere else."""
    await sql.run(
        """DELETE FROM profiles WHERE user_id IN (
               SELECT user_id FROM members JOIN tables t ON t.id = table_id
               GROUP BY user_id HAVING min(t.server_id = ?))""",
        server,
    )
    await sql.run("DELETE FROM servers WHERE id = ?", server)
