"""/table remove and /table end."""

import discord
from discord import app_commands

from bot.chat.base_client import Interaction
from bot.chat.commands.choices import narrowed
from bot.chat.interactions.request import Declined, Handler, Request, Suggestions, answered, suggesting
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape
from bot.chat.messages.screen import Screen
from bot.chat.screens import moderating as screens
from bot.tables.actions import endings, lobby, moderating
from bot.tables.game import Game
from bot.tables.refusals import NotAtTable
from bot.words import _
from bot.words.names import name_of
from games.core.translation import N_


def is_moderator(request: Request, game: Game) -> bool:
    """The permission comes with the interaction, so it holds only for that thread, or a channel's threads."""
    return _moderates(request.interaction, game)


def _moderates(interaction: Interaction, game: Game) -> bool:
    allowed, place = interaction.permissions, game.table.place
    is_here = interaction.channel_id in (place.thread, place.channel)
    return is_here and (allowed.manage_threads or allowed.administrator)


@suggesting
async def _suggest(interaction: Interaction, typed: str) -> Suggestions:
    """Those that have lost their thread come first, since there is no other way to end them."""
    games = await interaction.client.manager.games_in_server(interaction.guild_id or 0)
    named = {
        game.table.id: screens.table_label(game)
        for game in sorted(games, key=lambda game: not game.table.parked)
        if _moderates(interaction, game)
    }
    return narrowed(named, typed)


@app_commands.command(description=N_("For moderators: end a table, with or without a result (it asks first)"))
@app_commands.describe(table=N_("A lobby or game of this channel; in a game's thread you can leave it out"))
@app_commands.autocomplete(table=_suggest)
@answered
async def end(request: Request, table: str | None = None) -> None:
    await ask_to_end(request, await (_named(request, table) if table else request.game_here()))


async def ask_to_end(request: Request, game: Game) -> None:
    _require_may_end(request, game)
    if not game.table.is_open:
        raise Declined(_("This game is already over."))
    await request.show(screens.how_to_end(game, request.user))


@app_commands.command(description=N_("Remove someone from your lobby or, as a moderator, from a game"))
@app_commands.describe(player=N_("Whom; leave it out to pick from the table's players"))
@answered
async def remove(request: Request, player: discord.User | None = None) -> None:
    game = await _table_to_remove_from(request, player.id if player else None)
    if player:
        _require_may_remove(request, game)
        await _remove_or_ask(request, game, player.id)
    else:
        await ask_whom_to_remove(request, game)


async def ask_whom_to_remove(request: Request, game: Game) -> None:
    _require_may_remove(request, game)
    await request.show(screens.whom_to_remove(game, request.user))


async def _named(request: Request, table: str) -> Game:
    for game in await request.manager.games_in_server(request.caller.server):
        if table.strip().removeprefix("#").lower() in (game.table.id, game.table.tag):
            return game
    raise Declined(_("I cannot find that table. In its channel, pick it from this option's list."))


async def _table_to_remove_from(request: Request, user: int | None) -> Game:
    """A lobby has no thread, so in a channel it is the caller's own there, or else the newest."""
    if isinstance(request.interaction.channel, discord.Thread):
        return await request.game_here()
    lobbies = [
        game
        for game in await request.manager.games_in_server(request.caller.server)
        if game.table.status == "lobby"
        and game.table.place.lobby == request.interaction.channel_id
        and user in (None, *moderating.removable(game.table))
    ]
    if not lobbies:
        raise Declined(
            _("No lobby in this channel has such a player. For a game under way, use this in its thread.")
        )
    return min(lobbies, key=lambda game: game.table.host != request.user)


async def _remove_or_ask(request: Request, game: Game, user: int) -> None:
    moderating.require_removable(game, user, request.user)
    if game.table.status != "lobby":
        await request.show(screens.how_to_replace(game, user, request.user))
        return
    async with request.changing(game) as change:
        await moderating.remove_from_lobby(
            change, user, request.user, is_moderator=is_moderator(request, game)
        )
    await request.show(
        Screen(_("{name} is out of this lobby, and cannot join it again.", name=escape(name_of(game, user))))
    )


async def _remove(request: Request, press: Press) -> None:
    game = await request.game(press)
    _require_may_remove(request, game)
    user = _number(request.picked or press.detail)
    if not press.path:
        await _remove_or_ask(request, game, user)
        return
    _require_may_replace(request, game)
    async with request.changing(game) as change:
        await moderating.replace_seat(change, user, request.user, vacant=press.path == screens.TO_VOLUNTEER)
    await request.show(
        Screen(_("{name} no longer has a seat in this game.", name=escape(name_of(game, user))))
    )


async def _end(request: Request, press: Press) -> None:
    game = await request.game(press)
    _require_may_end(request, game)
    async with request.changing(game) as change:
        if not press.detail:
            await endings.end(change, request.caller)
        else:
            winner = None if press.detail == screens.AS_IT_STANDS else _number(press.detail)
            await moderating.end_with_result(change, request.caller, winner)
    await request.show(screens.ended(change.game))


def _number(detail: str) -> int:
    """A user or a seat."""
    if not (detail.isascii() and detail.isdigit()):
        raise NotAtTable
    return int(detail)


def _require_may_end(request: Request, game: Game) -> None:
    if not is_moderator(request, game):
        raise Declined(
            _(
                "Ending a game takes the Manage Threads permission, in its thread or channel. "
                "Players can use /table abandon."
            )
        )
    game.require_impartial(request.user)


def _require_may_remove(request: Request, game: Game) -> None:
    if game.table.status != "lobby":
        game.require_running()
        _require_may_replace(request, game)
    elif not is_moderator(request, game):
        lobby.require_host(game, request.user, "remove")


def _require_may_replace(request: Request, game: Game) -> None:
    if not is_moderator(request, game):
        raise Declined(
            _(
                "Once a game has started, removing a player takes the Manage Threads permission. "
                "Players can use /table absent."
            )
        )


PRESSES: dict[Action, Handler] = {Action.END: _end, Action.REMOVE: _remove}
