"""What still has to be done in Discord. A row is written in the transaction that calls for it."""

import secrets

from bot.model.delivery import TALLIES, Delivery, DeliveryKind
from bot.model.shards import Shards
from bot.model.table import Table
from bot.model.tournament import Tournament
from bot.store.servers import IN_REACH
from bot.store.sql import Sql, among
from bot.store.tables import BAD_ROW

_SUBJECT_ID = "coalesce(table_id, tournament_id)"
_DUE = f"""{IN_REACH} AND (kind IN ('lobby', 'probe')
                           OR NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id AND is_parked))"""


async def add(
    sql: Sql,
    about: Table | Tournament,
    kind: DeliveryKind,
    now: float,
    since: int = 0,
    seat: int | None = None,
) -> None:
    """Queue a delivery. Posts that were never attempted become one, and so do other repeats."""
    column, version, upto = (
        ("table_id", about.version, about.shown) if isinstance(about, Table) else ("tournament_id", 0, 0)
    )
    waiting = f"WHERE {column} = ? AND kind = ? AND attempted_at IS NULL"
    if kind in ("lobby", "probe", "message", "no_room", "resting"):
        # An UPDATE, so that no other process can attempt the row before this transaction ends.
        if await sql.run(f"UPDATE outbox SET kind = kind {waiting} RETURNING id", about.id, kind):
            return
    elif kind in ("post", "moved", *TALLIES):
        for earlier in await sql.run(
            f"DELETE FROM outbox {waiting} AND coalesce(seat, 0) = ? RETURNING since, queued_at",
            *(about.id, kind, seat or 0),
        ):
            since, now = min(since, earlier[0]), min(now, earlier[1])
    await sql.run(
        f"""INSERT INTO outbox (server_id, {column}, kind, mark, version, since, upto, queued_at, seat)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(about.server, about.id, kind, secrets.token_hex(6), version, since, upto, now, seat),
    )


async def clear(sql: Sql, table_id: str) -> int | None:
    """Drop the table's deliveries. Returns the log entry after which the dropped posts began, if any were."""
    rows = await sql.run("DELETE FROM outbox WHERE table_id = ? RETURNING kind, since", table_id)
    return min((since for kind, since in rows if kind == "post"), default=None)


async def clear_messages(sql: Sql, tournament_id: str) -> None:
    await sql.run("DELETE FROM outbox WHERE tournament_id = ? AND kind = 'message'", tournament_id)


async def first(sql: Sql, shards: Shards, subject_id: str) -> Delivery | None:
    """The next delivery. Edits of the lobby message come last. A parked table does only those, and probes.

    Nothing is tried while the bot cannot reach the server, since Discord's refusals would park a table.
    """
    with sql.reading(subject_id, BAD_ROW):
        rows = await sql.run(
            f"""SELECT id, kind, mark, version, since, upto, attempted_at,
                       CASE WHEN table_id IS NULL THEN 'tournament' ELSE 'table' END,
                       (SELECT count(*) FROM outbox WHERE table_id = o.table_id) = 1, seat
                FROM outbox o WHERE (table_id = ? OR tournament_id = ?) AND {_DUE} AND {among(shards)}
                ORDER BY kind = 'lobby' AND (SELECT message_id FROM tables WHERE id = table_id) IS NOT NULL,
                         id LIMIT 1""",
            *(subject_id, subject_id),
        )
    return Delivery(*rows[0]) if rows else None


async def waiting(sql: Sql, shards: Shards) -> list[str]:
    """The ids of the tables and tournaments that have deliveries."""
    return await sql.column(f"SELECT DISTINCT {_SUBJECT_ID} FROM outbox WHERE {among(shards)}")


async def waiting_in(sql: Sql, server: int) -> list[str]:
    return await sql.column(f"SELECT DISTINCT {_SUBJECT_ID} FROM outbox WHERE server_id = ?", server)


async def backlog(sql: Sql, shards: Shards) -> tuple[int, float | None]:
    """How many deliveries are due, and when the oldest was queued."""
    [(depth, oldest)] = await sql.run(
        f"""SELECT count(*), min(queued_at) FROM outbox
            WHERE {_DUE} AND {_SUBJECT_ID} NOT IN (SELECT table_id FROM set_aside) AND {among(shards)}"""
    )
    return depth, oldest


async def mark_attempted(sql: Sql, delivery: Delivery, now: float) -> bool:
    """False if the row has gone meanwhile, into a later post."""
    return bool(
        await sql.run("UPDATE outbox SET attempted_at = ? WHERE id = ? RETURNING id", now, delivery.id)
    )


async def remove(sql: Sql, delivery: Delivery) -> bool:
    """False if the row had gone already, because the table has moved."""
    return bool(await sql.run("DELETE FROM outbox WHERE id = ? RETURNING id", delivery.id))
