"""Finding the results of games that ended before results were stored, when a draw still counted as a win."""

import logging
from contextlib import suppress

from bot.model.errors import Damaged, StoreError, Unreadable
from bot.store import results, servers
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchTable
from bot.tables.results import ratings

log = logging.getLogger(__name__)


async def recount(manager: Manager, server: int) -> None:
    """Once for each server, when its figures are first asked for. Cut short, it goes on next time."""
    try:
        table_ids = await results.to_recount(manager.reader, server)
        if table_ids is None:
            return
        for table_id in table_ids:
            with suppress(NoSuchTable, Unreadable, Damaged):
                await _recount_game(manager, table_id)
        async with manager.database.writing() as sql:
            await results.mark_recounted(sql, server)
    except StoreError as error:
        log.warning("The games of server %d cannot be recounted yet. %s", server, error)


async def _recount_game(manager: Manager, table_id: str) -> None:
    game = await manager.game(table_id)
    if game.table.status != "finished" or not (found := await ratings.results_of(manager.reader, game)):
        return
    async with manager.database.writing() as sql:
        await servers.lock(sql, game.table.server)
        if not await results.of_table(sql, table_id):
            for result in found:
                await results.add_earlier(sql, game.table, result)
