"""The processes that draw, and the order in which they take their work."""

import asyncio
import logging
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from bot.workers.jobs import run_speaking
from bot.workers.processes import NoAnswer, Worker
from games import CATALOG
from render.kit.memory import tune_for_drawing
from render.pictures import Picture

log = logging.getLogger(__name__)

Kind = Literal["panel", "replay", "post"]
Work = Callable[[], Picture]
"""It must pickle: a `partial` of a module's function."""

WORKERS = max(2, min(4, (os.cpu_count() or 2) - 1))
"""At least two, since a replay keeps one to itself for seconds."""
_PATIENCE: dict[Kind, float] = {"panel": 20.0, "post": 20.0, "replay": 180.0}
"""For a process that has stopped answering. One that is only slow answers before then."""
_CPU_SECONDS: dict[Kind, float] = {"panel": 5.0, "post": 5.0, "replay": 80.0}
"""An artist that needs more has hung, and gets no second try."""
_SLOW_AFTER = 1.0
_PANELS_IN_A_ROW = 8
"""Bounded, so that posts and replays still come out under a steady stream of panels."""
_MOST_UNSENT = 64
"""Posts can be drawn faster than Discord takes them, and a long backlog would fill the memory."""


class _Drawer(Worker):
    has_worked = False
    kind: Kind | None = None
    """What it is drawing."""
    slow_game: str | None = None
    """The game whose picture it has been drawing for too long. A replay is slow by no fault of its game."""


class _Job(NamedTuple):
    turn: asyncio.Future[_Drawer]
    game: str


class DrawingPool:
    """Panels go first, since someone is waiting for each. Replays are made one at a time."""

    def __init__(self, executor: Executor | None = None) -> None:
        """With no executor it draws in processes, and starts one only when all before it are busy."""
        self._workers = [_Drawer(executor, tune_for_drawing) for _ in range(WORKERS)]
        self._spare = _Drawer(executor, tune_for_drawing)
        """It draws for the other games while one game's slow pictures hold all the workers."""
        self._waiting: dict[Kind, deque[_Job]] = {kind: deque() for kind in _PATIENCE}
        self._game_numbers = {game: number for number, game in enumerate(CATALOG)}
        self._panels_in_a_row = 0
        self._is_closed = False
        self.unsent = asyncio.Semaphore(_MOST_UNSENT)
        """To be held from before a post is drawn until it is sent."""
        self.on_drawn: Callable[[Kind, float], None] = lambda kind, seconds: None
        """Called with how long each picture took, not counting its wait for a worker."""

    async def draw(self, kind: Kind, work: Work, language: str, game: str = "") -> Picture:
        """If the worker dies or is stuck, a new one tries once more."""
        turn: asyncio.Future[_Drawer] = asyncio.get_running_loop().create_future()
        self._waiting[kind].append(_Job(turn, game))
        self._hand_out()
        try:
            job = partial(run_speaking, language, _CPU_SECONDS[kind], work)
            return await self._draw_with(await turn, kind, job, game)
        finally:
            if turn.done() and not turn.cancelled():
                turn.result().kind = turn.result().slow_game = None
                self._hand_out()

    async def close(self) -> None:
        """End the workers, even one that is stuck. Whoever is waiting for one is cancelled."""
        self._is_closed = True
        self._hand_out()
        for worker in (*self._workers, self._spare):
            await worker.end()

    async def _draw_with(self, worker: _Drawer, kind: Kind, work: Work, game: str) -> Picture:
        start = time.perf_counter()
        alarm = asyncio.get_running_loop().call_later(_SLOW_AFTER, self._note_slow, worker, game)
        try:
            picture = await worker.run(work, _PATIENCE[kind])
        except NoAnswer as error:
            if self._is_closed:
                raise asyncio.CancelledError from error
            log.warning("A process that was drawing a %s gave no answer (%s), so another tries.", kind, error)
            picture = await worker.run(work, _PATIENCE[kind])
        finally:
            alarm.cancel()
        self.on_drawn(kind, time.perf_counter() - start)
        return picture

    def _note_slow(self, worker: _Drawer, game: str) -> None:
        worker.slow_game = "a replay" if worker.kind == "replay" else game
        self._hand_out()

    def _hand_out(self) -> None:
        if self._is_closed:
            for jobs in self._waiting.values():
                while jobs:
                    jobs.pop().turn.cancel()
        while any(worker.kind is None for worker in self._workers) and (kind := self._next_kind()):
            self._give(kind, *self._best_pair(self._waiting[kind]))
        while self._spare.kind is None and (held_up := self._first_held_up()):
            self._give(*held_up, self._spare)

    def _give(self, kind: Kind, job: _Job, worker: _Drawer) -> None:
        self._waiting[kind].remove(job)
        if not job.turn.cancelled():
            worker.kind, worker.has_worked = kind, True
            self._panels_in_a_row = self._panels_in_a_row + 1 if kind == "panel" else 0
            job.turn.set_result(worker)

    def _first_held_up(self) -> tuple[Kind, _Job] | None:
        """A panel or post that waits only because other games are slow."""
        slow = {worker.slow_game for worker in self._workers}
        kinds: tuple[Kind, ...] = () if None in slow else ("panel", "post")
        return next(
            ((kind, job) for kind in kinds for job in self._waiting[kind] if job.game not in slow), None
        )

    def _best_pair(self, jobs: deque[_Job]) -> tuple[_Job, _Drawer]:
        """The games are dealt out among the workers, since one's cache cannot hold the sprites of all.

        A worker with nothing of its own to draw takes the oldest job. During a replay no job is passed over,
        as its own worker may be seconds away.
        """
        running = [worker for worker in self._workers if worker.has_worked] or self._workers[:1]
        for job in islice(jobs, 1 if self._is_filming else None):
            if (own := running[self._game_numbers.get(job.game, 0) % len(running)]).kind is None:
                return job, own
        return jobs[0], next(worker for worker in self._workers if worker.kind is None)

    @property
    def _is_filming(self) -> bool:
        return any(worker.kind == "replay" for worker in self._workers)

    def _next_kind(self) -> Kind | None:
        order: list[Kind] = ["post"] if self._is_filming else ["replay", "post"]
        order.insert(0 if self._panels_in_a_row < _PANELS_IN_A_ROW else len(order), "panel")
        return next((kind for kind in order if self._waiting[kind]), None)
