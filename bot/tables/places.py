"""Where a table lives: what the courier reports, parking, and moving house."""

from bot.store import outbox
from bot.store.rows import Delivery, Parked, Place
from bot.tables import clocks
from bot.tables.change import Change
from bot.tables.lobby import require_free_thread
from bot.tables.pace import DAY, DORMANT_AFTER


async def delivered(change: Change, delivery: Delivery, made: int | None = None) -> None:
    """Strike off an errand. `made` is the id of the lobby message or thread that it made, if it made one."""
    table = change.table
    if not await outbox.remove(change.sql, delivery):
        return
    match delivery.kind:
        case "lobby" if made:
            table.place.message = made
        case "thread" if made:
            table.place.thread = made
        case "post" if delivery.upto >= table.clock.since:
            table.clock.announced = True
        case "reminder":
            table.clock.reminding = False


async def park(change: Change, reason: Parked) -> None:
    """Stop posting and stop the clock until the table is reopened. A lobby has nothing to keep."""
    table = change.table
    if table.opening:
        table.parked = reason
        may_mend = reason == "forbidden" and change.now < table.touched_at + DORMANT_AFTER
        table.probe_at = change.now + DAY if may_mend else None
        if table.place.message and not table.place.in_place:
            await change.queue("lobby")
    elif table.is_open:
        table.status = "cancelled"


async def reopen(change: Change, place: Place) -> None:
    """Carry on in that place, with one post for all that could not be posted."""
    table = change.table
    await require_free_thread(change.sql, place, unless=table.id)
    if place.thread is None or place.thread != table.place.thread:
        table.place = place
    since = await outbox.clear(change.sql, table.id)
    change.touch()
    table.parked = table.probe_at = None
    table.clock = clocks.fresh(table)
    await change.queue("lobby")
    await change.queue("thread")
    table.posted = min(table.posted if since is None else since, table.shown - 1)
