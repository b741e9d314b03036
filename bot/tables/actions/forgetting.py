"""Taking a person's id and name out of all that is stored but bans, whatever part of it is damaged."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from bot.model.errors import Damaged, StoreError, Unreadable
from bot.model.table import Seat, Table
from bot.model.tournament import Tournament
from bot.store import (
    invitations,
    log,
    outbox,
    people,
    quizzes,
    remnants,
    results,
    searches,
    seeks,
    tables,
    tournaments,
)
from bot.store.sql import Sql
from bot.tables import roster, status
from bot.tables.actions import lobby, seats
from bot.tables.change import Change
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchTable

_log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class _Steps:
    """Each step is a transaction of its own, so that one that meets damage holds up no other."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self.all_done = True

    async def take(
        self, step: Callable[Concatenate[Sql, P], Awaitable[T]], *args: P.args, **options: P.kwargs
    ) -> T | None:
        with suppress(Damaged, Unreadable):
            async with self._manager.database.writing() as sql:
                return await step(sql, *args, **options)
        self.all_done = False
        return None


async def forget(manager: Manager, user: int) -> bool:
    """Their seats go to the computer, and games go on. False if damage has kept some of it."""
    rows = _Steps(manager)
    # Seeks and tournaments first, so that none makes a new table for the user meanwhile.
    await rows.take(seeks.forget, user)
    has_left = [await _leave_tournaments(manager, user), await _leave_tables(manager, user)]
    await _Steps(manager).take(quizzes.keep_fingerprints, user, manager.now())
    for step in (
        people.forget_profile,
        people.forget_ratings,
        results.forget,
        quizzes.forget,
        invitations.forget,
    ):
        await rows.take(step, user)
    if not rows.all_done:
        for blanking in remnants.BLANKINGS:
            await rows.take(remnants.blank, blanking, user)
    return all(has_left) and rows.all_done


async def _leave_tournaments(manager: Manager, user: int) -> bool:
    async def leave(steps: _Steps, ids: list[str] | None) -> None:
        for tournament_id in ids or ():
            await steps.take(tournaments.forget, tournament_id, user, manager.now())
            manager.announce(tournament=tournament_id)

    usual, bare = _Steps(manager), _Steps(manager)
    # Twice, since a ladder's next season may take the user over meanwhile.
    for _ in range(2):
        await leave(usual, await usual.take(tournaments.entered_by, user))
    if not usual.all_done:
        rewritten = await bare.take(remnants.rewrite, Tournament, user, tournaments.strike_out)
        if bare.all_done:
            await bare.take(remnants.unlist, "entrants", user)
        await leave(usual, rewritten)
    return bare.all_done


async def _leave_tables(manager: Manager, user: int) -> bool:
    usual, bare = _Steps(manager), _Steps(manager)
    for table_id in await usual.take(searches.holding, user) or ():
        if not await _leave_by_the_rules(manager, table_id, user):
            await usual.take(_leave_or_delete, table_id, user, manager.now())
    if not usual.all_done:
        rewritten = await bare.take(remnants.rewrite, Table, user, _strike_out)
        await bare.take(remnants.forget_in_logs, user)
        if bare.all_done:
            await bare.take(remnants.unlist, "members", user)
        for table_id in rewritten or ():
            # Where the damage allows, this has the computer play the seat that it has been given.
            await _leave_by_the_rules(manager, table_id, user)
    return bare.all_done


async def _leave_by_the_rules(manager: Manager, table_id: str, user: int) -> bool:
    """False if the table cannot be read or written, or its game has failed."""
    try:
        with suppress(NoSuchTable):
            async with manager.changing(table_id) as change:
                await _forget_in_play(change, user)
    except (Unreadable, Damaged):
        return False
    except StoreError:
        raise
    except Exception:
        _log.exception("Table %s: a person is erased from it without its rules.", table_id)
        manager.suspect(Unreadable(table_id, "its game failed while a person was being erased"))
        return False
    return True


async def _forget_in_play(change: Change, user: int) -> None:
    table, seat = change.table, change.game.seat_of(user)
    if seat is not None and table.status == "lobby":
        await lobby.leave(change, user)
    elif seat is not None and table.status == "running" and table.tournament:
        await seats.take_out(change, seat, "withdrew")
    elif seat is not None and table.status == "running":
        await seats.give_to_computer(change, seat, "erased")
    roster.forget(table, user)
    await log.forget_user(change.sql, table.id, user)
    await seats.end_if_deserted(change)
    if table.place.message:
        await change.queue("lobby")


async def _leave_or_delete(sql: Sql, table_id: str, user: int, now: float) -> None:
    """For a table that is set aside. What follows from its new seats is worked out when it is back."""
    try:
        found = await tables.load_without_states(sql, table_id)
    except Unreadable:
        await tables.delete(sql, table_id)
        _log.warning("Table %s could not be read, and was deleted to erase a person.", table_id)
        return
    if found:
        table, revision = found
        _strike_out(table, user)
        await log.forget_user(sql, table_id, user)
        await tables.update(sql, table, revision)
        await tables.set_members(sql, table_id, table.names.keys())
        if table.place.message:
            await outbox.add(sql, table, "lobby", now)


def _strike_out(table: Table, user: int) -> None:
    """Without the game's rules."""
    if table.status == "lobby":
        roster.remove_person(table, user)
        if not table.people:
            status.end(table, "cancelled")
    for number, seat in enumerate(table.seats):
        if seat.user == user and table.status == "running":
            roster.reseat(table, number, Seat(level=lobby.DEFAULT_LEVEL))
    roster.forget(table, user)
    table.version += 1
