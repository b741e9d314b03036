"""Processes for work that would hold up the bot.

The event loop talks to each through pipes. A `ProcessPoolExecutor` would put two threads in between, start a
further process to watch the rest, and have no way to end a worker that is stuck.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any, TypeVar

from bot.workers.worker_main import LENGTH, framed

T = TypeVar("T")

_COMMAND = (sys.executable, "-P", "-c", "from bot.workers.worker_main import serve; serve()")


class NoAnswer(Exception):
    """The worker died, or ran out of time and was ended."""


class Worker:
    """It does one job at a time in a process of its own, which starts when a job finds none running."""

    def __init__(self, executor: Executor | None = None, prepare: Callable[[], None] | None = None) -> None:
        """A new process calls `prepare` first. With an executor, jobs run there instead."""
        self._executor = executor
        self._prepare = prepare
        self._process: Process | None = None
        self._starting = asyncio.Lock()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """The job must pickle, as a `partial` of a module's function does. What it raises is raised here."""
        try:
            async with asyncio.timeout(seconds):
                if self._executor:
                    return await asyncio.get_running_loop().run_in_executor(self._executor, job)
                if self._process is None:
                    await self._start()
                result: T = await self._call(job)
                return result
        except TimeoutError:
            raise NoAnswer(f"it took over {seconds:g} s") from None

    async def end(self) -> None:
        """End the process, even in mid-job."""
        async with self._starting:
            process, self._process = self._process, None
        if process:
            # One that has died is left for asyncio to collect, which warns if `kill` does so first.
            if process.stdout and not process.stdout.at_eof():
                with suppress(ProcessLookupError):
                    process.kill()
            await process.wait()

    async def _start(self) -> None:
        async with self._starting:
            self._process = await asyncio.create_subprocess_exec(
                *_COMMAND,
                stdin=PIPE,
                stdout=PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # With a limit, a long answer that nobody reads would keep `end` waiting.
                limit=sys.maxsize,
            )
        if self._prepare:
            await self._call(self._prepare)

    async def _call(self, job: Callable[[], object]) -> Any:
        request = framed(job)
        try:
            outcome = await self._exchange(request)
        except BaseException:
            # Its answer, if one came, would be taken for the next job's.
            await self.end()
            raise
        result, error = pickle.loads(outcome)
        if error:
            raise error
        return result

    async def _exchange(self, request: bytes) -> bytes:
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise NoAnswer("it was ended")
        process.stdin.write(request)
        try:
            [length] = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
            return await process.stdout.readexactly(length)
        except asyncio.IncompleteReadError:
            raise NoAnswer("it died") from None
