"""What concerns all of a person's tables at once."""

from collections.abc import Sequence

from bot.store import log, people, tables
from bot.store.rows import ERASED, Profile
from bot.store.sql import Sql
from bot.tables import lobby, seats
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.presence import is_away, is_quiet


async def who_may_be_pinged(sql: Sql, users: Sequence[int], now: float) -> list[int]:
    """Those who are neither away nor in their quiet hours."""
    known = await people.profiles(sql, users) if users else {}
    return [user for user, profile in known.items() if not (is_away(profile, now) or is_quiet(profile, now))]


async def has_overdue_turn(manager: Manager, user: int) -> bool:
    games = [Game(*row) for row in await tables.open_with(manager.reader, user)]
    return any(game.table.clock.overdue and game.awaits(user) for game in games)


async def save(manager: Manager, user: int, profile: Profile) -> None:
    """Store the settings, and set the clocks of the user's tables to suit them."""
    async with manager.batch() as batch:
        await people.save_profile(batch.sql, user, profile)
        for table, _, _ in await tables.open_with(batch.sql, user):
            change = await batch.change(table.id)
            if change.table.clock.away and change.game.user_to_act == user:
                change.touch()


async def erase(manager: Manager, user: int) -> None:
    """Remove the user's id and name from everything. Their seats go to the computer, and the games go on."""
    async with manager.batch() as batch:
        for table_id in await tables.ids_with(batch.sql, user):
            await _erase_from(await batch.change(table_id), user)
        await people.forget(batch.sql, user)
    await manager.database.scrub()


async def _erase_from(change: Change, user: int) -> None:
    table, seat = change.table, change.game.seat_of(user)
    if seat is not None and table.status == "lobby":
        await lobby.leave(change, user)
    elif seat is not None and table.status == "running":
        await seats.give_to_computer(change, seat, "erased")
    for each in table.seats:
        if each.user == user:
            each.user = None
        if each.founder == user:
            each.founder = None
        each.past = [(upto, ERASED if holder == user else holder) for upto, holder in each.past]
        if each.former == user:
            each.former, each.may_return = None, False
    if table.host == user:
        table.host = None
    table.invited = [other for other in table.invited if other != user]
    table.order = [other for other in table.order if other != user]
    table.quitting = [other for other in table.quitting if other != user]
    table.clock.votes.pop(user, None)
    del table.names[user]
    await log.forget_user(change.sql, table.id, user)
    if table.place.message:
        await change.queue("lobby")
