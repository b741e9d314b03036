"""Remembering which commands the chat has registered, so that a restart need not register them again."""

from bot.store import metadata
from bot.tables.manager import Manager

_FACT = "commands"


async def last_digest(manager: Manager) -> str:
    return await metadata.get(manager.reader, _FACT)


async def note_digest(manager: Manager, digest: str) -> None:
    async with manager.batch() as batch:
        await metadata.put(batch.sql, _FACT, digest)
