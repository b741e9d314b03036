"""Telling Discord about the slash commands, only when they have changed."""

import json
import logging
from hashlib import sha256
from typing import Any

from discord import app_commands

from bot.store import facts
from bot.store.database import Database

log = logging.getLogger(__name__)


async def sync_if_changed(tree: app_commands.CommandTree[Any], database: Database) -> None:
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    digest = sha256(json.dumps([tree.client.application_id, commands], sort_keys=True).encode()).hexdigest()
    if digest != await facts.get(database.reader, "commands", ""):
        await tree.sync()
        async with database.writing() as sql:
            await facts.put(sql, "commands", digest)
        log.info("Registered %d slash commands.", len(commands))
