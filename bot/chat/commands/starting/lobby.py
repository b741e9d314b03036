"""/play, and the lobby's buttons."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord import app_commands

from bot.chat import languages
from bot.chat.commands.choices import COMPUTER_LEVELS, installed_game, offering_games
from bot.chat.commands.starting.stale_lobbies import making_room, replace_departed_host
from bot.chat.commands.starting.where_to_play import place_for_a_game, warn_if_mute
from bot.chat.interactions.request import (
    Declined,
    Handler,
    Request,
    answered_in_public,
    person,
)
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.screen import DANGER, Button, Screen
from bot.chat.screens import lobby as screens
from bot.chat.screens.lobby_calls import WITH_COMPUTERS
from bot.chat.screens.lobby_settings import settings
from bot.chat.screens.lobby_sides import SIDE
from bot.chat.screens.moderating import leave_it_be
from bot.chat.screens.seating import mentions
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.tables import invitations
from bot.tables.actions import lobby, moderating, places
from bot.tables.change import Change
from bot.tables.game import Game
from bot.words import _
from bot.words.languages import spoken
from games.core.language import speaking
from games.core.phrases import listed
from games.core.translation import N_

_SURE = "sure"


@app_commands.command(
    description=N_("Start a game: open a lobby for friends, or practise against the computer")
)
@app_commands.describe(
    game=N_("What to play"),
    practice=N_("Start at once against the computer"),
    level=N_("How well the computer plays in practice; easy if you leave it out"),
    invite=N_("Someone to invite"),
    invite_only=N_("Let only those you invite join"),
    private=N_("Play in a private thread, which only the players and moderators can read"),
    **dict.fromkeys(("invite2", "invite3", "invite4", "invite5"), N_("Someone else to invite")),
)
@offering_games
@app_commands.choices(level=COMPUTER_LEVELS)
@answered_in_public
async def play(
    request: Request,
    game: str,
    practice: bool = False,
    level: str | None = None,
    invite: discord.User | None = None,
    invite_only: bool = False,
    invite2: discord.User | None = None,
    invite3: discord.User | None = None,
    invite4: discord.User | None = None,
    invite5: discord.User | None = None,
    private: bool = False,
) -> None:
    game = installed_game(game)
    place = await place_for_a_game(request, private=private)
    practice = practice or level is not None
    guests = [guest for guest in (invite, invite2, invite3, invite4, invite5) if guest]
    if any(guest.bot for guest in guests):
        raise Declined(
            _("Bots cannot be invited. For a computer player, press Add computer in the lobby's Settings.")
        )
    if practice and guests:
        raise Declined(
            _("A practice game is just you and the computer. Leave out practice to invite friends.")
        )
    banned = await moderating.banned(request.manager, request.caller.server) if guests else []
    if unwelcome := [guest.id for guest in guests if guest.id in banned and guest.id != request.user]:
        raise Declined(
            _(
                "This server does not let {names} play, so no table was made. Leave them out, and try again.",
                names=listed(mentions([guest]) for guest in unwelcome),
            )
        )

    async def open_table() -> Change:
        async with request.manager.batch() as batch:
            change = await lobby.open_lobby(
                batch, request.caller, game, place, list(map(person, guests)), invite_only
            )
            if practice:
                lobby.set_up_practice(change.table, level or lobby.PRACTICE_LEVEL)
            else:
                await invitations.call_seekers(change)
        return change

    change = await making_room(request, open_table)
    unpinged = [guest for guest in change.table.guests.invited if guest not in change.table.guests.to_ping]
    message = await _post_lobby(request, change.game)
    async with request.changing(change.game) as change:
        places.lobby_posted(change, message)
        if practice:
            await lobby.changed(change)
    if unpinged:
        with suppress(discord.HTTPException, *NETWORK_TROUBLE):
            await request.add(screens.not_pinged(unpinged))
    await warn_if_mute(request)


async def _post_lobby(request: Request, game: Game) -> int:
    """The lobby is the command's own answer. A table whose lobby nobody can see is not kept."""
    guests = game.table.guests.to_ping
    with speaking(languages.of_table(game.table)):
        message = await request.announce(screens.lobby(game), guests, silent=not guests)
    if message is None:
        await lobby.discard(request.manager, game.table.id)
        raise Declined(_("I could not post the lobby, so no table was made. Please try again."))
    return message


@asynccontextmanager
async def _in_lobby(request: Request, press: Press) -> AsyncIterator[Change]:
    game = await request.game(press)
    await replace_departed_host(request, game)
    async with request.changing(game) as change:
        # The bot may have stopped between posting the lobby and noting which message it is.
        message, place = request.interaction.message, change.table.place
        if (
            place.message is None
            and message
            and not message.flags.ephemeral
            and message.channel.id == place.lobby
        ):
            places.lobby_posted(change, message.id)
        yield change


async def _join(request: Request, press: Press) -> None:
    async def join() -> None:
        async with _in_lobby(request, press) as change:
            if press.detail == SIDE:
                side = int(request.picked) if request.picked.isdecimal() else None
                await lobby.choose_side(change, request.caller, side)
            else:
                await lobby.join(change, request.caller)

    await making_room(request, join)
    await warn_if_mute(request)


async def _leave(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        declines = request.user in change.table.awaited
        asks = _asks_first(change.game, press) and change.game.people == [request.user]
        if not asks:
            await (lobby.decline if declines else lobby.leave)(change, request.user)
    if declines:
        await request.show(_declined())
    elif asks:
        await _ask(request, press, _("Leave, and so cancel the rematch?"), _("Leave"))
    elif press.detail == _SURE:
        await request.show(Screen(_("You have left the lobby.")))


async def _decline(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        await lobby.decline(change, request.user)
    await request.show(_declined())


def _declined() -> Screen:
    return Screen(_("You have declined. This host's invitations will not ping you for a week."))


async def _add_computer(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        await lobby.add_computer(change, request.user)
    if _is_private(request):
        await request.show(settings(change.game, page_number(press.detail)))


async def _start(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        if press.path == WITH_COMPUTERS:
            await lobby.start_with_computers(change, request.user)
            return
        lobby.require_may_start(change, request.user)
        asks = _asks_first(change.game, press) and change.table.awaited
        if not asks:
            await lobby.start(change, request.user)
    if asks:
        question = _("Start without {names}?", names=listed(mentions([guest]) for guest in asks))
        await _ask(request, press, question, _("Start"))
    elif press.detail == _SURE:
        await request.show(Screen(_("The rematch is under way.")))


async def _cancel(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        lobby.require_host(change.game, request.user, "cancel")
        # On a phone, a second tap on Settings can land on the Cancel that it shows.
        asks = _asks_first(change.game, press) or (_is_private(request) and press.detail != _SURE)
        if not asks:
            await lobby.cancel(change, request.user)
    if asks:
        await _ask(request, press, _("Cancel this table?"), _("Cancel the table"))
    elif press.detail == _SURE:
        await request.show(Screen(_("The table is closed.")))


def _is_private(request: Request) -> bool:
    """Whether the press was on a private message, which does not show its effect unless it is answered."""
    return bool(request.interaction.message and request.interaction.message.flags.ephemeral)


def _asks_first(game: Game, press: Press) -> bool:
    """A rematch's lobby is reached by a button, and a second tap on that can land on any of its own."""
    return bool(game.table.guests.order) and game.table.status == "lobby" and press.detail != _SURE


async def _ask(request: Request, press: Press, question: str, yes: str) -> None:
    sure = Button(yes, Press(press.action, press.table, detail=_SURE), DANGER)
    await request.show(Screen(question, [[leave_it_be(), sure]]))


async def _settings(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        await lobby.open_settings(change, request.user)
    await request.show(settings(change.game, page_number(press.detail)))


async def _set(request: Request, press: Press) -> None:
    async with _in_lobby(request, press) as change:
        await lobby.configure(change, request.user, press.detail, request.picked, spoken())
    await request.show(settings(change.game, page=press.version))


PRESSES: dict[Action, Handler] = {
    Action.JOIN: _join,
    Action.LEAVE: _leave,
    Action.DECLINE: _decline,
    Action.ADD_COMPUTER: _add_computer,
    Action.START: _start,
    Action.CANCEL: _cancel,
    Action.SETTINGS: _settings,
    Action.SET: _set,
}
