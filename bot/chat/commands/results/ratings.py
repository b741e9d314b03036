"""/stats and /leaderboard, and showing a leaderboard to the channel."""

import discord
from discord import app_commands

from bot.chat.commands.choices import installed_game, offering_games
from bot.chat.interactions.request import Declined, Handler, Request, answered, person
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import escape, lines
from bot.chat.messages.screen import Screen
from bot.chat.screens import ratings as screens
from bot.chat.screens.leaderboard import leaderboard_page, picture_notes
from bot.tables.results.leaderboard import leaders
from bot.tables.results.stats import record_between, stats_of
from bot.tournaments.titles import titles_of
from bot.words import _
from games import CATALOG
from games.core.language import speaking
from games.core.translation import N_


@app_commands.command(description=N_("Someone's ratings and results in this server"))
@app_commands.describe(player=N_("Whose, with your record against them; your own if you leave it out"))
@answered
async def stats(request: Request, player: discord.User | None = None) -> None:
    who = person(player or request.interaction.user)
    manager, server = request.manager, request.caller.server
    games, titles = await stats_of(manager, server, who.id), await titles_of(manager, server, who.id)
    between = None if who.id == request.user else await record_between(manager, server, request.user, who.id)
    for screen in screens.stats(who.name, games, titles, between):
        await request.add(screen)


@app_commands.command(description=N_("This server's best players at a game"))
@app_commands.describe(game=N_("Which game"))
@offering_games
@answered
async def leaderboard(request: Request, game: str) -> None:
    await _show_leaders(request, installed_game(game), 0)


async def _show_leaders(request: Request, game: str, page: int) -> None:
    if game not in CATALOG:
        raise Declined(_("That game is not installed here. /leaderboard offers those that are."))
    ranking = await leaders(request.manager, request.caller.server, game)
    await request.show(screens.leaderboard(game, ranking, request.user, page))


async def _leaders(request: Request, press: Press) -> None:
    await _show_leaders(request, " ".join(press.path), page_number(press.detail))


async def _share(request: Request, press: Press) -> None:
    caller, game = request.caller, installed_game(press.detail)
    allowed, is_thread = (
        request.interaction.permissions,
        isinstance(request.interaction.channel, discord.Thread),
    )
    if not (
        allowed.administrator or (allowed.send_messages_in_threads if is_thread else allowed.send_messages)
    ):
        raise Declined(_("You may not write here, so I cannot post for you. Try a channel where you may."))
    ranking = await leaders(request.manager, caller.server, game)
    if not ranking:
        raise Declined(
            _("Nobody in this server has finished a rated game of **{game}** yet.", game=CATALOG[game].title)
        )
    with speaking(await request.public_language()):
        head = _(
            "{name} shows this server's leaderboard for **{game}**.",
            name=escape(caller.name),
            game=CATALOG[game].title,
        )
        picture = await request.client.panel_drawing.leaderboard(leaderboard_page(game, ranking))
        await request.publish(Screen(lines(head, *map(escape, picture_notes(ranking))), picture=picture))
    await request.show(Screen(_("The leaderboard is in the channel.")))


PRESSES: dict[Action, Handler] = {Action.LEADERS: _leaders, Action.SHARE: _share}
