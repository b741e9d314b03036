"""Lobbies whose message or host has gone. Discord tells us of neither, so we ask when it matters."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from bot.chat.interactions.request import Request
from bot.chat.transport import sending
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.errors import StoreError
from bot.tables.actions import lobby, places
from bot.tables.game import Game
from bot.tables.refusals import NoRoom, NoSuchTable

T = TypeVar("T")

_MOST_CHECKED = 20
# /play must answer within three seconds. Checks that take longer finish by themselves.
_PATIENCE = 1.5


async def without_deleted_lobbies(request: Request, games: Sequence[Game]) -> list[Game]:
    """Close the lobbies among these whose message has been deleted, and return the other tables."""
    closed: set[str] = set()

    async def check(table_id: str, channel: int, message: int) -> None:
        with suppress(*NETWORK_TROUBLE, StoreError, NoSuchTable):
            if await sending.is_deleted(request.client, channel, message):
                async with request.manager.changing(table_id) as change:
                    places.lose_lobby(change, message)
                if not change.table.is_open:
                    closed.add(table_id)

    lobbies = [game.table for game in games if game.table.status == "lobby"][:_MOST_CHECKED]
    checks = [
        asyncio.create_task(check(table.id, table.place.lobby, table.place.message))
        for table in lobbies
        if table.place.message
    ]
    for task in checks:
        request.client.answering.add(task)
        task.add_done_callback(request.client.answering.discard)
    if checks:
        await asyncio.wait(checks, timeout=_PATIENCE)
    return [game for game in games if game.table.id not in closed]


async def replace_departed_host(request: Request, game: Game) -> None:
    """A host who has left the server leaves the lobby too."""
    table = game.table
    if table.status != "lobby" or table.host is None or table.host == request.user:
        return
    with suppress(*NETWORK_TROUBLE):
        if not await sending.is_member(request.client, table.server, table.host):
            async with request.changing(game) as change:
                if change.table.status == "lobby" and change.table.host == table.host:
                    await lobby.leave(change, table.host)


async def making_room(request: Request, sit_down: Callable[[], Awaitable[T]]) -> T:
    """Take a seat. If a deleted lobby holds this thread, or a place under the cap, close that first."""
    try:
        return await sit_down()
    except NoRoom:
        here = await request.manager.game_in(request.interaction.channel_id or 0)
        mine = await request.manager.games_of(request.user, request.caller.server)
        await without_deleted_lobbies(request, [here, *mine] if here else mine)
    return await sit_down()
