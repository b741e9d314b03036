"""Calling people to a lobby: whose seats are held, and who may be pinged."""

import math

from bot.model.table import Table
from bot.store import bans, invitations, people, seeks
from bot.tables import roster
from bot.tables.caller import Person
from bot.tables.change import Change
from bot.tables.refusals import SeatsHeld
from bot.tables.time.availability import is_away, is_quiet
from bot.tables.time.pace import DAY, HOUR

HOLD = DAY
_QUIET_AFTER_PING = DAY
_QUIET_AFTER_DECLINE = 7 * DAY
_MOST_UNANSWERED_IN_A_DAY = 5
_MOST_SEEKERS_CALLED = 10


async def invite(change: Change) -> None:
    """Hold a new lobby's seats for its guests, and choose which of them it pings."""
    for guest in change.table.guests.invited:
        change.table.guests.held_until = change.now + HOLD
        await _ping_unless_pestered(change, guest)


async def call_seekers(change: Change) -> None:
    """A new lobby that anyone may join pings those who are looking for its game. Its host no longer is."""
    table = change.table
    assert table.host is not None
    await seeks.remove(change.sql, table.server, table.game, table.host)
    if table.invite_only or table.place.private or open_seats(table, change.now) <= 0:
        return
    for user, name in (await seeks.waiting(change.sql, table.server, table.game, change.now)).items():
        is_wanted = user not in table.names and len(table.guests.seekers) < _MOST_SEEKERS_CALLED
        if is_wanted and await _ping_unless_pestered(change, user):
            roster.note_seeker(table, Person(user, name))


def held_seats(table: Table, now: float) -> int:
    is_holding = table.guests.held_until is not None and now < table.guests.held_until
    return min(len(table.awaited), table.size - len(table.seats)) if is_holding else 0


def open_seats(table: Table, now: float) -> int:
    return table.size - len(table.seats) - held_seats(table, now)


def require_unheld_seat(table: Table, user: int, now: float) -> None:
    if table.guests.held_until is not None and user not in table.awaited and open_seats(table, now) <= 0:
        raise SeatsHeld(math.ceil((table.guests.held_until - now) / HOUR))


async def note_accepted(change: Change, user: int) -> None:
    """They have their game, and its host may ping them again."""
    table = change.table
    await seeks.remove(change.sql, table.server, table.game, user)
    if table.host is not None:
        await invitations.remove(change.sql, table.server, user, table.host)


async def note_declined(change: Change, user: int) -> None:
    table, now = change.table, change.now
    table.guests.decline(user)
    if table.host is not None:
        await invitations.put(change.sql, table.server, user, table.host, now, now + _QUIET_AFTER_DECLINE)


async def _ping_unless_pestered(change: Change, user: int) -> bool:
    sql, table, now = change.sql, change.table, change.now
    assert table.host is not None
    profile = await people.profile(sql, user)
    if is_away(profile, now) or is_quiet(profile, now) or await bans.holds(sql, table.server, user):
        return False
    earlier = await invitations.unanswered(sql, table.server, user, now)
    if table.host in earlier or sum(at > now - DAY for at in earlier.values()) >= _MOST_UNANSWERED_IN_A_DAY:
        return False
    await invitations.put(sql, table.server, user, table.host, now, now + _QUIET_AFTER_PING)
    table.guests.to_ping.append(user)
    return True
