"""/tables."""

from discord import app_commands

from bot.chat.commands.starting.in_sight import allowed_in, is_in_sight
from bot.chat.commands.starting.stale_lobbies import without_deleted_lobbies
from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.screens.server_tables import server_tables
from bot.tables.actions import seeking
from bot.tournaments import organising
from games.core.translation import N_


@app_commands.command(description=N_("This server's lobbies, games and tournaments, and which are stuck"))
@answered
async def tables(request: Request) -> None:
    await _tables(request, Press(Action.TABLES))


async def _tables(request: Request, press: Press) -> None:
    manager, server = request.manager, request.caller.server
    games = [game for game in await manager.games_in_server(server) if is_in_sight(request, game.table)]
    tournaments = [
        tournament
        for tournament in await organising.open_in_server(manager, server)
        if allowed_in(request, tournament.channel).view_channel
    ]
    games = await without_deleted_lobbies(request, games)
    seeks = await seeking.in_server(manager, server)
    await request.show(server_tables(games, tournaments, seeks, request.user, page_number(press.detail)))


PRESSES: dict[Action, Handler] = {Action.TABLES: _tables}
