"""The one task that sleeps until the next deadline."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.model.errors import Damaged, GameFailed, StoreError, Unreadable
from bot.model.events import ChangedElsewhere
from bot.store import searches, servers, tables, tournaments
from bot.tables.actions import expiry
from bot.tables.manager import Committed, Manager, Suspected
from bot.tables.refusals import NoSuchTable
from bot.tables.time import alarms, interruptions
from bot.tables.time.interruptions import Reach
from bot.tables.time.pace import HOUR, MINUTE
from bot.tournaments import step
from bot.workers.queues import Idle, back_off, wait_for_alarm

log = logging.getLogger(__name__)

# After a crash all the time since the last beat counts as downtime, so players gain at most this much.
_BEAT = HOUR


class Scheduler:
    def __init__(self, manager: Manager, idle: Idle, reach_of: Callable[[int], Reach | None]) -> None:
        """`reach_of` says how a server on our shards stands, or None if it cannot yet tell."""
        self._reach_of = reach_of
        self._manager = manager
        self._idle = idle
        self._alarm = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._stopping = False
        self._downtime = manager.downtime
        self._reaches: dict[int, Reach] = {}
        """What has been heard of servers, until it is written down."""
        self._must_check_servers = False
        self._damaged: set[str] = set()
        """The chores that have met a damaged page. They are still tried, but the log tells of each once."""
        self._planned = manager.now()
        self._review_at = time.monotonic()
        manager.events.subscribe(Committed, self._notice)
        manager.events.subscribe(ChangedElsewhere, lambda _: self._alarm.set())
        manager.events.subscribe(Suspected, lambda _: self._alarm.set())

    async def start(self) -> None:
        """A shard's clocks stay stopped until its first `online`."""
        await self._downtime.start()
        self._task = asyncio.create_task(self._run(), name="scheduler")

    async def stop(self) -> None:
        self._stopping = True
        for shard in self._manager.shards.numbers:
            self._downtime.offline(shard)
        self._alarm.set()
        if self._task:
            await self._task

    def offline(self, shard: int) -> None:
        """Players cannot reach the bot in this shard's servers, so no clock runs there."""
        self._downtime.offline(shard)
        self._alarm.set()

    def online(self, shard: int) -> None:
        self._downtime.online(shard)
        self._alarm.set()

    async def watch_for_freezes(self, can_answer: Callable[[], bool]) -> None:
        """While this runs, no clock does when the process is frozen or cannot answer."""
        await self._downtime.watch_for_freezes(can_answer, self._alarm.set)

    def check_servers(self) -> None:
        """Look at every server of these shards, for what became of it while the bot was not listening."""
        self._must_check_servers = True
        self._alarm.set()

    def set_reach(self, server: int, reach: Reach) -> None:
        """A server's clocks run only while it is available."""
        self._reaches[server] = reach
        self._alarm.set()

    def _notice(self, committed: Committed) -> None:
        """Wake up early if an alarm may be before the one being waited for, or the clock has leapt."""
        if committed.tournament:
            self._alarm.set()
        for change in committed.changes:
            is_sooner = change.table.wake_at is not None and change.table.wake_at < self._planned
            is_ours = self._manager.shards.holds(change.table.server)
            if is_ours and (is_sooner or change.wakes_tournament or self._downtime.leap()):
                self._alarm.set()

    async def _run(self) -> None:
        failures = 0
        while True:
            self._alarm.clear()
            try:
                await self._do_what_is_due()
                failures = 0
            except StoreError as error:
                log.warning("The clocks wait for the database: %s", error)
                # Nobody can move either.
                self._downtime.count_since_last_beat()
                failures += 1
                self._planned = self._manager.now() + back_off(failures, longest=MINUTE)
            except Exception:
                log.exception("The scheduler failed, and tries again in a minute.")
                self._planned = self._manager.now() + MINUTE
            if self._stopping:
                return
            wait = self._planned - self._manager.now()
            await wait_for_alarm(self._idle, self._alarm, min(max(wait, 0.001), _BEAT))

    async def _do_what_is_due(self) -> None:
        manager, downtime, reader = self._manager, self._downtime, self._manager.reader
        await downtime.beat()
        self._planned = manager.now() + (MINUTE if downtime.is_settling else _BEAT)
        await self._set_suspects_aside()
        await self._store_reaches()
        if not (shards := downtime.running).numbers or downtime.is_settling or self._stopping:
            return
        if (set_back := downtime.set_back).numbers:
            for table_id in await searches.with_alarms(reader, set_back):
                await self._ring(table_id)
            await downtime.note_alarms_reset(set_back)
        if time.monotonic() >= self._review_at:
            with self._despite_damage("The hourly review"):
                await interruptions.bring_back_the_readable(manager)
                if downtime.is_date_trusted:
                    await expiry.purge(manager, lambda server: self._reach_of(server) != "removed")
            self._review_at = time.monotonic() + _BEAT
        now = manager.now()
        for table_id in await searches.to_wake(reader, shards, "table", now):
            await self._ring(table_id)
        # A tournament must not take a table that has just failed for a sound one.
        await self._set_suspects_aside()
        wakes = [manager.now() + self._review_at - time.monotonic()]
        with self._despite_damage("The search for tournaments"):
            for tournament_id in await searches.to_wake(reader, shards, "tournament", now):
                with self._despite_damage(f"Tournament {tournament_id}"):
                    await self._advance(tournament_id)
            wakes += await searches.next_wake(reader, shards, "tournament")
        wakes += await searches.next_wake(reader, shards, "table")
        # An alarm that damage keeps from being reset stays due, and hides those after it.
        self._planned = min(
            now + MINUTE if self._damaged and wake_at <= now else wake_at for wake_at in wakes
        )

    @contextmanager
    def _despite_damage(self, chore: str) -> Iterator[None]:
        try:
            yield
        except Damaged as error:
            if chore not in self._damaged:
                log.error("%s is held up by a damaged page. Other clocks run on. %s", chore, error)
            self._damaged.add(chore)

    async def _set_suspects_aside(self) -> None:
        for table_id in list(self._manager.suspects):
            with self._despite_damage(f"Table {table_id}"):
                await interruptions.set_suspect_aside(self._manager, table_id)

    async def _store_reaches(self) -> None:
        manager = self._manager
        if self._must_check_servers:
            for server, was_present in (await servers.presence(manager.reader, manager.shards)).items():
                if (found := self._reach_of(server)) and not (was_present and found == "available"):
                    self._reaches[server] = found
            self._must_check_servers = False
        for server, reach in list(self._reaches.items()):
            with self._despite_damage(f"Server {server}"):
                await self._store_reach(server, reach)

    async def _store_reach(self, server: int, reach: Reach) -> None:
        manager = self._manager
        if reach == "available":
            await interruptions.release_server(manager, server)
        else:
            await interruptions.hold_server(manager, server)
            if reach == "removed" and not self._downtime.is_date_trusted:
                # Dated by a clock that is behind, the removal would look old enough at once.
                return
            async with manager.database.writing() as sql:
                await servers.set_removed(sql, server, manager.now() if reach == "removed" else None)
        if self._reaches[server] == reach:
            del self._reaches[server]

    async def _ring(self, table_id: str, *, is_second_try: bool = False) -> None:
        manager = self._manager
        if table_id in manager.suspects:
            return
        try:
            await alarms.ring_table(manager, table_id)
        except (Unreadable, NoSuchTable):
            pass
        except Damaged:
            if is_second_try:
                manager.suspect(Unreadable(table_id, Unreadable.ON_A_DAMAGED_PAGE))
            else:
                # The store goes round some damage once it has met it.
                await self._ring(table_id, is_second_try=True)
        except StoreError:
            raise
        except Exception:
            log.exception("Table %s: its alarm failed, and is put off for an hour.", table_id)
            async with manager.database.writing() as sql:
                await tables.put_off(sql, table_id, manager.now() + HOUR)

    async def _advance(self, tournament_id: str) -> None:
        manager = self._manager
        try:
            await step.advance(manager, tournament_id)
        except Exception as error:
            if isinstance(error, StoreError) and not isinstance(error, Unreadable):
                raise
            # Setting a table aside is logged, and wakes its tournament.
            if not isinstance(error, GameFailed):
                log.exception("Tournament %s: its step failed, and is put off for an hour.", tournament_id)
            async with manager.database.writing() as sql:
                await tournaments.wake(sql, tournament_id, manager.now() + HOUR)
        manager.announce(tournament=tournament_id)
