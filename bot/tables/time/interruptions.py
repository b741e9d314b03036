"""Holding tables that nobody can play at, because they cannot be read or their server is out of reach.

Their alarms wait, and afterwards they carry on as if no time had passed.
"""

import logging
from contextlib import suppress
from typing import Literal

from bot.model.errors import Damaged, GameFailed, Unreadable
from bot.store import searches, servers, set_aside, tournaments
from bot.tables import inspection
from bot.tables.actions import endings, seats
from bot.tables.change import Change
from bot.tables.manager import Batch, Manager
from bot.tables.refusals import NoSuchTable
from bot.tables.time import clocks

log = logging.getLogger(__name__)

Reach = Literal["available", "unavailable", "removed"]


async def set_suspect_aside(manager: Manager, table_id: str) -> None:
    error, server = manager.suspects[table_id], await searches.server_of(manager.reader, table_id)
    # A table's own process is the judge: this one may only lack its game.
    if server is not None and manager.shards.holds(server):
        try:
            async with manager.batch() as batch:
                if is_news := await _add(batch, server, error):
                    await tournaments.wake_beside(batch.sql, server, table_id)
        except Damaged:
            # A damaged tournament holds up no table.
            async with manager.batch() as batch:
                is_news = await _add(batch, server, error)
        if is_news:
            _report(error)
    del manager.suspects[table_id]


async def _add(batch: Batch, server: int, error: Unreadable) -> bool:
    return await set_aside.add(batch.sql, error.table_id, error.reason, await batch.running_time(server))


def _report(error: Unreadable) -> None:
    if isinstance(error, GameFailed):
        advice = "is tried again when the bot next starts. Send this to the game's author"
        log.error("%s It is kept whole, and %s.", error, advice, exc_info=error)
    else:
        log.error("%s It is kept whole, and carries on once it can be read. Run `threadtop doctor`.", error)


async def bring_back_the_readable(manager: Manager) -> None:
    for table_id in await set_aside.ids(manager.reader, manager.shards):
        if table_id in manager.failed or await inspection.fault_of(manager.reader, table_id):
            continue
        with suppress(Damaged, Unreadable):
            async with manager.batch() as batch:
                if (since := await set_aside.remove(batch.sql, table_id)) is not None:
                    change = await batch.change(table_id)
                    _carry_on(change, await batch.running_time(change.table.server) - since)
                    # Its last person may have been erased meanwhile.
                    await seats.end_if_deserted(change)
                    await _rejoin_its_tournament(change)
            log.info("Table %s can be read again, and carries on.", table_id)


async def _rejoin_its_tournament(change: Change) -> None:
    """That may have gone on without it, and then the game no longer counts."""
    table = change.table
    if table.tournament and (maker := await tournaments.load(change.sql, table.tournament)):
        tournament = await tournaments.current(change.sql, maker)
        await tournaments.wake(change.sql, tournament.id)
        if table.is_open and all(match.table != table.id or match.is_over for match in tournament.matches):
            await endings.stop(change, "called_off", None)


async def hold_server(manager: Manager, server: int) -> None:
    async with manager.batch() as batch:
        await servers.set_absent(batch.sql, server, await batch.running_time(server))


async def release_server(manager: Manager, server: int) -> None:
    since = await servers.absent_since(manager.reader, server)
    if since is None:
        return
    # One transaction a table, so that a damaged one spoils no other. A crash here only gives more time.
    changes = []
    for table_id in await searches.to_resume(manager.reader, server):
        with suppress(Damaged, Unreadable, NoSuchTable):
            async with manager.batch() as batch:
                change = await batch.change(table_id)
                _carry_on(change, await batch.running_time(server) - since)
                if change.table.parked in ("forbidden", "no_thread"):
                    change.table.alarms.probe_at = batch.now
            changes.append(change)
    with suppress(Damaged):
        async with manager.database.writing() as sql:
            await tournaments.wake_in_server(sql, server)
    async with manager.database.writing() as sql:
        await servers.set_present(sql, server)
    # Only now does the outbox give up their deliveries.
    manager.announce(changes)


def _carry_on(change: Change, lost: float) -> None:
    clocks.shift(change.table, max(lost, 0), change.now)
    # Whatever was in its outbox has waited too.
    change.has_deliveries = True
