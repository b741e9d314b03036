"""Looking for an opponent."""

from collections.abc import Container

from bot.model.table import Place
from bot.store import seeks, servers
from bot.tables import roster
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


async def seek(
    manager: Manager, caller: Caller, game: str, place: Place, unfit: Container[int]
) -> Game | None:
    """Open a lobby with the seeker who has waited longest or, if there is none, put the caller on the list.

    The `unfit` are passed over: they cannot see that place.
    """
    if CATALOG[game].players[-1] == 1:
        raise SoloGame
    async with manager.batch() as batch:
        await servers.lock(batch.sql, caller.server)
        await lobby.require_room(batch.sql, caller)
        names = await seeks.waiting(batch.sql, caller.server, game, batch.now)
        # Nothing else can change this server during the batch, so what is committed is current.
        for user in await others_seeking(manager, caller, game):
            if user not in unfit and await lobby.room_left(batch.sql, caller.server, user) > 0:
                partner = Caller(user, names[user], caller.server)
                change = await lobby.open_lobby(batch, caller, game, place)
                await seeks.remove(batch.sql, caller.server, game, caller.id)
                roster.note_seeker(change.table, partner)
                change.table.guests.to_ping.append(user)
                await lobby.join(change, partner)
                return change.game
        await seeks.put(batch.sql, caller.server, game, caller.id, caller.name, batch.now + SEEK_LIFE)
    return None


async def stop(manager: Manager, caller: Caller, game: str) -> None:
    async with manager.database.writing() as sql:
        await seeks.remove(sql, caller.server, game, caller.id)
