"""What happens when a table's alarm goes off."""

import logging

from bot.tables import notes
from bot.tables.actions import lateness, lobby, places
from bot.tables.change import Change
from bot.tables.guard import GameFault
from bot.tables.manager import Manager
from bot.tables.time import allowances, clocks, countdown
from bot.tables.time.pace import DORMANT_AFTER, PACES
from games import BadSetup

log = logging.getLogger(__name__)


async def ring_table(manager: Manager, table_id: str) -> None:
    try:
        async with manager.changing(table_id) as change:
            with change.game.essential():
                await ring(change)
    except (GameFault, BadSetup):
        async with manager.changing(table_id) as change:
            if not countdown.has_enough(change.game):
                raise
            await lobby.put_off_start(change)
        log.exception("Table %s: its game could not be set up, and is put off for an hour.", table_id)


async def ring(change: Change) -> None:
    """Do what is due, if anything is: after downtime an alarm may be early."""
    table, now = change.table, change.now
    if table.status == "lobby":
        await lobby.ring(change)
        return
    if table.alarms.forget_at is not None and now >= table.alarms.forget_at:
        notes.forget_all(table)
    if table.alarms.sweep_at is not None and now >= table.alarms.sweep_at:
        table.alarms.sweep_at = None
        await change.queue("sweep")
    if table.parked and table.alarms.probe_at is not None and now >= table.alarms.probe_at:
        await places.probe(change)
        return
    if table.alarms.admit_at is not None and now >= table.alarms.admit_at:
        table.alarms.admit_at = None
        await change.queue("admit")
    for seat, user in change.game.awaited_people.items():
        # One seat's forfeit may end the wait for another.
        if seat in table.clocks and table.is_open and not (table.parked or table.dormant or table.paused):
            await _ring_for(change, seat, user)


async def _ring_for(change: Change, seat: int, user: int) -> None:
    table, clock, now = change.table, change.table.clocks[seat], change.now
    if clock.forfeit_at is not None and now >= clock.forfeit_at:
        await lateness.forfeit(change, seat)
        return
    if clock.cover_at is not None and now >= clock.cover_at:
        await lateness.play_for_absent(change, seat)
        return
    profile = (await change.profiles())[user]
    if clock.overdue and clock.untold and await lateness.choose_whom_to_tell(change, seat):
        await change.queue("remedy", seat=seat)
    if clock.away:
        if not allowances.is_excused(table, user, profile, now):
            change.touch()
            clock.reminding = True
            await change.queue("back", seat=seat)
    elif now >= table.touched_at + DORMANT_AFTER:
        clocks.fall_asleep(table)
    elif clocks.next_call(table, seat, profile, now) == now:
        await _call(change, seat, user)


async def _call(change: Change, seat: int, user: int) -> None:
    """A turn goes from its reminder to its player's reserve, and from that to being overdue."""
    table, clock = change.table, change.table.clocks[seat]
    # With no deadline, a player could otherwise keep a turn for ever by fiddling with it.
    is_stale = (clock.rounds + 1) * PACES[table.pace].allowance >= DORMANT_AFTER
    if not (clock.reminded or is_stale):
        clocks.remind(table, seat)
        await change.queue("reminder", seat=seat)
    elif not clock.in_reserve and (reserve := allowances.reserve_left(table, user)):
        clock.start_reserve(reserve)
        await change.queue("reminder", seat=seat)
    else:
        clock.run_out()
        await lateness.announce(change, seat)
