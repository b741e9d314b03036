"""Deleting what has been kept for its time."""

import logging
from collections.abc import Callable

from bot.model.errors import Damaged
from bot.store import invitations, seeks, servers
from bot.tables.manager import Manager
from bot.tables.quizzes import papers
from bot.tables.time.pace import DAY

log = logging.getLogger(__name__)

KEEP_AFTER_REMOVAL = 30 * DAY


async def purge(manager: Manager, may_be_in: Callable[[int], bool]) -> None:
    """Of servers, only those on this process's shards: of the others it cannot tell."""
    database, now = manager.database, manager.now()
    try:
        await papers.purge(manager)
        async with database.writing() as sql:
            await seeks.remove_lapsed(sql, now)
            await invitations.remove_lapsed(sql, now)
    except Damaged as error:
        log.warning("Old quiz answers, seeks or invitations cannot be deleted yet: %s", error)
    for server in await servers.removed_before(manager.reader, manager.shards, now - KEEP_AFTER_REMOVAL):
        if may_be_in(server):
            continue
        try:
            async with database.writing() as sql:
                await servers.purge(sql, server)
        except Damaged as error:
            log.warning("The data of server %d cannot be deleted yet: %s", server, error)
            continue
        await database.scrub()
        log.info("Deleted the data of server %d, which removed the bot 30 days ago.", server)
