"""Reading and writing tournaments. One that cannot be read is left out."""

import msgspec

from bot.model.erasure import fingerprint
from bot.model.tournament import Match, Tournament
from bot.store import outbox, servers
from bot.store.sql import Sql, as_json, readable

_decode = msgspec.json.Decoder(Tournament).decode
_decode_match = msgspec.json.Decoder(Match).decode


async def load(sql: Sql, tournament_id: str) -> Tournament | None:
    """In a transaction, its server is locked first."""
    await sql.lock_servers("SELECT server_id FROM tournaments WHERE id = ?", tournament_id)
    return next(iter(await _many(sql, "id = ?", tournament_id)), None)


async def current(sql: Sql, tournament: Tournament) -> Tournament:
    """The tournament itself, or the season that now carries its ladder on."""
    is_past = tournament.season is not None and tournament.stage == "finished"
    running = await open_in_server(sql, tournament.server) if is_past else []
    return next((each for each in running if each.first_id == tournament.first_id), tournament)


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
    await _list_entrants(sql, tournament)
    await outbox.add(sql, tournament, "message", tournament.opened_at)


async def update(sql: Sql, tournament: Tournament) -> None:
    if not tournament.takes_entrants:
        tournament.barred = []
    await sql.run(
        "UPDATE tournaments SET is_open = ?, body = ? WHERE id = ?",
        *(tournament.is_open, as_json(tournament), tournament.id),
    )
    await _list_entrants(sql, tournament)


async def _list_entrants(sql: Sql, tournament: Tournament) -> None:
    users = {entrant.user for entrant in tournament.entrants if entrant.user is not None}
    known = set(await sql.column("SELECT user_id FROM entrants WHERE tournament_id = ?", tournament.id))
    for user in known - users:
        await sql.run("DELETE FROM entrants WHERE tournament_id = ? AND user_id = ?", tournament.id, user)
    for user in users - known:
        await sql.run("INSERT INTO entrants (tournament_id, user_id) VALUES (?, ?)", tournament.id, user)


async def add_past_match(sql: Sql, tournament_id: str, number: int, match: Match) -> None:
    await sql.run(
        "INSERT INTO past_matches (tournament_id, number, body) VALUES (?, ?, ?)",
        *(tournament_id, number, as_json(match)),
    )


async def past_matches(sql: Sql, tournament_id: str, upto: int) -> list[Match]:
    rows = await sql.run(
        """SELECT tournament_id, body FROM past_matches
           WHERE tournament_id = ? AND number <= ? ORDER BY number""",
        *(tournament_id, upto),
    )
    return readable(rows, _decode_match, "A finished match of tournament %s cannot be read.")


async def entered_by(sql: Sql, user: int) -> list[str]:
    return await sql.column("SELECT tournament_id FROM entrants WHERE user_id = ?", user)


async def forget(sql: Sql, tournament_id: str, user: int, now: float) -> None:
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
        await outbox.add(sql, tournament, "message", now)


def strike_out(tournament: Tournament, user: int) -> None:
    if entrant := tournament.entrant(user):
        entrant.user, entrant.name = None, ""
        if tournament.stage == "sign_up":
            tournament.entrants.remove(entrant)
            if entrant.out:
                tournament.barred.append(fingerprint(tournament.id, user))


async def wake(sql: Sql, tournament_id: str, at: float | None = 0.0) -> None:
    await sql.run("UPDATE tournaments SET wake_at = ? WHERE id = ?", at, tournament_id)


async def wake_in_server(sql: Sql, server: int) -> None:
    """Those that are unfinished, or have something left to post."""
    await sql.run(
        """UPDATE tournaments SET wake_at = 0
           WHERE server_id = ? AND (is_open OR id IN (SELECT tournament_id FROM outbox))""",
        server,
    )


async def wake_beside(sql: Sql, server: int, table_id: str) -> None:
    """The unfinished ones that may have made this table, which cannot be read to say."""
    await sql.run(
        "UPDATE tournaments SET wake_at = 0 WHERE server_id = ? AND is_open = TRUE AND body LIKE ?",
        *(server, f'%"{table_id}"%'),
    )


async def post_afresh(sql: Sql, now: float, *, in_new_messages: bool) -> None:
    """Show every unfinished tournament again. Another application's message cannot be edited."""
    await sql.lock_servers("SELECT server_id FROM tournaments WHERE is_open")
    for tournament in await _many(sql, "is_open = TRUE"):
        if in_new_messages:
            await update(sql, msgspec.structs.replace(tournament, message=None))
        await wake(sql, tournament.id)
        await outbox.add(sql, tournament, "message", now)


async def _many(sql: Sql, condition: str, *values: object) -> list[Tournament]:
    rows = await sql.run(f"SELECT id, body FROM tournaments WHERE {condition}", *values)
    return readable(rows, _decode, "Tournament %s cannot be read. Its tables play on by themselves.")
