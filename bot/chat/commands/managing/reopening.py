"""/table reopen: carrying on a game that has lost its thread."""

import discord
from discord import app_commands

from bot.chat import languages
from bot.chat.base_client import Interaction
from bot.chat.commands.choices import narrowed
from bot.chat.commands.starting.where_to_play import place_for_a_game
from bot.chat.interactions.request import Declined, Request, Suggestions, answered, suggesting
from bot.chat.messages.markdown import link
from bot.chat.messages.screen import OPTIONS_IN_A_SELECT, Screen
from bot.chat.screens import lobby
from bot.chat.transport import sending
from bot.tables.actions import places
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.words import _
from bot.words.names import seat_names
from games.core.language import speaking
from games.core.phrases import listed
from games.core.translation import N_


async def _started(manager: Manager, user: int, server: int) -> list[Game]:
    games = [game for game in await manager.games_of(user, server) if game.table.opening]
    return sorted(games, key=lambda game: not game.table.parked)


def _label(game: Game) -> str:
    title, players = game.rules.title, listed(seat_names(game))
    if game.table.parked:
        return _("Paused: {game} with {players}", game=title, players=players)
    return _("{game} with {players}", game=title, players=players)


@suggesting
async def _suggest(interaction: Interaction, typed: str) -> Suggestions:
    games = await _started(interaction.client.manager, interaction.user.id, interaction.guild_id or 0)
    named = {game.table.id: _label(game) for game in games}
    return narrowed(named, typed)


@app_commands.command(description=N_("Carry on a game whose thread was locked, deleted or closed to me"))
@app_commands.describe(table=N_("Which of your games, if more than one is paused"))
@app_commands.autocomplete(table=_suggest)
@answered
async def reopen(request: Request, table: str | None = None) -> None:
    game = await _choose(request, table)
    # A private game gets a private thread again, unless a player picks a thread for it.
    was_private = game.table.place.private and not game.table.place.in_place
    is_in_thread = isinstance(request.interaction.channel, discord.Thread)
    place = await place_for_a_game(request, private=was_private and not is_in_thread)
    async with request.changing(game) as change:
        if change.table.place != game.table.place or change.table.parked != game.table.parked:
            raise Declined(_("Someone has just reopened that game. /games shows where it is."))
        await places.reopen(change, place)
    told = (
        _("The game carries on here.")
        if place.thread
        else _("The game carries on in a new thread in this channel.")
    )
    await request.show(Screen(told))
    old = game.table.place
    if old.message and change.table.place != old:
        with speaking(languages.of_table(game.table)):
            moved = lobby.moved(game, f"<#{place.lobby}>")
        await sending.edit_if_possible(
            request.client, request.client.get_partial_messageable(old.lobby), old.message, moved
        )


async def _choose(request: Request, table_id: str | None) -> Game:
    games = await _started(request.manager, request.user, request.caller.server)
    if table_id:
        games = [game for game in games if game.table.id == table_id]
    parked = [game for game in games if game.table.parked]
    # A thread that went while the bot was down is not noticed until something is posted there.
    stuck = parked or [
        game for game in games[:OPTIONS_IN_A_SELECT] if await _has_lost_its_thread(request, game)
    ]
    here = [game for game in stuck if game.table.place.thread == request.interaction.channel_id]
    if here or len(stuck) == 1:
        return (here or stuck)[0]
    if stuck:
        raise Declined(_("More than one of your games is paused. Pick one with this command's table option."))
    if len(games) == 1:
        raise Declined(_("That game is not paused. It goes on in {link}.", link=link(games[0].table)))
    raise Declined(_("None of your games in this server is paused. /games lists them."))


async def _has_lost_its_thread(request: Request, game: Game) -> bool:
    thread = game.table.place.thread
    return thread is not None and not await sending.is_open(request.client, thread)
