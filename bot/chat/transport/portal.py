"""The application as Discord has it: its servers, and settings that get in its way, each with a remedy."""

from collections.abc import Iterator

import discord

from bot.chat.transport.permissions import missing


def problems(application: discord.AppInfo) -> Iterator[str]:
    """What stops the bot working."""
    if application.interactions_endpoint_url:
        yield "Commands are sent elsewhere. Clear Interactions Endpoint URL on the General Information page."
    if application.bot_require_code_grant:
        yield "The invite link cannot work. Turn off Requires OAuth2 Code Grant on the Bot page."
    if application.user_integration_config and not application.guild_integration_config:
        yield "It cannot be added to a server. Tick Guild Install on the Installation page."


def pitfalls(application: discord.AppInfo) -> Iterator[str]:
    """What spoils the Add App button on the bot's profile, although our own invite link works."""
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if install is None or application.custom_install_url:
        return
    where = "On the Installation page, under Guild Install, add"
    lacking = ", ".join(missing(install.permissions, in_thread=False))
    if "bot" not in install.scopes:
        also = f" and the permissions {lacking}" if lacking else ""
        yield f"Its Add App button adds the commands without the bot. {where} the scope `bot`{also}."
    elif lacking:
        yield f"Its Add App button asks for too little. {where} the permissions {lacking}."


async def server_ids(client: discord.Client) -> set[int]:
    """Those that the application is in. It needs no gateway."""
    return {server.id async for server in client.fetch_guilds(limit=None, with_counts=False)}
