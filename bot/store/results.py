"""What each rated game came to, for each of its people."""

from msgspec.structs import astuple

from bot.model.people import Result
from bot.model.table import Table
from bot.store.sql import Sql

_COLUMNS = "user_id, game, side, place, outcome, played, points, gain"


async def add(sql: Sql, table: Table, result: Result) -> None:
    await sql.run(
        f"""INSERT INTO results (table_id, server_id, ended_at, {_COLUMNS})
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(table.id, table.server, table.touched_at, *astuple(result)),
    )


async def of_table(sql: Sql, table_id: str) -> list[Result]:
    """The best placed first."""
    rows = await sql.run(
        f"SELECT {_COLUMNS} FROM results WHERE table_id = ? ORDER BY place, side, user_id", table_id
    )
    return [Result(*row) for row in rows]


async def latest(sql: Sql, server: int, user: int, game: str, most: int) -> list[Result]:
    """The newest first."""
    rows = await sql.run(
        f"""SELECT {_COLUMNS} FROM results WHERE user_id = ? AND server_id = ? AND game = ?
            ORDER BY played DESC, ended_at DESC LIMIT ?""",
        *(user, server, game, most),
    )
    return [Result(*row) for row in rows]


async def between(sql: Sql, server: int, user: int, rival: int) -> tuple[int, int, int]:
    """How often the user has finished ahead of the rival, level and behind, on opposing sides."""
    [(ahead, level, behind)] = await sql.run(
        """SELECT count(*) FILTER (WHERE own.place < other.place),
                  count(*) FILTER (WHERE own.place = other.place),
                  count(*) FILTER (WHERE own.place > other.place)
           FROM results own JOIN results other ON other.table_id = own.table_id AND other.side != own.side
           WHERE own.user_id = ? AND own.server_id = ? AND other.user_id = ?""",
        *(user, server, rival),
    )
    return ahead, level, behind


async def forget(sql: Sql, user: int) -> None:
    await sql.run("DELETE FROM results WHERE user_id = ?", user)


async def to_recount(sql: Sql, server: int) -> list[str] | None:
    """The server's closed tables that have no results. None once it has been recounted."""
    if not await sql.run("SELECT 1 FROM servers WHERE id = ? AND NOT is_recounted", server):
        return None
    return await sql.column(
        """SELECT id FROM tables t WHERE server_id = ? AND is_open = FALSE
           AND NOT EXISTS (SELECT 1 FROM results WHERE table_id = t.id)""",
        server,
    )


async def add_earlier(sql: Sql, table: Table, result: Result) -> None:
    """One that its person's rating holds already, with a draw as a win. With no rating, it is dropped."""
    draws = int(result.outcome == "drawn")
    if await sql.run(
        """UPDATE ratings SET won = won - ?, drawn = drawn + ?
           WHERE server_id = ? AND game = ? AND user_id = ? AND won >= ? RETURNING user_id""",
        *(draws, draws, table.server, table.game, result.user, draws),
    ):
        await add(sql, table, result)


async def mark_recounted(sql: Sql, server: int) -> None:
    await sql.run("UPDATE servers SET is_recounted = TRUE WHERE id = ?", server)
