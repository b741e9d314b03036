"""Servers' settings, and what becomes of their data once the bot has left."""

import json

import msgspec

from bot.model.people import Server
from bot.model.shards import Shards
from bot.store.sql import GARBLED, Sql, among

_SETTINGS = "SELECT id, channels, cap, language, announces_results FROM servers"
_TAKING_PART = """
    SELECT user_id, server_id FROM members JOIN tables ON id = table_id
    UNION ALL SELECT user_id, server_id FROM entrants JOIN tournaments ON id = tournament_id
    UNION ALL SELECT user_id, server_id FROM papers JOIN assignments a ON a.id = assignment_id
    UNION ALL SELECT user_id, server_id FROM seeks"""
IN_REACH = "server_id NOT IN (SELECT id FROM servers WHERE absent_since IS NOT NULL)"


async def add(sql: Sql, server: int) -> None:
    """Make its row, if it has none."""
    await sql.run("INSERT INTO servers (id) VALUES (?) ON CONFLICT DO NOTHING", server)


async def lock(sql: Sql, server: int) -> None:
    await sql.lock_servers("?", server)


async def downtime(sql: Sql, server: int) -> float:
    """All the seconds that it has been credited with. In a transaction, the server is locked first."""
    await lock(sql, server)
    return float(await sql.value("SELECT downtime FROM servers WHERE id = ?", server) or 0)


async def load(sql: Sql, server: int) -> Server:
    """The defaults, if nothing readable is stored."""
    for _, *stored in await sql.run(f"{_SETTINGS} WHERE id = ?", server):
        return _decode(*stored) or Server()
    return Server()


async def with_unreadable_settings(sql: Sql) -> list[int]:
    """It reads only the columns of the first schema, since `doctor` migrates nothing."""
    rows = await sql.run("SELECT id, channels, cap FROM servers")
    return [server for server, channels, cap in rows if _decode(channels, cap, None, True) is None]


async def save(sql: Sql, server: int, settings: Server) -> None:
    await sql.run(
        """INSERT INTO servers (id, channels, cap, language, announces_results) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (id) DO UPDATE SET channels = excluded.channels, cap = excluded.cap,
               language = excluded.language, announces_results = excluded.announces_results""",
        *(server, json.dumps(settings.channels), settings.cap, settings.language, settings.announces_results),
    )


async def presence(sql: Sql, shards: Shards) -> dict[int, bool]:
    """Every server on these shards of which anything is stored, and whether it was last known to be there."""
    rows = await sql.run(
        f"SELECT id, absent_since IS NULL AND removed_at IS NULL FROM servers WHERE {among(shards, 'id')}"
    )
    return {server: bool(is_present) for server, is_present in rows}


async def absent_since(sql: Sql, server: int) -> float | None:
    since: float | None = await sql.value("SELECT absent_since FROM servers WHERE id = ?", server)
    return since


async def set_absent(sql: Sql, server: int, since: float) -> None:
    await sql.run("UPDATE servers SET absent_since = ? WHERE id = ? AND absent_since IS NULL", since, server)


async def set_present(sql: Sql, server: int) -> None:
    await sql.run("UPDATE servers SET absent_since = NULL, removed_at = NULL WHERE id = ?", server)


async def set_removed(sql: Sql, server: int, when: float | None) -> None:
    """The time since removal starts or runs on. None says that the bot has not been removed."""
    await sql.run(
        "UPDATE servers SET removed_at = ? WHERE id = ? AND (removed_at IS NULL) != ?",
        *(when, server, when is None),
    )


async def removed_before(sql: Sql, shards: Shards, when: float) -> list[int]:
    return await sql.column(f"SELECT id FROM servers WHERE removed_at <= ? AND {among(shards, 'id')}", when)


async def purge(sql: Sql, server: int) -> None:
    """Delete all of a server, and the settings of people who took part nowhere else."""
    await sql.run(
        f"""DELETE FROM profiles
            WHERE user_id IN (SELECT user_id FROM ({_TAKING_PART}) here WHERE server_id = ?)
            AND NOT EXISTS (SELECT 1 FROM ({_TAKING_PART}) elsewhere
                            WHERE user_id = profiles.user_id AND server_id != ?)""",
        *(server, server),
    )
    await sql.run("DELETE FROM servers WHERE id = ?", server)


def _decode(channels: str, cap: int | None, language: str | None, announces_results: object) -> Server | None:
    try:
        return Server(
            msgspec.json.decode(channels, type=tuple[int, ...]),
            msgspec.convert(cap or Server().cap, int),
            msgspec.json.decode(msgspec.json.encode(language or None), type=str | None),
            bool(announces_results),
        )
    except GARBLED:
        return None
