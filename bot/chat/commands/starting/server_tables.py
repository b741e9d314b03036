"""/tables."""

import discord
from discord import app_commands

from bot.chat.commands.starting.stale_lobbies import without_deleted_lobbies
from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.screens.server_tables import server_tables
from bot.model.table import Table
from bot.tables.actions import moderating
from bot.tournaments import organising
from games.core.translation import N_


@app_commands.command(description=N_("This server's lobbies, games and tournaments, and which are stuck"))
@answered
async def tables(request: Request) -> None:
    await _tables(request, Press(Action.TABLES))


async def _tables(request: Request, press: Press) -> None:
    manager, server = request.manager, request.caller.server
    games = [game for game in await manager.games_in_server(server) if _is_in_sight(request, game.table)]
    tournaments = [
        tournament
        for tournament in await organising.open_in_server(manager, server)
        if _allowed_in(request, tournament.channel).view_channel
    ]
    games = await without_deleted_lobbies(request, games)
    await request.show(server_tables(games, tournaments, page_number(press.detail)))


def _is_in_sight(request: Request, table: Table) -> bool:
    """A table in a channel or private thread that the caller cannot open is not theirs to know of."""
    if request.user in moderating.removable(table):
        return True
    allowed = _allowed_in(request, table.place.channel)
    is_hidden = table.place.private and (table.place.in_place or table.status != "lobby")
    return allowed.view_channel and (allowed.manage_threads or not is_hidden)


def _allowed_in(request: Request, channel_id: int) -> discord.Permissions:
    member, guild = request.interaction.user, request.interaction.guild
    if guild is None or not isinstance(member, discord.Member):
        return discord.Permissions.none()
    channel = guild.get_channel(channel_id)
    # Discord masks the permissions of a channel that the bot cannot see, so the server's own must do.
    is_lost = channel is None or not (guild.me and channel.permissions_for(guild.me).view_channel)
    if is_lost and member.guild_permissions.manage_threads:
        return discord.Permissions(view_channel=True, manage_threads=True)
    return channel.permissions_for(member) if channel else discord.Permissions.none()


PRESSES: dict[Action, Handler] = {Action.TABLES: _tables}
