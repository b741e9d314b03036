"""Servers: their settings, and what to look at again after being out of touch with them."""

from collections.abc import Callable

from bot.model.people import Server
from bot.store import servers, tables
from bot.tables.caller import Caller
from bot.tables.manager import Manager


async def settings_of(manager: Manager, server: int) -> Server:
    return await servers.load(manager.reader, server)


async def language_for(manager: Manager, caller: Caller) -> str:
    """That of whatever the caller begins in public."""
    return (await settings_of(manager, caller.server)).language or caller.guild_language


async def change_settings(manager: Manager, server: int, changed: Callable[[Server], Server]) -> Server:
    """They are read and written in one transaction, so two changes at once both hold."""
    async with manager.batch() as batch:
        settings = changed(await servers.load(batch.sql, server))
        await servers.save(batch.sql, server, settings)
    return settings


async def locked_tables(manager: Manager, shard: int) -> list[str]:
    """The ids of the shard's tables that are parked because their thread is locked."""
    parked = await tables.parked(manager.reader, manager.shards.only(shard))
    return [loaded.table.id for loaded in parked if loaded.table.parked == "locked"]
