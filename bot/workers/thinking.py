"""Where the computer thinks: in other processes, so that it never holds up the bot."""

import asyncio
import logging
import os
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor

from bot.tables.game import Game
from bot.tables.refusals import HintPending
from bot.workers.pending import Pending
from bot.workers.processes import end_pool, start_pool
from bot.workers.thought import think
from games.core.types import Move, View

log = logging.getLogger(__name__)

_WORKERS = max(1, min(4, (os.cpu_count() or 2) - 1))
_PATIENCE = 20.0


class Thinkers:
    def __init__(self, executor: Executor | None = None) -> None:
        """With no executor it keeps a pool of processes, started when they are first needed."""
        self._given = executor
        self._pool: ProcessPoolExecutor | None = None
        # Waiting for a free worker does not count against a move's time.
        self._free = asyncio.Semaphore(_WORKERS)
        self.hints = Pending(HintPending)

    async def choose(self, game: Game, level: str, view: View, seconds: float) -> tuple[Move, float]:
        """The level's move within that much CPU time, and the time it took. If it fails, the easy move."""
        table = game.table
        try:
            async with self._free, asyncio.timeout(_PATIENCE):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._executor(), think, table.game, level, view, seconds)
        except (BrokenExecutor, TimeoutError) as error:
            log.warning(
                "Table %s: the %s computer gave no answer (%r), so easy plays.", table.id, level, error
            )
            self.close()
        except Exception:
            log.exception("Table %s: the %s computer failed, so easy plays.", table.id, level)
        return await asyncio.to_thread(think, table.game, "easy", view, seconds)

    def close(self) -> None:
        """End the workers, even one that is stuck. The next move starts new ones."""
        if pool := self._pool:
            self._pool = None
            end_pool(pool)

    def _executor(self) -> Executor:
        if self._given:
            return self._given
        if self._pool is None:
            self._pool = start_pool(_WORKERS)
        return self._pool


def seconds_a_turn(level: str) -> float:
    """The most CPU time that a level may take over all the moves of one turn."""
    return 2.0 if level == "hard" else 0.3
