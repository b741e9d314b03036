"""Whether a game can be held where a command was typed."""

from contextlib import suppress

import discord

from bot.chat.interactions.request import Declined, Request
from bot.chat.messages.screen import Screen
from bot.chat.transport import permissions, sending
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.table import Place
from bot.tables.actions import servers
from bot.words import _, ngettext
from games.core.phrases import listed


async def place_for_a_game(request: Request, *, private: bool = False) -> Place:
    """This thread, or a new thread in this channel; or a refusal that says what stands in the way."""
    server, channel = request.caller.server, request.interaction.channel
    _require_bot_in(request, server)
    if isinstance(channel, discord.Thread):
        if channel.locked:
            raise Declined(
                _("This thread is locked, so I cannot post in it. Try a channel or another thread.")
            )
        place = Place(channel.parent_id, channel.id, in_place=True, private=channel.is_private())
    elif isinstance(channel, discord.TextChannel):
        place = Place(channel.id, private=private)
    else:
        raise Declined(_("A game needs a thread, and this channel cannot hold one. Try a text channel."))
    await require_allowed(request, server, place.channel)
    if private:
        _require_privacy(request, place)
    granted = request.interaction.app_permissions
    if lacking := permissions.missing(granted, in_thread=place.in_place, private=private):
        raise Declined(_lacking(lacking))
    # A command reaches the bot even from a private thread that it cannot see.
    if place.private and place.thread and not await sending.is_open(request.client, place.thread):
        mention = f"<@{request.client.user and request.client.user.id}>"
        raise Declined(
            _(
                "I am not in this private thread, so I cannot post here. "
                "Mention {bot} in a message to add me, then try again.",
                bot=mention,
            )
        )
    return place


async def warn_if_mute(request: Request) -> None:
    """Tell someone who has just sat down if they will not be able to type in the game's thread."""
    allowed = request.interaction.permissions
    if allowed.send_messages_in_threads or allowed.administrator:
        return
    warning = _(
        "You have a seat, but you may not write in threads here, so you cannot chat or use commands "
        "such as `/move` in the game's thread. Play with its buttons, or ask someone who manages "
        "this channel to allow you Send Messages in Threads."
    )
    with suppress(discord.HTTPException, *NETWORK_TROUBLE):
        await request.add(Screen(warning))


async def require_allowed(request: Request, server: int, channel: int) -> None:
    allowed = (await servers.settings_of(request.manager, server)).channels
    if allowed and channel not in allowed:
        channels = listed((f"<#{each}>" for each in allowed), "or")
        raise Declined(_("In this server, games start in {channels}. Try there.", channels=channels))


def _require_privacy(request: Request, place: Place) -> None:
    channel, granted = request.interaction.channel, request.interaction.app_permissions
    if not place.private or (isinstance(channel, discord.TextChannel) and channel.is_news()):
        raise Declined(_("A private thread cannot be opened from here. Try an ordinary text channel."))
    if not (place.in_place or granted.create_private_threads or granted.administrator):
        raise Declined(
            _(
                "A private game needs me to have the Create Private Threads permission. Someone with Manage "
                "Server can allow it for my role or in this channel, or use [this link](<{link}>). "
                "Public games work without it.",
                link=permissions.invite_link(request.interaction.application_id, private_threads=True),
            )
        )


def _lacking(names: list[str]) -> str:
    problem = ngettext(
        "I lack a permission here: {permissions}.",
        "I lack permissions here: {permissions}.",
        len(names),
        permissions=listed(names),
    )
    advice = _("Ask someone who manages this channel to allow that for me, or try another channel.")
    return f"{problem} {advice}"


def _require_bot_in(request: Request, server: int) -> None:
    """An app can be added with its commands alone."""
    if request.client.is_ready() and request.client.get_guild(server) is None:
        link = permissions.invite_link(request.interaction.application_id)
        raise Declined(
            _(
                "This server has my commands but not me, so I cannot post here. Someone with Manage Server "
                "can add me with [this invite link](<{link}>).",
                link=link,
            )
        )
