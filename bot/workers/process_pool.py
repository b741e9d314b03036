"""Which job gets a worker next. Drawing, the computer's search and reviews each have a pool of their own."""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.workers.processes import Worker

URGENT, NORMAL, BACKGROUND = range(3)

_SLOW_AFTER = 1.0
_URGENT_IN_A_ROW = 8
"""Bounded, so that other jobs still get done under a steady stream of urgent ones."""


@dataclass(eq=False)
class _Job:
    priority: int
    game: str | None
    worker: asyncio.Future[Worker]
    is_slow: bool = False


class ProcessPool:
    """Jobs go by priority, then oldest first. A process starts only when all before it are busy."""

    def __init__(
        self, size: int, executor: Executor | None = None, prepare: Callable[[], None] | None = None
    ) -> None:
        *self._workers, self._spare = (Worker(executor, prepare) for _ in range(size + 1))
        self._waiting: list[_Job] = []
        self._running: dict[Worker, _Job] = {}
        self._urgent_in_a_row = 0
        self.is_closed = False

    @asynccontextmanager
    async def worker(self, priority: int = NORMAL, game: str | None = None) -> AsyncIterator[Worker]:
        """Wait for a worker, and have it for the block.

        A job that should be quick names its game. It then gets a spare worker if other games' slow jobs
        hold all the rest.
        """
        loop = asyncio.get_running_loop()
        job, timer = _Job(priority, game, loop.create_future()), None
        insort(self._waiting, job, key=lambda job: job.priority)
        self._assign()
        try:
            worker = await job.worker
            timer = loop.call_later(_SLOW_AFTER, self._mark_slow, job)
            yield worker
        finally:
            if timer:
                timer.cancel()
            self._running = {worker: other for worker, other in self._running.items() if other is not job}
            self._assign()

    async def close(self) -> None:
        """End the workers, even one that is stuck. Whoever is waiting for one is cancelled."""
        self.is_closed = True
        self._assign()
        for worker in (*self._workers, self._spare):
            await worker.end()

    def _mark_slow(self, job: _Job) -> None:
        job.is_slow = True
        self._assign()

    def _assign(self) -> None:
        while self.is_closed and self._waiting:
            self._waiting.pop().worker.cancel()
        for worker in (*self._workers, self._spare):
            while worker not in self._running and (job := self._next_for(worker)):
                self._waiting.remove(job)
                if not job.worker.cancelled():
                    self._running[worker] = job
                    self._urgent_in_a_row = self._urgent_in_a_row + 1 if job.priority == URGENT else 0
                    job.worker.set_result(worker)

    def _next_for(self, worker: Worker) -> _Job | None:
        jobs = self._waiting
        if worker is self._spare:
            slow = [job.game for job in self._running.values() if job.is_slow]
            if len(slow) < len(self._workers):
                return None
            jobs = [job for job in jobs if job.game not in (None, *slow)]
        if self._urgent_in_a_row >= _URGENT_IN_A_ROW:
            jobs = [job for job in jobs if job.priority != URGENT] or jobs
        return jobs[0] if jobs else None
