"""/games."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.commands.starting.stale_lobbies import without_deleted_lobbies
from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.screens import lists
from bot.tables.game import Game
from games.core.translation import N_

_FINISHED = ("finished",)


@app_commands.command(description=N_("Your tables in every server, those waiting for you first"))
@app_commands.describe(finished=N_("List your past games instead, with their results"))
@answered
async def games(request: Request, finished: bool = False) -> None:
    await _my_games(request, Press(Action.MY_GAMES, path=_FINISHED if finished else ()))


async def _my_games(request: Request, press: Press) -> None:
    manager, user, page = request.manager, request.user, page_number(press.detail)
    if press.path == _FINISHED:
        past = await _in_their_servers(request, await manager.past_games_of(user))
        await request.show(lists.past_games(past, user, await _elsewhere(request, past), press, page))
    else:
        mine = await _in_their_servers(request, await manager.games_of(user))
        mine = await without_deleted_lobbies(request, mine)
        await request.show(lists.my_games(mine, user, await _elsewhere(request, mine), page))


async def _in_their_servers(request: Request, games: Sequence[Game]) -> list[Game]:
    one_each = {game.table.server: game for game in games}
    theirs = {server for server, game in one_each.items() if await request.belongs_at(game)}
    return [game for game in games if game.table.server in theirs]


async def _elsewhere(request: Request, games: Sequence[Game]) -> dict[int, str]:
    """The names of the games' servers, other than this one."""
    servers = {game.table.server for game in games} - {request.interaction.guild_id}
    return await request.client.server_names.of(servers)


PRESSES: dict[Action, Handler] = {Action.MY_GAMES: _my_games}
