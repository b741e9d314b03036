"""Requests to Discord, with the ways round their usual refusals."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Final, TypeVar

import aiohttp
import discord

from bot.chat.messages.ids import Action, decode
from bot.chat.messages.screen import Screen
from bot.chat.transport import codes, undocumented
from bot.model.delivery import Delivery

log = logging.getLogger(__name__)

T = TypeVar("T")

NETWORK_TROUBLE = (aiohttp.ClientError, OSError, discord.RateLimited)
DAY_IN_MINUTES: Final = 1440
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
    """Post a message, which reopens an archived thread, and return its id. Only `pinged` are mentioned."""
    # A server can be set to notify of every message that is not silent.
    post = partial(channel.send, nonce=mark, allowed_mentions=pinging(pinged), silent=silent or not pinged)
    try:
        return (await or_as_text(screen, lambda shown: post(**shown.to_send()))).id
    except discord.HTTPException as error:
        if error.code == codes.UNKNOWN_MESSAGE:
            # The nonce is known: an earlier attempt got through, and someone has deleted that message.
            return None
        raise


async def send_if_allowed(
    channel: discord.PartialMessageable,
    table_id: str,
    delivery: Delivery,
    screen: Screen,
    pinged: Sequence[int],
) -> None:
    """Post, only once, a message in a table's channel that the table can do without."""
    try:
        if not await find(channel, delivery):
            await send(channel, screen, delivery.mark, pinged)
    except discord.HTTPException as error:
        if will_pass(error):
            raise
        log.info("Table %s: its channel cannot be told: %s", table_id, error)


async def or_as_text(screen: Screen, put: Callable[[Screen], Awaitable[T]]) -> T:
    """Put the screen or, if its upload is refused, the same with the text twin in its place."""
    try:
        return await put(screen)
    except discord.HTTPException as error:
        if not (_is_refused_upload(error) and screen.picture and screen.picture.data):
            raise
        log.info("An upload was refused, so its text is shown instead: %s", error)
    return await put(screen.without_upload())


def pinging(users: Sequence[int]) -> discord.AllowedMentions:
    named = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=named)


def _is_refused_upload(error: discord.HTTPException) -> bool:
    return error.status == 413 or error.code in (*codes.UPLOAD_REFUSED, codes.MISSING_PERMISSIONS)


def will_pass(error: discord.HTTPException) -> bool:
    """Whether to try again. A bad token, or a 403 with no code (a proxy's), says nothing about a table."""
    is_ours_to_mend = error.status == 401 or (error.status == 403 and not error.code)
    is_busy = error.status >= 500 or error.status == 429
    return is_busy or is_ours_to_mend or error.code in (*codes.OVERLOADED, *codes.SUSPENDED)


async def find(channel: discord.PartialMessageable, delivery: Delivery) -> int | None:
    """The message that an earlier attempt made, if one did. Discord forgets a nonce within minutes."""
    if delivery.attempted_at is None:
        return None
    since = datetime.fromtimestamp(delivery.attempted_at - _CLOCK_MARGIN, UTC)
    async for message in channel.history(after=since, limit=_MOST_SEARCHED):
        # Other apps' messages can hold components of any kind.
        rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
        presses = [decode(item.custom_id or "") for row in rows for item in row.children]
        if any(press and press.detail == delivery.mark for press in presses):
            return message.id
    return None


async def unarchiving(client: discord.Client, thread: int, request: Callable[[], Awaitable[T]]) -> T:
    """Make the request. If it is refused because the thread is archived, reopen that and try once more."""
    try:
        return await request()
    except discord.HTTPException as error:
        if error.code != codes.ARCHIVED:
            raise
        await undocumented.edit_thread(client, thread, archived=False)
        return await request()


async def edit_if_possible(
    client: discord.Client, channel: discord.PartialMessageable, message_id: int, screen: Screen
) -> bool:
    """False if the message is gone. One that is out of reach is left as it is: no game depends on an edit."""
    message = channel.get_partial_message(message_id)
    return await _try_to_edit(
        client, channel, lambda: or_as_text(screen, lambda shown: message.edit(**shown.to_edit()))
    )


async def reword_if_possible(
    client: discord.Client,
    channel: discord.PartialMessageable,
    message_id: int,
    screen: Screen,
    pinged: Sequence[int],
) -> None:
    """Edit only the text, so that no picture is sent again. An edit keeps mentions, and notifies nobody."""
    edit, text = channel.get_partial_message(message_id).edit, screen.to_edit()["content"]
    await _try_to_edit(client, channel, lambda: edit(content=text, allowed_mentions=pinging(pinged)))


async def remove_button_if_possible(
    client: discord.Client, channel: discord.PartialMessageable, message_id: int, action: Action
) -> None:
    """The message keeps its text, its picture and its other buttons."""

    async def edit() -> None:
        message = await channel.fetch_message(message_id)
        view = discord.ui.View.from_message(message)
        for item in view.children:
            press = decode(item.custom_id or "") if isinstance(item, discord.ui.Button) else None
            if press and press.action == action:
                view.remove_item(item)
        view.stop()
        await message.edit(view=view)

    await _try_to_edit(client, channel, edit)


async def _try_to_edit(
    client: discord.Client, channel: discord.PartialMessageable, edit: Callable[[], Awaitable[object]]
) -> bool:
    try:
        await unarchiving(client, channel.id, edit)
    except discord.HTTPException as error:
        if not _is_out_of_reach(error):
            raise
        log.info("A message in channel %d cannot be edited: %s", channel.id, error)
        return error.status != 404
    return True


async def delete_if_possible(client: discord.Client, channel: int, message: int) -> None:
    try:
        unwanted = client.get_partial_messageable(channel).get_partial_message(message)
        await unarchiving(client, channel, unwanted.delete)
    except discord.HTTPException as error:
        if will_pass(error):
            raise
        log.info("A message in channel %d cannot be deleted: %s", channel, error)


async def is_deleted(client: discord.Client, channel: int, message: int) -> bool:
    """Without an event for every message in every server, asking is the only way to learn of a deletion."""
    try:
        await client.get_partial_messageable(channel).fetch_message(message)
    except discord.HTTPException as error:
        return error.code in (codes.UNKNOWN_MESSAGE, *codes.UNKNOWN_PLACE)
    return False


async def is_member(client: discord.Client, server: int, user: int) -> bool:
    """Without the privileged members intent, asking is the only way to learn that someone has left."""
    try:
        await undocumented.get_member(client, server, user)
    except discord.HTTPException as error:
        return error.code not in codes.UNKNOWN_PERSON
    return True


async def is_in_thread(client: discord.Client, thread: int, user: int) -> bool:
    try:
        await undocumented.get_thread_member(client, thread, user)
    except discord.HTTPException as error:
        if not _is_out_of_reach(error):
            raise
        return False
    return True


async def is_open(client: discord.Client, thread: int) -> bool:
    """Whether a thread is still there, within the bot's sight, and not locked."""
    try:
        found = await client.fetch_channel(thread)
    except discord.HTTPException as error:
        if not _is_out_of_reach(error):
            raise
        return False
    return not (isinstance(found, discord.Thread) and found.locked)


def _is_out_of_reach(error: discord.HTTPException) -> bool:
    is_shut = error.status in (403, 404) or error.code in (codes.ARCHIVED, codes.LOCKED)
    return is_shut and not will_pass(error)
