"""Erasing a person from everything that is stored."""

import logging
from contextlib import suppress

from bot.model.errors import Damaged, Unreadable
from bot.model.table import Seat, Table
from bot.store import invitations, log, outbox, people, quizzes, searches, seeks, tables, tournaments
from bot.store.sql import Sql
from bot.tables import roster, status
from bot.tables.actions import lobby, seats
from bot.tables.change import Change, raise_version
from bot.tables.manager import Manager
from bot.tables.refusals import ErasureIncomplete, NoSuchTable
from bot.tables.time import allowances

_log = logging.getLogger(__name__)


async def erase(manager: Manager, user: int) -> None:
    """Remove the user's id and name from all but bans. Their seats go to the computer, and games go on."""
    # Seeks and tournaments first, so that none makes a new table for the user meanwhile.
    async with manager.database.writing() as sql:
        await seeks.forget(sql, user)
    async with manager.database.writing() as sql:
        entered = await tournaments.forget(sql, user)
    try:
        # One transaction a table, so that a damaged one holds up no other.
        stuck = [
            table_id
            for table_id in await searches.holding(manager.reader, user)
            if not await _erase_at(manager, table_id, user)
        ]
        async with manager.database.writing() as sql:
            await people.forget(sql, user)
            await quizzes.keep_fingerprints(sql, user, manager.now())
            await quizzes.forget(sql, user)
            await invitations.forget(sql, user)
    finally:
        # An erasure that stops part-way also leaves copies of what it has erased.
        await manager.database.scrub()
    for tournament_id in entered:
        manager.on_tournament(tournament_id)
    if stuck:
        _log.error(
            "A person could not be erased from a damaged page, which holds table %s. Run `threadtop doctor`.",
            ", ".join(stuck),
        )
        raise ErasureIncomplete


async def _erase_at(manager: Manager, table_id: str, user: int) -> bool:
    """Try each way in turn, the one that keeps most first. False if a damaged page allows none."""
    with suppress(Unreadable, Damaged):
        with suppress(NoSuchTable):
            async with manager.changing(table_id) as change:
                await _erase_in_play(change, user)
        return True
    with suppress(Unreadable, Damaged):
        async with manager.database.writing() as sql:
            if found := await tables.load_without_states(sql, table_id):
                await _erase_without_rules(sql, *found, user, manager.now())
        return True
    with suppress(Damaged):
        async with manager.database.writing() as sql:
            await tables.delete(sql, table_id)
        _log.warning("Table %s could not be read, and was deleted to erase a person whom it named.", table_id)
        return True
    return False


async def _erase_in_play(change: Change, user: int) -> None:
    table, seat = change.table, change.game.seat_of(user)
    if seat is not None and table.status == "lobby":
        await lobby.leave(change, user)
    elif seat is not None and table.status == "running" and table.tournament:
        await seats.take_out(change, seat, "withdrew")
    elif seat is not None and table.status == "running":
        await seats.give_to_computer(change, seat, "erased")
    await _forget(change.sql, table, user)
    await seats.end_if_deserted(change)
    if table.place.message:
        await change.queue("lobby")


async def _erase_without_rules(sql: Sql, table: Table, revision: int, user: int, now: float) -> None:
    """For a table that is set aside. What follows from its new seats is worked out when it is back."""
    if table.status == "lobby":
        roster.remove_person(table, user)
        if not table.people:
            status.end(table, "cancelled")
    for number, seat in enumerate(table.seats):
        if seat.user == user and table.status == "running":
            roster.reseat(table, number, Seat(level=lobby.DEFAULT_LEVEL))
    await _forget(sql, table, user)
    raise_version(table)
    await tables.update(sql, table, revision)
    await tables.set_members(sql, table.id, table.names.keys())
    if table.place.message:
        await outbox.add(sql, table, "lobby", now)


async def _forget(sql: Sql, table: Table, user: int) -> None:
    roster.forget(table, user)
    allowances.forget(table, user)
    await log.forget_user(sql, table.id, user)
