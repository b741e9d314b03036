"""Invitations that were not taken up, which are remembered so that nobody can be pestered."""

import secrets

from bot.store.sql import Sql


async def put(sql: Sql, server: int, guest: int, host: int, now: float, quiet_until: float) -> None:
    await sql.run(
        """INSERT INTO invitations (server_id, guest_id, host_id, sent_at, quiet_until)
           VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (server_id, guest_id, host_id) DO UPDATE
           SET sent_at = excluded.sent_at, quiet_until = excluded.quiet_until""",
        *(server, guest, host, now, quiet_until),
    )


async def unanswered(sql: Sql, server: int, guest: int, now: float) -> dict[int, float]:
    """The hosts who may not ping the guest yet, and when each invited them."""
    rows = await sql.run(
        "SELECT host_id, sent_at FROM invitations WHERE server_id = ? AND guest_id = ? AND quiet_until > ?",
        *(server, guest, now),
    )
    return dict(rows)


async def remove(sql: Sql, server: int, guest: int, host: int) -> None:
    await sql.run(
        "DELETE FROM invitations WHERE server_id = ? AND guest_id = ? AND host_id = ?", server, guest, host
    )


async def remove_lapsed(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM invitations WHERE quiet_until <= ?", now)


async def forget(sql: Sql, user: int) -> None:
    """What the user sent is kept without their id, and still counts towards each guest's limit for a day.

    Otherwise erasing oneself would be a way to ping someone without end.
    """
    await sql.run("DELETE FROM invitations WHERE guest_id = ?", user)
    await sql.run("UPDATE invitations SET host_id = ? WHERE host_id = ?", -1 - secrets.randbits(62), user)
