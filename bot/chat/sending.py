"""Requests to Discord, with the ways round their usual refusals."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime

import discord

from bot.chat import codes
from bot.chat.ids import decode
from bot.chat.screen import Screen
from bot.store.rows import Delivery

log = logging.getLogger(__name__)

# Our clock and Discord's may differ.
_CLOCK_MARGIN = 15 * 60
_MOST_SEARCHED = 2000


async def send(
    channel: discord.PartialMessageable,
    screen: Screen,
    mark: str,
    pinged: Sequence[int],
    *,
    silent: bool = False,
) -> int | None:
    """Post a message, which reopens an archived thread, and return its id. Only `pinged` are notified."""
    mentions = pinging(pinged)
    try:
        message = await channel.send(**screen.to_send(), nonce=mark, allowed_mentions=mentions, silent=silent)
    except discord.HTTPException as error:
        if error.code == codes.UNKNOWN_MESSAGE:
            # The nonce is known: an earlier attempt got through, and someone has deleted that message.
            return None
        if not (is_refused_upload(error) and screen.picture and screen.picture.data):
            raise
        log.info("A picture was refused in channel %d, so its text is posted: %s", channel.id, error)
        return await send(channel, screen.without_upload(), mark, pinged, silent=silent)
    return message.id


def pinging(users: Sequence[int]) -> discord.AllowedMentions:
    named = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=named)


def is_refused_upload(error: discord.HTTPException) -> bool:
    return error.status == 413 or error.code in (*codes.UPLOAD_REFUSED, codes.MISSING_PERMISSIONS)


async def find(channel: discord.PartialMessageable, delivery: Delivery) -> int | None:
    """The message that an earlier attempt made, if one did. Discord forgets a nonce within minutes."""
    if delivery.attempted_at is None:
        return None
    since = datetime.fromtimestamp(delivery.attempted_at - _CLOCK_MARGIN, UTC)
    async for message in channel.history(after=since, limit=_MOST_SEARCHED):
        buttons = [item for row in message.components for item in getattr(row, "children", ())]
        presses = [decode(button.custom_id or "") for button in buttons]
        if any(press and press.detail == delivery.mark for press in presses):
            return message.id
    return None


async def unarchiving(client: discord.Client, thread: int, request: Callable[[], Awaitable[object]]) -> None:
    """Make the request. If it is refused because the thread is archived, reopen that and try once more."""
    try:
        await request()
    except discord.HTTPException as error:
        if error.code != codes.ARCHIVED:
            raise
        await client.http.edit_channel(thread, archived=False)
        await request()


async def edit_if_possible(
    client: discord.Client, channel: discord.PartialMessageable, message_id: int, screen: Screen
) -> None:
    """A message that is gone or out of reach is left as it is: no game depends on an edit."""
    message = channel.get_partial_message(message_id)
    try:
        await unarchiving(client, channel.id, lambda: message.edit(**screen.to_edit()))
    except discord.HTTPException as error:
        if error.status not in (403, 404) and error.code not in (codes.ARCHIVED, codes.LOCKED):
            raise
        log.info("A lobby message in channel %d cannot be edited: %s", channel.id, error)


async def is_member(client: discord.Client, server: int, user: int) -> bool:
    """Without the privileged members intent, asking is the only way to learn that someone has left."""
    try:
        await client.http.get_member(server, user)
    except discord.HTTPException as error:
        return error.code not in codes.UNKNOWN_PERSON
    return True


async def is_open(client: discord.Client, thread: int) -> bool:
    """Whether a thread is still there, within the bot's sight, and not locked."""
    try:
        found = await client.fetch_channel(thread)
    except discord.HTTPException as error:
        if error.status not in (403, 404):
            raise
        return False
    return not (isinstance(found, discord.Thread) and found.locked)
