"""Reading and writing tournaments, and their outbox. One that cannot be read is left out."""

import secrets

import msgspec

from bot.model.erasure import fingerprint
from bot.model.shards import Shards
from bot.model.tournament import Notice, NoticeKind, Tournament
from bot.store import servers
from bot.store.servers import IN_REACH
from bot.store.sql import Sql, among, as_json, readable

_decode = msgspec.json.Decoder(Tournament).decode

_SERVER = "(SELECT server_id FROM tournaments WHERE id = tournament_id)"


async def load(sql: Sql, tournament_id: str) -> Tournament | None:
    """In a transaction, its server is locked first."""
    await sql.lock_servers("SELECT server_id FROM tournaments WHERE id = ?", tournament_id)
    return next(iter(await _many(sql, "id = ?", tournament_id)), None)


async def open_in_server(sql: Sql, server: int) -> list[Tournament]:
    """The newest first."""
    return await _many(sql, "server_id = ? AND is_open = TRUE ORDER BY opened_at DESC, rowid DESC", server)


async def in_channel(sql: Sql, channel: int, most: int) -> list[Tournament]:
    """The unfinished ones first, then the newest."""
    order = "is_open DESC, opened_at DESC, rowid DESC"
    return await _many(sql, f"channel_id = ? ORDER BY {order} LIMIT ?", channel, most)


async def insert(sql: Sql, tournament: Tournament) -> None:
    await servers.add(sql, tournament.server)
    await sql.run(
        """INSERT INTO tournaments (id, server_id, channel_id, opened_at, is_open, wake_at, body)
           VALUES (?, ?, ?, ?, TRUE, 0, ?)""",
        *(tournament.id, tournament.server, tournament.channel, tournament.opened_at, as_json(tournament)),
    )
    await queue(sql, tournament.id, "message")


async def update(sql: Sql, tournament: Tournament) -> None:
    if tournament.stage != "sign_up":
        tournament.barred = []
    await sql.run(
        "UPDATE tournaments SET is_open = ?, body = ? WHERE id = ?",
        *(tournament.is_open, as_json(tournament), tournament.id),
    )
    users = {entrant.user for entrant in tournament.entrants if entrant.user is not None}
    known = set(await sql.column("SELECT user_id FROM entrants WHERE tournament_id = ?", tournament.id))
    for user in known - users:
        await sql.run("DELETE FROM entrants WHERE tournament_id = ? AND user_id = ?", tournament.id, user)
    for user in users - known:
        await sql.run("INSERT INTO entrants (tournament_id, user_id) VALUES (?, ?)", tournament.id, user)


async def entered_by(sql: Sql, user: int) -> list[str]:
    return await sql.column("SELECT tournament_id FROM entrants WHERE user_id = ?", user)


async def forget(sql: Sql, tournament_id: str, user: int) -> None:
    """Remove the user's id and name from it. One that cannot be read is deleted."""
    tournament = await load(sql, tournament_id)
    if tournament is None:
        await sql.run("DELETE FROM tournaments WHERE id = ?", tournament_id)
        return
    strike_out(tournament, user)
    await update(sql, tournament)
    await wake(sql, tournament_id)
    # One that is over and has lost its message is not posted again.
    if tournament.is_open or tournament.message:
        await queue(sql, tournament_id, "message")


def strike_out(tournament: Tournament, user: int) -> None:
    if entrant := tournament.entrant(user):
        entrant.user, entrant.name = None, ""
        if tournament.stage == "sign_up":
            tournament.entrants.remove(entrant)
            if entrant.out:
                tournament.barred.append(fingerprint(tournament.id, user))


# Alarms


async def wake(sql: Sql, tournament_id: str, at: float | None = 0.0) -> None:
    await sql.run("UPDATE tournaments SET wake_at = ? WHERE id = ?", at, tournament_id)


async def wake_in_server(sql: Sql, server: int) -> None:
    """Those that are unfinished, or have something left to post."""
    await sql.run(
        """UPDATE tournaments SET wake_at = 0
           WHERE server_id = ? AND (is_open OR id IN (SELECT tournament_id FROM tournament_outbox))""",
        server,
    )


async def wake_beside(sql: Sql, server: int, table_id: str) -> None:
    """The unfinished ones that may have made this table, which cannot be read to say."""
    await sql.run(
        "UPDATE tournaments SET wake_at = 0 WHERE server_id = ? AND is_open = TRUE AND body LIKE ?",
        *(server, f'%"{table_id}"%'),
    )


async def ids_to_wake(sql: Sql, shards: Shards, now: float) -> list[str]:
    return await sql.column(
        f"SELECT id FROM tournaments WHERE wake_at <= ? AND {IN_REACH} AND {among(shards)}", now
    )


async def next_wake(sql: Sql, shards: Shards) -> float | None:
    wake_at: float | None = await sql.value(
        f"SELECT min(wake_at) FROM tournaments WHERE wake_at IS NOT NULL AND {IN_REACH} AND {among(shards)}"
    )
    return wake_at


# The outbox


async def queue(sql: Sql, tournament_id: str, kind: NoticeKind) -> None:
    """Repeats that were never attempted become one, so a crowd of joins costs few edits."""
    # An UPDATE, so that no other process can attempt the row before this transaction ends.
    waiting = """UPDATE tournament_outbox SET kind = kind
                 WHERE tournament_id = ? AND kind = ? AND attempted_at IS NULL RETURNING id"""
    if not await sql.run(waiting, tournament_id, kind):
        await sql.run(
            "INSERT INTO tournament_outbox (tournament_id, kind, mark) VALUES (?, ?, ?)",
            *(tournament_id, kind, secrets.token_hex(6)),
        )


async def post_afresh(sql: Sql, *, in_new_messages: bool) -> None:
    """Show every unfinished tournament again. Another application's message cannot be edited."""
    await sql.lock_servers("SELECT server_id FROM tournaments WHERE is_open")
    for tournament in await _many(sql, "is_open = TRUE"):
        if in_new_messages:
            await update(sql, msgspec.structs.replace(tournament, message=None))
        await wake(sql, tournament.id)
        await queue(sql, tournament.id, "message")


async def first_notice(sql: Sql, shards: Shards, tournament_id: str) -> Notice | None:
    rows = await sql.run(
        f"""SELECT o.id, kind, mark, attempted_at
            FROM tournament_outbox o JOIN tournaments t ON t.id = o.tournament_id
            WHERE t.id = ? AND {IN_REACH} AND {among(shards)} ORDER BY o.id LIMIT 1""",
        tournament_id,
    )
    return Notice(*rows[0]) if rows else None


async def mark_attempted(sql: Sql, notice: Notice, now: float) -> None:
    await sql.run("UPDATE tournament_outbox SET attempted_at = ? WHERE id = ?", now, notice.id)


async def remove_notice(sql: Sql, notice: Notice) -> None:
    await sql.run("DELETE FROM tournament_outbox WHERE id = ?", notice.id)


async def remove_notices(sql: Sql, tournament_id: str, kind: NoticeKind) -> None:
    await sql.run("DELETE FROM tournament_outbox WHERE tournament_id = ? AND kind = ?", tournament_id, kind)


async def ids_with_notices(sql: Sql, shards: Shards) -> list[str]:
    return await sql.column(
        f"SELECT DISTINCT tournament_id FROM tournament_outbox WHERE {among(shards, _SERVER)}"
    )


async def _many(sql: Sql, condition: str, *values: object) -> list[Tournament]:
    rows = await sql.run(f"SELECT id, body FROM tournaments WHERE {condition}", *values)
    return readable(rows, _decode, "Tournament %s cannot be read. Its tables play on by themselves.")
