"""/seek."""

import discord
from discord import app_commands

from bot.chat import now
from bot.chat.commands.choices import installed_game, offering_games
from bot.chat.commands.starting.stale_lobbies import making_room
from bot.chat.commands.starting.where_to_play import place_for_a_game, warn_if_mute
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import lines, link, moment
from bot.chat.messages.screen import Button, Screen
from bot.chat.transport import codes
from bot.tables.actions import seeking
from bot.tables.game import Game
from bot.tables.invitations import open_seats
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
    if isinstance(request.interaction.channel, discord.Thread):
        raise Declined(_("Use `/seek` in a channel, where a lobby can be posted for others to see."))
    place, unfit = await place_for_a_game(request), await _cannot_come(request, game)
    found = await making_room(
        request, lambda: seeking.seek(request.manager, request.caller, game, place, unfit)
    )
    if found is None:
        await request.show(_listed(game, await _open_lobby(request, game)))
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
    """One in this channel that the caller could join now."""
    for each in await request.manager.games_in_server(request.caller.server):
        table = each.table
        is_here = (table.status, table.game, table.place.lobby) == (
            "lobby",
            game,
            request.interaction.channel_id,
        )
        if (
            is_here
            and not table.invite_only
            and request.user not in table.people
            and not table.bars(request.user)
            and open_seats(table, now()) > 0
        ):
            return each
    return None


def _listed(game: str, lobby: Game | None) -> Screen:
    # Translators: {when} is a date and time.
    told = _(
        "You are on the list for **{game}** until {when}. "
        "I will ping you when someone else seeks it, or opens a lobby for it.",
        game=CATALOG[game].title,
        when=moment(now() + seeking.SEEK_LIFE, "f"),
    )
    meanwhile = _("A lobby has room for you now: {link}", link=link(lobby.table)) if lobby else ""
    return Screen(
        lines(told, meanwhile), [[Button(_("Stop looking"), Press(Action.STOP_SEEKING, detail=game))]]
    )


async def _stop(request: Request, press: Press) -> None:
    await seeking.stop(request.manager, request.caller, press.detail)
    await request.show(Screen(_("You are off the list for that game.")))


PRESSES: dict[Action, Handler] = {Action.STOP_SEEKING: _stop}
