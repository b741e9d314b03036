"""Showing a leaderboard to the channel."""

import discord

from bot.chat.commands.choices import installed_game
from bot.chat.interactions.request import Declined, Handler, Request
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines
from bot.chat.messages.screen import Screen
from bot.chat.screens.leaderboard import leaderboard_page, undrawn_names
from bot.tables.results.leaderboard import leaders
from bot.words import _
from games import CATALOG
from games.core.language import speaking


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
        await request.publish(Screen(lines(head, *map(escape, undrawn_names(ranking))), picture=picture))
    await request.show(Screen(_("The leaderboard is in the channel.")))


PRESSES: dict[Action, Handler] = {Action.SHARE: _share}
