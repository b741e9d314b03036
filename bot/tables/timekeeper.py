"""The one task that sleeps until the next deadline, and keeps count of the bot's downtime."""

import asyncio
import logging
import time
from collections.abc import Callable, Hashable
from datetime import UTC, datetime

from bot.store import facts, servers, tables
from bot.store.backups import keep_daily_backups
from bot.store.errors import StoreError
from bot.tables import alarms
from bot.tables.change import Change
from bot.tables.crew import Idle, doze
from bot.tables.manager import Manager
from bot.tables.pace import DAY, HOUR, MINUTE

log = logging.getLogger(__name__)

KEEP_AFTER_REMOVAL = 30 * DAY
# After a crash all the time since the last beat counts as downtime, so players gain at most this much.
_BEAT = HOUR
_SLACK = MINUTE
_START = "start"


class Timekeeper:
    def __init__(self, manager: Manager, idle: Idle, may_be_in: Callable[[int], bool]) -> None:
        """`may_be_in` says whether the bot is in a server, or cannot yet tell."""
        self._may_be_in = may_be_in
        self._manager = manager
        self._idle = idle
        self._alarm = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._stopping = False
        self._outages: set[Hashable] = {_START}
        self._down_since: float | None = None
        self._beat_at = self._planned = manager.now()
        self._ticks = time.monotonic()

    async def start(self) -> None:
        """Clocks stay stopped until the first `online`."""
        manager = self._manager
        manager.downtime = await facts.get(manager.reader, "downtime", 0.0)
        self._down_since = await facts.get(manager.reader, "alive_at", manager.now())
        self._task = asyncio.create_task(self._run(), name="timekeeper")

    async def stop(self) -> None:
        self._stopping = True
        self._alarm.set()
        if self._task:
            await self._task

    def offline(self, connection: Hashable) -> None:
        """Players cannot reach the bot through this connection, so no clock runs."""
        self._outages.add(connection)
        if self._down_since is None:
            self._down_since = self._manager.now()

    def online(self, connection: Hashable) -> None:
        self._outages -= {connection, _START}
        self.look_again()

    def look_again(self) -> None:
        self._alarm.set()

    def notice(self, change: Change) -> None:
        """Wake up early if this table's alarm is before the one being waited for."""
        if change.table.wake_at is not None and change.table.wake_at < self._planned:
            self._alarm.set()

    async def _run(self) -> None:
        while True:
            self._alarm.clear()
            try:
                await self._attend()
            except StoreError as error:
                log.warning("The clocks wait for the database: %s", error)
                # Nobody can move either.
                self._down_since = self._down_since or self._beat_at
                self._planned = self._manager.now() + MINUTE
            except Exception:
                log.exception("The timekeeper failed, and tries again in a minute.")
                self._planned = self._manager.now() + MINUTE
            if self._stopping:
                return
            await doze(self._idle, self._alarm, max(self._planned - self._manager.now(), 0.001))

    async def _attend(self) -> None:
        manager = self._manager
        await self._beat()
        self._planned = manager.now() + _BEAT
        if self._outages or self._stopping:
            return
        for table_id in await tables.ids_to_wake(manager.reader, manager.now()):
            await self._ring(table_id)
        await self._tidy()
        self._planned = min(self._planned, await tables.next_wake(manager.reader) or self._planned)

    async def _beat(self) -> None:
        """Add the downtime since the last beat to the total, and write down that the bot is alive."""
        manager, now, ticks = self._manager, self._manager.now(), time.monotonic()
        elapsed = now - self._beat_at
        # A sleeping host either stops the monotonic clock or makes this beat late, depending on the system.
        asleep = elapsed if now > self._planned + _SLACK else elapsed - (ticks - self._ticks)
        down_since = self._down_since
        lost = max(asleep if asleep > _SLACK else 0, 0 if down_since is None else now - down_since)
        async with manager.database.writing() as sql:
            await facts.put(sql, "alive_at", now)
            if lost:
                await facts.put(sql, "downtime", manager.downtime + lost)
        manager.downtime += lost
        self._beat_at, self._ticks = now, ticks
        self._down_since = now if self._outages else None

    async def _ring(self, table_id: str) -> None:
        manager = self._manager
        try:
            async with manager.changing(table_id) as change:
                await alarms.ring(change)
        except StoreError:
            raise
        except Exception:
            log.exception("Table %s: its alarm failed, and is put off for an hour.", table_id)
            async with manager.database.writing() as sql:
                await tables.put_off(sql, table_id, manager.now() + HOUR)

    async def _tidy(self) -> None:
        database, now = self._manager.database, self._manager.now()
        for server in await servers.removed_before(database.reader, now - KEEP_AFTER_REMOVAL):
            if self._may_be_in(server):
                continue
            async with database.writing() as sql:
                await servers.purge(sql, server)
            await database.scrub()
            log.info("Deleted the data of server %d, which removed the bot 30 days ago.", server)
        try:
            await keep_daily_backups(database.path, datetime.fromtimestamp(now, UTC).date())
        except StoreError as error:
            log.warning("Today's backup is not made yet: %s", error)
