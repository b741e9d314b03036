"""Opening the database, and starting and stopping the workers in order."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.model.errors import StoreError
from bot.model.location import Location
from bot.model.shards import Shards
from bot.store.opening import open_database
from bot.tables.actions.resuming import resume
from bot.tables.change import Change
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
    location: Location,
    application: int | None,
    now: Callable[[], float],
    *,
    backups: Path | None,
    adopt: bool,
    moved: bool,
    shards: Shards,
    on_barred: Callable[[StoreError], None],
    on_scrub: Callable[[], None],
) -> AsyncIterator[Manager]:
    async with open_database(
        location, application, backups=backups, adopt=adopt, moved=moved, shards=shards
    ) as database:
        database.on_barred, database.on_scrub = on_barred, on_scrub
        yield Manager(database, now)


async def start_workers(
    stops: AsyncExitStack,
    manager: Manager,
    *,
    deliver_next: Callable[[str], Awaitable[bool]],
    announce_next: Callable[[str], Awaitable[bool]],
    reach_of: Callable[[int], Reach | None],
    search_pool: SearchPool,
    idle: Idle,
    grace: float,
) -> Scheduler:
    """Take up all that was left undone. As `stops` closes, work in hand gets `grace` seconds."""
    sender = TableQueues("sender", deliver_next, idle)
    announcer = TableQueues("announcer", announce_next, idle, subject="Tournament")
    computer = TableQueues("computer", Computer(manager, search_pool).make_a_move, idle)
    scheduler = Scheduler(manager, idle, reach_of)
    daily_backup = DailyBackup(manager.database, manager.now, idle)
    upkeep = ErasureUpkeep(manager, idle)
    work_finder = WorkFinder(manager, sender, announcer, computer, idle)

    def follow_up(change: Change) -> None:
        if not manager.shards.holds(change.table.server):
            return  # The database tells its own process.
        scheduler.notice(change)
        if change.has_deliveries:
            sender.call(change.table.id)
        if change.table.computer_due:
            computer.call(change.table.id)
        if change.wakes_tournament:
            scheduler.look_again()

    def follow_tournament(tournament_id: str) -> None:
        scheduler.look_again()
        announcer.call(tournament_id)

    def follow_news(server: int | None) -> None:
        scheduler.look_again()
        work_finder.hear(server)

    async def stop_posting() -> None:
        await asyncio.gather(sender.stop(grace), announcer.stop(grace))

    stops.push_async_callback(daily_backup.stop)
    stops.push_async_callback(upkeep.stop)
    # They stop in the reverse order, so the sender can post what the others finish with.
    stops.push_async_callback(stop_posting)
    stops.push_async_callback(computer.stop, grace)
    stops.push_async_callback(scheduler.stop)
    stops.push_async_callback(work_finder.stop)
    await scheduler.start()
    await resume(manager)
    manager.listeners.append(follow_up)
    manager.database.on_news = follow_news
    manager.on_tournament = follow_tournament
    upkeep.start()
    daily_backup.start()
    await work_finder.look_everywhere()
    return scheduler
