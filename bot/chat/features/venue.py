"""Whether a game can be held where a command was typed."""

import discord

from bot.chat import permissions
from bot.chat.ask import Ask, Redirect
from bot.store import servers
from bot.store.rows import Place
from bot.tables.errors import Refusal
from games.core.phrases import listed


async def place_for_a_game(ask: Ask) -> Place:
    """This thread, or a new thread in this channel; or a refusal that says what stands in the way."""
    server, channel = ask.caller.server, ask.interaction.channel
    if isinstance(channel, discord.Thread):
        if channel.locked:
            raise Refusal("This thread is locked, so I cannot post in it. Try a channel or another thread.")
        place = Place(channel.parent_id, channel.id, in_place=True, private=channel.is_private())
    elif isinstance(channel, discord.TextChannel):
        place = Place(channel.id)
    else:
        raise Refusal("A game needs a thread, and this channel cannot hold one. Try a text channel.")
    await require_allowed(ask, server, place.channel)
    if lacking := permissions.missing(ask.interaction.app_permissions, in_thread=place.in_place):
        raise Refusal(
            f"I lack {'a permission' if len(lacking) == 1 else 'permissions'} here: {listed(lacking)}. "
            "Ask someone who manages this channel to allow that for me, or try another channel."
        )
    return place


async def require_allowed(ask: Ask, server: int, channel: int) -> None:
    allowed = (await servers.load(ask.manager.reader, server)).channels
    if allowed and channel not in allowed:
        raise Redirect(
            f"In this server, games start in {listed((f'<#{c}>' for c in allowed), 'or')}. Try there."
        )
