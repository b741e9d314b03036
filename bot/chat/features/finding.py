"""/games and /tables."""

import discord
from discord import app_commands

from bot.chat.ask import Ask, answered
from bot.chat.screens import lists
from bot.tables.game import Game


@app_commands.command(description="Your tables in this server, those waiting for you first")
@answered
async def games(ask: Ask) -> None:
    for screen in lists.my_games(await ask.manager.games_of(ask.user, ask.caller.server), ask.user):
        await ask.add(screen)


@app_commands.command(description="Open lobbies and running games in this server, to join or watch")
@answered
async def tables(ask: Ask) -> None:
    games = await ask.manager.games_in_server(ask.caller.server)
    for screen in lists.open_tables([game for game in games if _is_in_sight(ask, game)]):
        await ask.add(screen)


def _is_in_sight(ask: Ask, game: Game) -> bool:
    """A table in a channel or private thread that the caller cannot open is not theirs to know of."""
    table, member, guild = game.table, ask.interaction.user, ask.interaction.guild
    if table.parked:
        return False
    if ask.user in table.names:
        return True
    channel = guild.get_channel(table.place.channel) if guild and not table.place.private else None
    return (
        channel is not None
        and isinstance(member, discord.Member)
        and channel.permissions_for(member).view_channel
    )
