"""The two messages of every turn, sent through discord.py's lower layer.

Its own methods make the same requests, and then build a whole message out of the reply, which nobody reads.
"""

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.chat.messages.screen import Screen


async def post(
    channel: discord.PartialMessageable,
    nonce: str,
    mentions: discord.AllowedMentions,
    is_silent: bool,
    screen: Screen,
) -> int:
    """As `channel.send`. Returns the message's id."""
    flags = discord.MessageFlags(suppress_notifications=True) if is_silent else discord.utils.MISSING
    with handle_message_parameters(
        **screen.to_send(), nonce=nonce, allowed_mentions=mentions, flags=flags
    ) as parts:
        return int((await channel._state.http.send_message(channel.id, params=parts))["id"])


async def replace_answer(interaction: discord.Interaction[discord.Client], screen: Screen) -> None:
    """As `interaction.edit_original_response`."""
    client = interaction.client
    with handle_message_parameters(**screen.to_edit(), allowed_mentions=client.allowed_mentions) as parts:
        await async_context.get().edit_original_interaction_response(
            interaction.application_id,
            interaction.token,
            session=interaction._session,
            proxy=client.http.proxy,
            proxy_auth=client.http.proxy_auth,
            payload=parts.payload,
            multipart=parts.multipart,
            files=parts.files,
        )
