"""Opening the database, and starting and stopping the workers in order."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from bot.model.location import Location
from bot.store.opening import open_database
from bot.tables.actions.resuming import resume
from bot.tables.manager import Manager
from bot.tables.time.interruptions import Reach
from bot.workers.backups import DailyBackup
from bot.workers.computer import Computer
from bot.workers.erasure_upkeep import ErasureUpkeep
from bot.workers.queues import Idle, TableQueues
from bot.workers.scheduler import Scheduler
from bot.workers.search_pool import SearchPool
from bot.workers.work_finder import WorkFinder


@asynccontextmanager
async def open_manager(
    location: Location, application: int | None, now: Callable[[], float], **options: Any
) -> AsyncIterator[Manager]:
    """The options are those of `open_database`."""
    async with open_database(location, application, **options) as database:
        yield Manager(database, now)


async def start_workers(
    stops: AsyncExitStack,
    manager: Manager,
    *,
    deliver_next: Callable[[str], Awaitable[bool]],
    reach_of: Callable[[int], Reach | None],
    search_pool: SearchPool,
    idle: Idle,
    grace: float,
) -> Scheduler:
    """Take up all that was left undone. As `stops` closes, work in hand gets `grace` seconds."""
    sender = TableQueues("sender", deliver_next, idle, subject="Table or tournament")
    computer = TableQueues("computer", Computer(manager, search_pool).make_a_move, idle)
    scheduler = Scheduler(manager, idle, reach_of)
    daily_backup = DailyBackup(manager.database, manager.now, idle)
    upkeep = ErasureUpkeep(manager, idle)

    stops.push_async_callback(daily_backup.stop)
    stops.push_async_callback(upkeep.stop)
    # They stop in the reverse order, so the sender can post what the others finish with.
    stops.push_async_callback(sender.stop, grace)
    stops.push_async_callback(computer.stop, grace)
    stops.push_async_callback(scheduler.stop)
    await scheduler.start()
    await resume(manager)
    # Only now, so that nothing is posted before a restore has been seen to.
    work_finder = WorkFinder(manager, sender, computer, idle)
    stops.push_async_callback(work_finder.stop)
    upkeep.start()
    daily_backup.start()
    await work_finder.look_everywhere()
    return scheduler
