"""What still has to be done in Discord. A row is written in the transaction that calls for it."""

import secrets

from bot.model.delivery import TALLIES, Delivery, DeliveryKind
from bot.model.shards import Shards
from bot.model.table import Table
from bot.store.servers import IN_REACH
from bot.store.sql import Sql, among
from bot.store.tables import BAD_ROW, SERVER_OF_TABLE

_WAITING = "WHERE table_id = ? AND kind = ? AND attempted_at IS NULL"
_DUE = f"""FROM outbox o JOIN tables t ON t.id = o.table_id
           WHERE (NOT t.is_parked OR kind IN ('lobby', 'probe')) AND {IN_REACH}"""


async def add(sql: Sql, table: Table, kind: DeliveryKind, now: float, since: int = 0) -> None:
    """Queue a delivery. Posts that were never attempted become one, and so do other repeats."""
    # An UPDATE, so that no other process can attempt the row before this transaction ends.
    repeat = f"UPDATE outbox SET kind = kind {_WAITING} RETURNING id"
    if kind in ("lobby", "probe") and await sql.run(repeat, table.id, kind):
        return
    if kind == "post" or kind in TALLIES:
        for earlier in await sql.run(
            f"DELETE FROM outbox {_WAITING} RETURNING since, queued_at", table.id, kind
        ):
            since, now = min(since, earlier[0]), min(now, earlier[1])
    await sql.run(
        """INSERT INTO outbox (table_id, kind, mark, version, since, upto, queued_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        *(table.id, kind, secrets.token_hex(6), table.version, since, table.shown, now),
    )


async def clear(sql: Sql, table_id: str) -> int | None:
    """Drop the table's deliveries. Returns the log entry after which the dropped posts began, if any were."""
    rows = await sql.run("DELETE FROM outbox WHERE table_id = ? RETURNING kind, since", table_id)
    return min((since for kind, since in rows if kind == "post"), default=None)


async def first(sql: Sql, shards: Shards, table_id: str) -> Delivery | None:
    """The next delivery. Edits of the lobby message come last. A parked table does only those, and probes.

    Nothing is tried while the bot cannot reach the server, since Discord's refusals would park the table.
    """
    with sql.reading(table_id, BAD_ROW):
        rows = await sql.run(
            f"""SELECT o.id, kind, mark, o.version, since, upto, attempted_at, sent_directly,
                (SELECT count(*) FROM outbox WHERE table_id = o.table_id) = 1
                {_DUE} AND table_id = ? AND {among(shards)}
                ORDER BY kind = 'lobby' AND t.message_id IS NOT NULL, o.id LIMIT 1""",
            table_id,
        )
    return Delivery(*rows[0]) if rows else None


async def waiting_tables(sql: Sql, shards: Shards) -> list[str]:
    return await sql.column(f"SELECT DISTINCT table_id FROM outbox WHERE {among(shards, SERVER_OF_TABLE)}")


async def backlog(sql: Sql, shards: Shards) -> tuple[int, float | None]:
    """How many deliveries are due, and when the oldest was queued."""
    [(depth, oldest)] = await sql.run(
        f"""SELECT count(*), min(queued_at) {_DUE}
            AND table_id NOT IN (SELECT table_id FROM set_aside) AND {among(shards)}"""
    )
    return depth, oldest


async def mark_attempted(sql: Sql, delivery: Delivery, now: float) -> bool:
    """False if the row has gone meanwhile, into a later post."""
    return bool(
        await sql.run("UPDATE outbox SET attempted_at = ? WHERE id = ? RETURNING id", now, delivery.id)
    )


async def mark_sent_directly(sql: Sql, delivery: Delivery) -> None:
    await sql.run("UPDATE outbox SET sent_directly = TRUE WHERE id = ?", delivery.id)


async def remove(sql: Sql, delivery: Delivery) -> bool:
    """False if the row had gone already, because the table has moved."""
    return bool(await sql.run("DELETE FROM outbox WHERE id = ? RETURNING id", delivery.id))
