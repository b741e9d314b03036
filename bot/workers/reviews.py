"""Working out the computer's opinion of a game, once, when it is first asked for.

Games take turns in a process of their own, so that no move of the computer's, and no hint, waits for one.
"""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.model.errors import StoreError, Unreadable
from bot.tables import sides
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.results.review import keep_opinion, kept_opinion, material
from bot.workers.process_pool import ProcessPool
from bot.workers.processes import NoAnswer, Worker
from bot.workers.search_jobs import review_game
from bot.workers.shared_work import SharedWork
from bot.workers.worker_main import lower_priority
from games.computer.review import Decision, Opinion
from games.core.ranking import for_teams

log = logging.getLogger(__name__)

SECONDS = 15.0
"""Of CPU time. With starting the process and reading the game, a review stays within 20."""
_TIMEOUT = 600.0
"""On a busy machine the process may get little of the CPU."""


class Reviews:
    def __init__(self) -> None:
        self._pool = ProcessPool(1, prepare=lower_priority)
        self._making: SharedWork[Opinion | None] = SharedWork()
        self.waiting: dict[tuple[str, int], object] = {}
        """By table and person, the request that is to be shown the opinion when it comes."""

    def work_out(self, manager: Manager, game: Game) -> asyncio.Future[Opinion | None]:
        """None if it fails. All who ask share the work, which goes on even if they stop waiting."""
        return self._making.join(game.table.id, partial(self._make, manager, game))

    def close(self) -> None:
        """Whatever is cut short is begun again when it is next asked for."""
        self._making.cancel()

    async def _make(self, manager: Manager, game: Game) -> Opinion | None:
        opinion = None
        try:
            async with self._pool.worker() as worker:
                if kept := await kept_opinion(manager, game):
                    return kept
                opinion = await review_in(worker, game.table.game, *await material(manager, game))
                teams = sides.teams(game)
                chances = tuple(tuple(for_teams(each, teams)) for each in opinion.chances)
                opinion = replace(opinion, chances=chances)
                await keep_opinion(manager, game, opinion)
        except (StoreError, Unreadable, NoAnswer) as error:
            log.warning("Table %s: its review was not kept: %r", game.table.id, error)
        except Exception:
            log.exception("Table %s: its review failed.", game.table.id)
        return opinion


async def review_in(
    worker: Worker, game: str, states: Sequence[Any], decisions: Sequence[Decision]
) -> Opinion:
    """Reviews are rare, so the process is ended after each."""
    try:
        return await worker.run(partial(review_game, game, states, decisions, SECONDS), _TIMEOUT)
    finally:
        await worker.end()
