"""/server: settings and bans, for whoever manages a server."""

from collections.abc import Callable

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.chat.commands.choices import LANGUAGES_OR_AUTOMATIC, chosen_language
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.screen import Screen
from bot.chat.screens import moderating as screens
from bot.model.people import Server
from bot.tables.actions import moderating, servers
from bot.tournaments import organising
from bot.words import _, ngettext
from bot.words.languages import nearest, own_name
from games.core.phrases import listed
from games.core.translation import N_

SERVER = app_commands.Group(
    name="server",
    description=N_("Threadtop's settings for this server"),
    default_permissions=discord.Permissions(manage_guild=True),
)

_MOST_CHANNELS = 25


@SERVER.command(description=N_("Choose the channels where games may start; with none chosen, any will do"))
@app_commands.describe(
    add=N_("A channel to allow"), remove=N_("A channel to take off the list"), anywhere=N_("Empty the list")
)
@answered
async def channels(
    request: Request,
    add: discord.TextChannel | discord.ForumChannel | None = None,
    remove: discord.TextChannel | discord.ForumChannel | None = None,
    anywhere: bool = False,
) -> None:
    def changed(settings: Server) -> Server:
        kept = () if anywhere else settings.channels
        ids = dict.fromkeys([*kept, add.id] if add else kept)
        if len(ids) > _MOST_CHANNELS:
            raise Declined(
                ngettext(
                    "The list holds up to {count} channel. Remove one first.",
                    "The list holds up to {count} channels. Remove one first.",
                    _MOST_CHANNELS,
                )
            )
        return replace(settings, channels=tuple(id_ for id_ in ids if not remove or id_ != remove.id))

    await _change(request, changed)


@SERVER.command(description=N_("Choose how many open tables one person may have"))
@app_commands.describe(tables=N_("From 1 to 100; it is 20 until you change it"))
@answered
async def cap(request: Request, tables: app_commands.Range[int, 1, 100]) -> None:
    await _change(request, lambda settings: replace(settings, cap=tables))


@SERVER.command(description=N_("Choose the language of new games, tournaments and quizzes in this server"))
@app_commands.describe(language=N_("For public posts; games under way keep theirs"))
@app_commands.choices(language=LANGUAGES_OR_AUTOMATIC)
@answered
async def language(request: Request, language: str) -> None:
    await _change(request, lambda settings: replace(settings, language=chosen_language(language)))


@SERVER.command(description=N_("Choose whether a channel is told who has won its games"))
@app_commands.describe(announce=N_("One silent line for each public game between people"))
@answered
async def results(request: Request, announce: bool) -> None:
    await _change(request, lambda settings: replace(settings, announces_results=announce))


@SERVER.command(description=N_("Keep someone from starting or joining games here, or undo that"))
@app_commands.describe(player=N_("Whom; leave it out to list the bans"), undo=N_("Let them play again"))
@answered
async def ban(request: Request, player: discord.User | None = None, undo: bool = False) -> None:
    server = _managed_server(request)
    if player is None:
        await _bans(request, Press(Action.BANS))
    elif undo and await moderating.undo_ban(request.manager, server, player.id):
        await request.show(Screen(_("{player} may start and join games again.", player=player.mention)))
    elif undo:
        raise Declined(_("{player} is not banned. `/server ban` lists those who are.", player=player.mention))
    elif player.bot:
        raise Declined(_("Bots cannot play, so there is no need to ban one."))
    else:
        playing = await moderating.ban(request.manager, server, player.id)
        await organising.leave_sign_ups(request.manager, server, player.id)
        await request.show(screens.banned(player.id, playing))


async def _bans(request: Request, press: Press) -> None:
    users = await moderating.banned(request.manager, _managed_server(request))
    await request.show(screens.bans(users, page_number(press.detail)))


def _managed_server(request: Request) -> int:
    server, allowed = request.caller.server, request.interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise Declined(_("These settings take the Manage Server permission. Ask someone who has it."))
    return server


async def _change(request: Request, changed: Callable[[Server], Server]) -> None:
    settings = await servers.change_settings(request.manager, _managed_server(request), changed)
    allowed_in = listed(f"<#{channel}>" for channel in settings.channels)
    where = (
        _("Games may start in {channels}.", channels=allowed_in)
        if allowed_in
        else _("Games may start in any channel.")
    )
    how_many = _("Open tables for each person: up to {number}.", number=settings.cap)
    name = own_name(nearest(settings.language or request.caller.guild_language))
    # Translators: {language} is a language's own name for itself, such as "Polski".
    speech = _("Language of new games: {language}. `/table language` changes one under way.", language=name)
    news = (
        _("A channel is told who has won its public games.")
        if settings.announces_results
        else _("Results are not announced in channels.")
    )
    await request.show(Screen(f"{where}\n{how_many}\n{speech}\n{news}"))


PRESSES: dict[Action, Handler] = {Action.BANS: _bans}
