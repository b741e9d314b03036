"""Looking for an opponent."""

from collections.abc import Container

from bot.model.seek import Seek
from bot.model.table import Place, Table
from bot.store import seeks, servers
from bot.tables import invitations, roster, table_limits
from bot.tables.actions import lobby
from bot.tables.caller import Caller
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import SoloGame
from bot.tables.time.availability import is_away
from bot.tables.time.pace import DAY
from games import CATALOG

SEEK_LIFE = 3 * DAY


async def others_seeking(manager: Manager, caller: Caller, game: str) -> list[int]:
    """Those who are not away, the one who has waited longest first."""
    waiting = await seeks.waiting(manager.reader, caller.server, game, manager.now())
    profiles = await manager.profiles(waiting.keys() - {caller.id})
    return [user for user in waiting if user in profiles and not is_away(profiles[user], manager.now())]


async def in_server(manager: Manager, server: int) -> list[Seek]:
    """The seeks that could be taken up now, the oldest first."""
    found = await seeks.in_server(manager.reader, server, manager.now())
    profiles = await manager.profiles({each.user for each in found})
    return [
        each for each in found if each.game in CATALOG and not is_away(profiles[each.user], manager.now())
    ]


def has_room_for(table: Table, user: int, now: float) -> bool:
    """Whether a seeker is sent there. Nobody is sent back to a lobby that they have left or declined."""
    if table.status != "lobby" or table.bars(user):
        return False
    if user in table.awaited:
        return True
    is_new = user not in table.names or (user in table.guests.seekers and user not in table.people)
    return not table.invite_only and is_new and invitations.open_seats(table, now) > 0


async def seek(
    manager: Manager, caller: Caller, game: str, place: Place, unfit: Container[int]
) -> Game | None:
    """Start a game with the seeker who has waited longest or, if there is none, put the caller on the list.

    The `unfit` are passed over: they cannot see that place. A game that needs more than two gets a lobby.
    """
    if CATALOG[game].players[-1] == 1:
        raise SoloGame
    async with manager.batch() as batch:
        await servers.lock(batch.sql, caller.server)
        await table_limits.require_room(batch.sql, caller)
        names = await seeks.waiting(batch.sql, caller.server, game, batch.now)
        # Nothing else can change this server during the batch, so what is committed is current.
        for user in await others_seeking(manager, caller, game):
            if user not in unfit and await table_limits.room_left(batch.sql, caller.server, user) > 0:
                partner = Caller(user, names[user], caller.server)
                change = await lobby.open_lobby(batch, caller, game, place)
                await seeks.remove(batch.sql, caller.server, game, caller.id)
                await lobby.join(change, partner)
                if change.table.status == "lobby" and CATALOG[game].players[0] <= 2:
                    await lobby.start(change, caller.id)
                # Only now, since the start empties the guest list.
                roster.note_seeker(change.table, partner)
                change.table.guests.to_ping.append(user)
                return change.game
        await seeks.put(batch.sql, caller.server, game, caller.id, caller.name, batch.now + SEEK_LIFE)
    return None


async def stop(manager: Manager, caller: Caller, game: str) -> None:
    async with manager.database.writing() as sql:
        await seeks.remove(sql, caller.server, game, caller.id)
