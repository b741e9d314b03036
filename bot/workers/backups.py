"""The task that has the database copied once a day."""

import asyncio
import logging
import threading
from collections.abc import Callable
from datetime import date

from bot.model.errors import DamagedCopy, StoreError
from bot.store.backups.folder import day_of
from bot.store.backups.rotation import rotate
from bot.store.database import Database
from bot.tables.time.pace import DAY, HOUR, MINUTE
from bot.workers.queues import Idle, back_off, wait_for_alarm

log = logging.getLogger(__name__)

_FIRST_DELAY = 5 * MINUTE
# Timers stand still while some machines sleep, so the date is looked at more often than daily.
_LONGEST_SLEEP = 6 * HOUR


class DailyBackup:
    def __init__(self, database: Database, now: Callable[[], float], idle: Idle) -> None:
        self._database = database
        self._now = now
        self._idle = idle
        self._done: date | None = None
        self._task: asyncio.Task[None] | None = None
        self._stopping = asyncio.Event()
        self._cut_short = threading.Event()

    def start(self) -> None:
        self._task = asyncio.create_task(self._run(), name="daily backup")

    async def stop(self) -> None:
        self._stopping.set()
        self._cut_short.set()
        if self._task:
            await self._task

    async def _run(self) -> None:
        failures = 0
        while not self._stopping.is_set():
            if await self._back_up():
                sleep, failures = DAY - self._now() % DAY + 1, 0
            else:
                failures += 1
                sleep = back_off(failures, first=_FIRST_DELAY, longest=_LONGEST_SLEEP)
            await wait_for_alarm(self._idle, self._stopping, min(sleep, _LONGEST_SLEEP))

    async def _back_up(self) -> bool:
        """False if it is worth trying again today."""
        today = day_of(now := self._now())
        try:
            if today != self._done:
                copier = await self._database.copier(now, self._cut_short)
                await asyncio.to_thread(rotate, copier, self._database.backups, today)
        except DamagedCopy as damage:
            log.error("%s", damage)
        except StoreError as error:
            if not self._stopping.is_set():
                log.warning("Today's backup is not made yet, and will be tried again: %s", error)
            return False
        except Exception:
            if not self._stopping.is_set():
                log.exception("Today's backup failed, and will be tried again.")
            return False
        self._done = today
        return True
