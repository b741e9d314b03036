"""Where the computer searches for a move: in other processes, so that it never holds up the bot."""

import logging
import os
from concurrent.futures import Executor
from functools import partial

from bot.tables import guard, sides
from bot.tables.game import Game
from bot.tables.refusals import HintPending
from bot.workers.pending import Pending
from bot.workers.process_pool import ProcessPool
from bot.workers.processes import NoAnswer
from bot.workers.search_jobs import search
from games.core.types import Move, View

log = logging.getLogger(__name__)

_WORKERS = max(1, min(4, (os.cpu_count() or 2) - 1))
_TIMEOUT = 20.0


class SearchPool(ProcessPool):
    def __init__(self, executor: Executor | None = None) -> None:
        super().__init__(_WORKERS, executor)
        self.hints = Pending(HintPending)

    async def choose(self, game: Game, level: str, view: View, seconds: float) -> tuple[Move, float]:
        """The level's move within that much CPU time, and the time it took. If it fails, the easy move."""
        table, view = game.table, sides.with_sides(game, view)
        try:
            # Waiting for a free worker does not count against a move's time.
            async with self.worker() as worker:
                return await worker.run(partial(search, table.game, level, view, seconds), _TIMEOUT)
        except NoAnswer as error:
            log.warning(
                "Table %s: the %s computer gave no answer (%s), so easy plays.", table.id, level, error
            )
        except Exception:
            log.exception("Table %s: the %s computer failed, so easy plays.", table.id, level)
        return guard.call(table.game, "the easy computer", search, table.game, "easy", view, seconds)


def seconds_a_turn(level: str) -> float:
    """The most CPU time that a level may take over all the moves of one turn."""
    return 2.0 if level == "hard" else 0.3
