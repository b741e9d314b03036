"""A game so far, as an animation."""

from functools import partial

from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import ReplayPending
from bot.tables.results import history
from bot.words.names import recorded_names, seat_names
from bot.workers.drawing import view_to_show
from bot.workers.pending import Pending
from bot.workers.picture_cache import PictureCache
from games.core.language import current_language
from render import Picture, pictures


class Replays:
    def __init__(self, picture_cache: PictureCache) -> None:
        self.pending = Pending(ReplayPending)
        self._cache = picture_cache

    async def of(self, manager: Manager, game: Game, limit: int) -> Picture:
        """The game's replay, in under `limit` bytes."""
        table = game.table
        key = table.id, table.shown, table.status, current_language(), limit, *recorded_names(game)
        return await self._cache.get("replay", key, partial(self._draw, manager, game, limit))

    async def _draw(self, manager: Manager, game: Game, limit: int) -> Picture:
        *views, last = await history.frames(manager, game)
        views.append(view_to_show(game, last))
        work = partial(pictures.animation, game.table.game, views, seat_names(game), limit=limit)
        replay = await self._cache.drawing_pool.draw("replay", work, current_language())
        # Someone may have been erased since the game was read.
        if recorded_names(await manager.game(game.table.id)) != recorded_names(game):
            self._cache.clear()
        return replay
