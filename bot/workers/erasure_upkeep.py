"""The task that finishes what an erasure could not do at once."""

import asyncio
import logging
from contextlib import suppress

from bot.model.errors import StoreError
from bot.model.events import Erased
from bot.tables.actions import erasure
from bot.tables.manager import Manager
from bot.tables.time.pace import HOUR
from bot.workers.queues import Idle, wait_for_alarm

log = logging.getLogger(__name__)

_SCRUB_RETRY_SECONDS = 10.0


class ErasureUpkeep:
    """At the start and after any process's erasure, it scrubs the database and updates the list of them."""

    def __init__(self, manager: Manager, idle: Idle) -> None:
        self._manager = manager
        self._idle = idle
        self._alarm = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._stopping = False
        manager.events.subscribe(Erased, lambda _: self._alarm.set())

    def start(self) -> None:
        self._task = asyncio.create_task(self._run(), name="erasure upkeep")

    async def stop(self) -> None:
        self._stopping = True
        self._alarm.set()
        if self._task:
            await self._task

    async def _run(self) -> None:
        while not self._stopping:
            self._alarm.clear()
            is_listed = await self._update_list()
            while not (self._alarm.is_set() or await self._finish_scrub()):
                await wait_for_alarm(self._idle, self._alarm, _SCRUB_RETRY_SECONDS)
            await wait_for_alarm(self._idle, self._alarm, None if is_listed else HOUR)

    async def _update_list(self) -> bool:
        try:
            await erasure.update_list(self._manager)
        except StoreError as error:
            log.warning("The list of erasures may be behind, and is tried again in an hour: %s", error)
            return False
        return True

    async def _finish_scrub(self) -> bool:
        with suppress(StoreError):
            return await self._manager.database.finish_scrub()
        return False
