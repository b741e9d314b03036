"""/seek."""

import discord
from discord import app_commands

from bot.chat import now
from bot.chat.commands.choices import installed_game, offering_games
from bot.chat.commands.starting.in_sight import is_in_sight
from bot.chat.commands.starting.stale_lobbies import making_room, without_deleted_lobbies
from bot.chat.commands.starting.where_to_play import place_for_a_game, warn_if_mute
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import link, moment
from bot.chat.messages.screen import Button, Screen
from bot.chat.transport import codes
from bot.tables.actions import lobby, seeking
from bot.tables.game import Game
from bot.words import _
from games import CATALOG
from games.core.translation import N_

_MOST_LOOKED_UP = 10


@app_commands.command(description=N_("Look for someone to play with, for the next three days"))
@app_commands.describe(game=N_("What to play"), stop=N_("Take yourself off the list"))
@offering_games
@answered
async def seek(request: Request, game: str, stop: bool = False) -> None:
    game = installed_game(game)
    if stop:
        await _stop(request, Press(Action.STOP_SEEKING, detail=game))
        return
    _require_channel(request)
    if waiting := await _open_lobby(request, game):
        await making_room(request, lambda: _join(request, waiting))
    else:
        await _match(request, game)


async def _take_up(request: Request, press: Press) -> None:
    _require_channel(request)
    await _match(request, installed_game(press.detail))


def _require_channel(request: Request) -> None:
    if isinstance(request.interaction.channel, discord.Thread):
        raise Declined(_("Use `/seek` in a channel, where a lobby can be posted for others to see."))


async def _join(request: Request, game: Game) -> None:
    async with request.changing(game) as change:
        await lobby.join(change, request.caller)
    told = _(
        "A table of **{game}** was waiting for players, and you now have a seat there.", game=game.rules.title
    )
    await request.show(Screen(told, [[Button(_("Go to it"), link(change.table))]]))
    if change.table.place.channel == request.interaction.channel_id:
        await warn_if_mute(request)


async def _match(request: Request, game: str) -> None:
    place, unfit = await place_for_a_game(request), await _cannot_come(request, game)
    found = await making_room(
        request, lambda: seeking.seek(request.manager, request.caller, game, place, unfit)
    )
    if found is None:
        await request.show(_listed(game))
        return
    told = _(
        "Someone else was looking for **{game}** too. You both have a seat at a new table in this channel.",
        game=found.rules.title,
    )
    await request.show(Screen(told))
    await warn_if_mute(request)


async def _cannot_come(request: Request, game: str) -> set[int]:
    """Seekers who have left the server or cannot see this channel. Each takes a request to ask about."""
    guild, channel = request.interaction.guild, request.interaction.channel
    assert guild is not None
    assert channel is not None
    others = await seeking.others_seeking(request.manager, request.caller, game)
    for user in others[:_MOST_LOOKED_UP]:
        try:
            if channel.permissions_for(await guild.fetch_member(user)).view_channel:
                return set(others) - {user}
        except discord.HTTPException as error:
            if error.code not in codes.UNKNOWN_PERSON:
                raise
    return set(others)


async def _open_lobby(request: Request, game: str) -> Game | None:
    """The oldest that the caller can see and could join now."""
    lobbies = [
        each
        for each in await request.manager.games_in_server(request.caller.server)
        if each.table.game == game
        and seeking.has_room_for(each.table, request.user, now())
        and is_in_sight(request, each.table)
    ]
    return next(reversed(await without_deleted_lobbies(request, lobbies)), None)


def _listed(game: str) -> Screen:
    # Translators: {when} is a date and time.
    told = _(
        "You are on the list for **{game}** until {when}. "
        "I will ping you when someone else seeks it, or opens a lobby for it.",
        game=CATALOG[game].title,
        when=moment(now() + seeking.SEEK_LIFE, "f"),
    )
    return Screen(told, [[Button(_("Stop looking"), Press(Action.STOP_SEEKING, detail=game))]])


async def _stop(request: Request, press: Press) -> None:
    await seeking.stop(request.manager, request.caller, press.detail)
    await request.show(Screen(_("You are off the list for that game.")))


PRESSES: dict[Action, Handler] = {Action.STOP_SEEKING: _stop, Action.TAKE_UP: _take_up}
