"""Which of a server's tables and channels a person may know of."""

import discord

from bot.chat.interactions.request import Request
from bot.model.table import Table
from bot.tables.actions import moderating


def is_in_sight(request: Request, table: Table) -> bool:
    """A table in a channel or private thread that the caller cannot open is not theirs to know of."""
    if request.user in moderating.removable(table):
        return True
    allowed = allowed_in(request, table.place.channel)
    is_hidden = table.place.private and (table.place.in_place or table.status != "lobby")
    return allowed.view_channel and (allowed.manage_threads or not is_hidden)


def allowed_in(request: Request, channel_id: int) -> discord.Permissions:
    member, guild = request.interaction.user, request.interaction.guild
    if guild is None or not isinstance(member, discord.Member):
        return discord.Permissions.none()
    channel = guild.get_channel(channel_id)
    # Discord masks the permissions of a channel that the bot cannot see, so the server's own must do.
    is_lost = channel is None or not (guild.me and channel.permissions_for(guild.me).view_channel)
    if is_lost and member.guild_permissions.manage_threads:
        return discord.Permissions(view_channel=True, manage_threads=True)
    return channel.permissions_for(member) if channel else discord.Permissions.none()
