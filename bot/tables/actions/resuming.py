"""Carrying on when Discord's messages no longer match the database: after a restore, or an adoption."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.model.errors import Damaged, Unreadable
from bot.store import metadata, outbox, searches, stamps, tournaments
from bot.tables import sealing
from bot.tables.actions import erasure
from bot.tables.change import Change
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchTable
from bot.tables.time import clocks, interruptions

log = logging.getLogger(__name__)

# Panels that were opened after the backup was made hold versions that must not come round again.
_VERSIONS_SKIPPED = 1000


async def resume(manager: Manager) -> None:
    """Post every unfinished table afresh, if need be. It can be repeated, should a crash cut it short."""
    async with manager.peers.one_at_a_time("resuming"):
        if stamp := await stamps.load(manager.reader):
            await erasure.warn_unless_listed_since(manager, stamp.made_at)
        await _see_to(manager, metadata.RESTORED, partial(_after_restore, stamp), "is a restored backup")
        await _see_to(manager, metadata.ADOPTED, _after_adoption, "has moved to this application")
        # Last, since a game that this ends must first have lost its rating, if its seed is out.
        await erasure.erase_again(manager)


async def _see_to(manager: Manager, fact: str, mend: Callable[[Change], Awaitable[None]], news: str) -> None:
    """A table that cannot be read waits for a later start."""
    waiting = await metadata.get(manager.reader, fact)
    if not waiting:
        return
    # A table that is set aside would otherwise come back just after this, without having been seen to.
    await interruptions.bring_back_the_readable(manager)
    table_ids, left = waiting.split(), []
    if waiting == metadata.EVERY_TABLE:
        table_ids = await searches.unfinished(manager.reader)
        log.warning("The database %s. Unfinished tables to be posted afresh: %d.", news, len(table_ids))
        async with manager.database.writing() as sql:
            await tournaments.post_afresh(sql, manager.now(), in_new_messages=fact == metadata.ADOPTED)
    for table_id in table_ids:
        try:
            with suppress(NoSuchTable):
                async with manager.changing(table_id) as change:
                    if change.table.is_open:
                        await mend(change)
        except (Unreadable, Damaged):
            left.append(table_id)
    async with manager.database.writing() as sql:
        await metadata.put(sql, fact, " ".join(left))
        await stamps.settle(sql)


async def _after_restore(stamp: stamps.Stamp | None, change: Change) -> None:
    """The game may have ended since the backup, and every ending publishes the seed."""
    table = change.table
    if table.status == "running" and stamp and stamp.games is not None and table.id not in stamp.games:
        return
    table.version += _VERSIONS_SKIPPED
    # Their round may have been played since, and so shown to everyone.
    sealing.forget_all(table)
    if table.status == "running" and not table.seed_exposed:
        change.expose_seed()
        await change.note("restored")
    await _post_afresh(change)


async def _after_adoption(change: Change) -> None:
    if change.table.status == "lobby":
        # The old application's message cannot be edited, and its buttons are dead.
        change.table.place.message = None
    await _post_afresh(change)


async def _post_afresh(change: Change) -> None:
    table = change.table
    if table.status == "lobby":
        await change.queue("lobby")
        return
    untold = await outbox.clear(change.sql, table.id)
    if untold is not None:
        change.post_again(untold)
    await change.queue("lobby")
    if table.place.thread is None:
        await change.queue("thread")
    if not table.dormant:
        clocks.restart(change.game)
    if not table.computer_due:
        await change.queue_post()
