"""Where the computer thinks: in other processes, so that it never holds up the bot."""

import asyncio
import logging
import os
from concurrent.futures import Executor
from functools import partial

from bot.tables import guard
from bot.tables.game import Game
from bot.tables.refusals import HintPending
from bot.workers.pending import Pending
from bot.workers.processes import NoAnswer, Worker
from bot.workers.search_jobs import think
from games.core.types import Move, View

log = logging.getLogger(__name__)

_WORKERS = max(1, min(4, (os.cpu_count() or 2) - 1))
_PATIENCE = 20.0


class SearchPool:
    def __init__(self, executor: Executor | None = None) -> None:
        """With no executor it thinks in processes, and starts one only when all before it are busy."""
        self._workers = [Worker(executor) for _ in range(_WORKERS)]
        self._free: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._free.put_nowait(worker)
        self.hints = Pending(HintPending)

    async def choose(self, game: Game, level: str, view: View, seconds: float) -> tuple[Move, float]:
        """The level's move within that much CPU time, and the time it took. If it fails, the easy move."""
        table = game.table
        # Waiting for a free worker does not count against a move's time.
        worker = await self._free.get()
        try:
            return await worker.run(partial(think, table.game, level, view, seconds), _PATIENCE)
        except NoAnswer as error:
            log.warning(
                "Table %s: the %s computer gave no answer (%s), so easy plays.", table.id, level, error
            )
        except Exception:
            log.exception("Table %s: the %s computer failed, so easy plays.", table.id, level)
        finally:
            self._free.put_nowait(worker)
        return guard.call(table.game, "the easy computer", think, table.game, "easy", view, seconds)

    async def close(self) -> None:
        """End the workers, even one that is stuck."""
        for worker in self._workers:
            await worker.end()


def seconds_a_turn(level: str) -> float:
    """The most CPU time that a level may take over all the moves of one turn."""
    return 2.0 if level == "hard" else 0.3
