"""Background work: in order for each table, and side by side across tables."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bot.model.errors import StoreError, Unreachable, Unreadable

log = logging.getLogger(__name__)

Idle = Callable[[Awaitable[Any]], Awaitable[Any]]
"""Wraps every wait for something to do, so that a simulator can tell an idle bot from a busy one."""

_LONGEST_DELAY = 300.0
_LONGEST_FOR_THE_DATABASE = 30.0


class TryLater(Exception):
    """The job met trouble that should pass."""


def back_off(failures: int, *, first: float = 1.0, longest: float) -> float:
    """The seconds to wait after that many failures in a row. Each doubles the wait."""
    return min(first * (1 << min(failures - 1, 32)), longest)


async def wait_for_alarm(idle: Idle, alarm: asyncio.Event, seconds: float | None) -> None:
    """Wait until the event is set or the time is up."""

    async def wait() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await alarm.wait()

    await idle(wait())


class TableQueues:
    """Runs a job for a table until nothing is left. A job that fails is retried with back-off."""

    def __init__(
        self, name: str, job: Callable[[str], Awaitable[bool]], idle: Idle, subject: str = "Table"
    ) -> None:
        """`subject` is what the ids are of, for the log."""
        self._subject = subject
        self._name = name
        self._job = job
        self._idle = idle
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._called: set[str] = set()
        self._stopping = asyncio.Event()

    def call(self, table_id: str) -> None:
        """Have the job look at this table soon."""
        if self._stopping.is_set():
            return
        self._called.add(table_id)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._work(table_id), name=f"{self._name} {table_id}")

    async def stop(self, grace: float) -> None:
        """Let work in hand finish for a while. Whatever is cut short is still in the database."""
        self._stopping.set()
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _work(self, table_id: str) -> None:
        subject, failures = f"{self._subject} {table_id}", 0
        try:
            while table_id in self._called:
                self._called.discard(table_id)
                delay = back_off(failures + 1, longest=_LONGEST_DELAY)
                try:
                    if await self._job(table_id):
                        self._called.add(table_id)
                    failures = 0
                    continue
                except Unreadable:
                    # The table is set aside, and is called for again when it is back.
                    continue
                except (TryLater, StoreError) as error:
                    if isinstance(error, Unreachable):
                        delay = min(delay, _LONGEST_FOR_THE_DATABASE)
                    log.warning("%s: the %s tries again in %.0f s: %s", subject, self._name, delay, error)
                except Exception:
                    log.exception("%s: the %s failed, and tries again in %.0f s.", subject, self._name, delay)
                await wait_for_alarm(self._idle, self._stopping, delay)
                failures += 1
                if self._stopping.is_set():
                    return
                self._called.add(table_id)
        finally:
            self._called.discard(table_id)
            del self._tasks[table_id]
