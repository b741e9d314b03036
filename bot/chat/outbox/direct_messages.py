"""The DMs that go with a post or a notice, to those who have asked for them in place of pings."""

import logging
from collections.abc import Mapping

import discord

from bot.chat import languages, now
from bot.chat.base_client import BaseClient
from bot.chat.screens.direct import direct
from bot.chat.transport import sending
from bot.model.delivery import Delivery
from bot.model.people import Profile
from bot.tables.game import Game
from bot.tables.results import history
from bot.tables.time.availability import is_quiet
from bot.words.story import story_for
from games.core.language import speaking

log = logging.getLogger(__name__)


async def send(
    client: BaseClient, game: Game, delivery: Delivery, people: Mapping[int, Profile]
) -> list[int]:
    """Returns those who have been reached. The thread pings the rest."""
    wanted = [user for user, profile in people.items() if profile.direct]
    return [user for user in wanted if await _send_to(client, game, delivery, user, people[user])]


async def _send_to(client: BaseClient, game: Game, delivery: Delivery, user: int, profile: Profile) -> bool:
    """False if the DM cannot be sent, for whatever reason."""
    table = game.table
    try:
        if not await client.membership.holds(table.server, user):
            return False
        channel = await client.create_dm(discord.Object(user))
        if await sending.find(client.get_partial_messageable(channel.id), delivery):
            return True
        with speaking(languages.of_direct_message(profile, table)):
            told = await story_for(client.manager, game, user, history.last_move_of(game, user))
            board = await client.post_drawing.picture(game, game.view_for(user))
            screen = direct(game, delivery, user, told, board)
        # Discord would take a nonce that it has just seen for a repeat. It allows 25 characters.
        nonce = f"dm{delivery.mark}{user % 10**10}"
        await channel.send(**screen.to_send(), nonce=nonce, silent=is_quiet(profile, now()))
    except discord.HTTPException as error:
        log.info("Table %s: a DM failed, so the player is pinged in the thread: %s", table.id, error)
        return False
    return True
