"""Who is looking for a game."""

from bot.model.seek import Seek
from bot.store import servers
from bot.store.sql import Sql


async def put(sql: Sql, server: int, game: str, user: int, name: str, until: float) -> None:
    await servers.add(sql, server)
    await sql.run(
        """INSERT INTO seeks (server_id, game, user_id, name, until) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (server_id, game, user_id) DO UPDATE
           SET name = excluded.name, until = excluded.until""",
        *(server, game, user, name, until),
    )


async def waiting(sql: Sql, server: int, game: str, now: float) -> dict[int, str]:
    """Each seeker's name, the one who has waited longest first."""
    rows = await sql.run(
        """SELECT user_id, name FROM seeks WHERE server_id = ? AND game = ? AND until > ?
           ORDER BY until, user_id""",
        *(server, game, now),
    )
    return dict(rows)


async def in_server(sql: Sql, server: int, now: float) -> list[Seek]:
    rows = await sql.run(
        "SELECT game, user_id, name FROM seeks WHERE server_id = ? AND until > ? ORDER BY until, user_id",
        *(server, now),
    )
    return [Seek(*row) for row in rows]


async def remove(sql: Sql, server: int, game: str, user: int) -> None:
    await sql.run("DELETE FROM seeks WHERE server_id = ? AND game = ? AND user_id = ?", server, game, user)


async def remove_in_server(sql: Sql, server: int, user: int) -> None:
    await sql.run("DELETE FROM seeks WHERE server_id = ? AND user_id = ?", server, user)


async def remove_lapsed(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM seeks WHERE until <= ?", now)


async def forget(sql: Sql, user: int) -> None:
    await sql.lock_servers("SELECT server_id FROM seeks WHERE user_id = ?", user)
    await sql.run("DELETE FROM seeks WHERE user_id = ?", user)
