"""The processes that draw, and the priority and limits of each kind of picture."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Literal

from bot.workers.process_pool import BACKGROUND, NORMAL, URGENT, ProcessPool
from bot.workers.processes import NoAnswer
from bot.workers.worker_main import run_in_language
from render.pictures import Picture

log = logging.getLogger(__name__)

Kind = Literal["panel", "replay", "post"]
Work = Callable[[], Picture]
"""It must pickle: a `partial` of a module's function."""

WORKERS = max(2, min(4, (os.cpu_count() or 2) - 1))
"""At least two, since a replay keeps one to itself for seconds."""
_PRIORITY: dict[Kind, int] = {"panel": URGENT, "replay": NORMAL, "post": BACKGROUND}
"""Panels go first, since someone is waiting for each."""
_TIMEOUT: dict[Kind, float] = {"panel": 20.0, "post": 20.0, "replay": 180.0}
"""For a process that has stopped answering. One that is only slow answers before then."""
_CPU_SECONDS: dict[Kind, float] = {"panel": 5.0, "post": 5.0, "replay": 80.0}
"""An artist that needs more has hung, and gets no second try."""
_MOST_UNSENT = 64
"""Posts can be drawn faster than Discord takes them, and a long backlog would fill the memory."""


class DrawingPool(ProcessPool):
    def __init__(self, executor: Executor | None = None) -> None:
        super().__init__(WORKERS, executor)
        self._one_replay = asyncio.Lock()
        self.unsent = asyncio.Semaphore(_MOST_UNSENT)
        """To be held from before a post is drawn until it is sent."""
        self.on_drawn: Callable[[Kind, float], None] = lambda kind, seconds: None
        """Called with how long each picture took, not counting its wait for a worker."""

    async def draw(self, kind: Kind, work: Work, language: str, game: str = "") -> Picture:
        """If the worker dies or is stuck, a new one tries once more."""
        if kind != "replay":
            return await self._draw(kind, work, language, game)
        # A replay is slow by no fault of its game.
        async with self._one_replay:
            return await self._draw(kind, work, language, None)

    async def _draw(self, kind: Kind, work: Work, language: str, game: str | None) -> Picture:
        job = partial(run_in_language, language, _CPU_SECONDS[kind], work)
        async with self.worker(_PRIORITY[kind], game) as worker:
            start = time.perf_counter()
            try:
                picture = await worker.run(job, _TIMEOUT[kind])
            except NoAnswer as error:
                if self.is_closed:
                    raise asyncio.CancelledError from error
                log.warning(
                    "A process that was drawing a %s gave no answer (%s), so another tries.", kind, error
                )
                picture = await worker.run(job, _TIMEOUT[kind])
        self.on_drawn(kind, time.perf_counter() - start)
        return picture
