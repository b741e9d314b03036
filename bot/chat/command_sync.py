"""Telling Discord about the slash commands, only when they have changed. A refusal never stops the bot."""

import asyncio
import json
import logging
from hashlib import sha256
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.chat.base_client import BaseClient
from bot.chat.translator import CommandTranslator, edition
from bot.chat.transport.undocumented import get_commands, put_commands
from bot.tables.actions import registration

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that Discord adds to an application when Activities are turned on."""
PATIENCE_SECONDS = 15

_ENTRY_POINT_DROPPED = 50240
_ADVICE = {
    _ENTRY_POINT_DROPPED: "Turn off Activities in the developer portal, then run `threadtop run --sync`.",
    30034: "Its daily limit on new commands is reached. Run `threadtop run --sync` tomorrow.",
    50035: "It finds fault with a command. Update Threadtop, or report this line.",
}
_OTHER_ADVICE = "Run `threadtop doctor`, then `threadtop run --sync`."


async def payloads(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """The commands as Discord is to have them, in every language."""
    translator = CommandTranslator()
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    client: BaseClient = tree.client
    # Translating them takes every catalog, so that is left until there is something to send.
    sources = [client.application_id, [command.to_dict(tree) for command in tree.get_commands()], edition()]
    digest = sha256(json.dumps(sources, sort_keys=True).encode()).hexdigest()
    if digest == await registration.last_digest(client.manager) and not client.always_sync:
        return
    # discord.py sleeps through a rate limit, which can last a day, and must not be cancelled while it does.
    client.syncing = asyncio.create_task(_register(client, await payloads(tree)))
    done, _ = await asyncio.wait([client.syncing], timeout=PATIENCE_SECONDS)
    if not done:
        log.warning("Discord is slow to take the slash commands. Meanwhile, those that it has are served.")
    await registration.note_digest(client.manager, digest if done and client.syncing.result() else "")


async def _register(client: BaseClient, commands: list[Any]) -> bool:
    try:
        await _overwrite(client, commands)
    except discord.HTTPException as error:
        reason, advice = " ".join(str(error).split())[:500], _ADVICE.get(error.code, _OTHER_ADVICE)
    except (aiohttp.ClientError, OSError) as error:
        reason, advice = type(error).__name__, _OTHER_ADVICE
    else:
        log.info("Registered %d slash commands.", len(commands))
        return True
    log.warning(
        "Discord did not take the slash commands (%s), so those that it has are served. %s", reason, advice
    )
    return False


async def _overwrite(client: BaseClient, commands: list[Any]) -> None:
    """The list replaces all that Discord has, but may not leave out an Entry Point command."""
    try:
        await put_commands(client, commands)
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_DROPPED:
            raise
        theirs = await get_commands(client)
        if not (kept := [command for command in theirs if command.get("type") == ENTRY_POINT]):
            raise
        await put_commands(client, commands + kept)
