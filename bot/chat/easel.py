"""Drawing, off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from bot.tables.game import Game
from games.core.types import Prompt, View
from render import pictures
from render.pictures import Picture

log = logging.getLogger(__name__)

T = TypeVar("T")


class Easel:
    """One thread that draws. Panels, posts and replays have an easel each, so none queues behind another."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)

    async def picture(
        self, game: Game, view: View, sheet: str | None = None, prompt: Prompt | None = None
    ) -> Picture:
        """If the drawing fails, a picture with no data, which is shown as its text twin."""
        try:
            return await self._run(
                partial(pictures.picture, game.table.game, view, game.names, sheet=sheet, prompt=prompt)
            )
        except Exception:
            log.exception("Table %s: the picture failed, so its text is shown instead.", game.table.id)
        try:
            text = pictures.text_twin(game.table.game, view, game.names, sheet=sheet, prompt=prompt)
        except Exception:
            log.exception("Table %s: the picture's text failed too.", game.table.id)
            text = "I could not draw this position. The game is safe, and can be played on."
        return Picture(b"", "", "", text)

    async def rules_card(self, game: str) -> Picture:
        return await self._run(partial(pictures.rules_card, game))

    async def animation(self, game: Game, views: Sequence[View], limit: int) -> Picture:
        return await self._run(partial(pictures.animation, game.table.game, views, game.names, limit=limit))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
