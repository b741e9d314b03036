"""The latest pictures and replays, kept in memory for a few minutes so that none is drawn twice."""

import asyncio
import hashlib
import io
import pickle
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from cachetools import LRUCache

from bot.workers.drawing_pool import DrawingPool, Kind, Work
from bot.workers.queues import Idle
from bot.workers.shared_work import SharedWork
from games.core.language import current_language
from render.pictures import Picture

_MOST_BYTES = 8 * 1024 * 1024
_LIFETIME = 5 * 60
"""As docs/privacy.md promises. It holds even for an erasure that another process of the bot carries out."""

_Draw = Callable[[], Awaitable[Picture]]


class PictureCache:
    def __init__(self, drawing_pool: DrawingPool, idle: Idle) -> None:
        self.drawing_pool = drawing_pool
        self._idle = idle
        self._kept: LRUCache[Hashable, Picture] = LRUCache(_MOST_BYTES, getsizeof=_size)
        self._drawing: SharedWork[Picture] = SharedWork()
        self._times_cleared = 0
        self._emptying: asyncio.Task[None] | None = None

    async def picture(self, kind: Kind, work: Work, game: str = "") -> Picture:
        """In the caller's language."""
        language = current_language()
        draw = partial(self.drawing_pool.draw, kind, work, language, game)
        return await self.get(kind, _digest(work, language), draw)

    async def get(self, kind: Kind, key: Hashable, draw: _Draw) -> Picture:
        """The key must cover all that the picture shows. All who ask while it is drawn share the work."""
        work = partial(self._draw_and_keep, key, draw, self._times_cleared)
        # A panel does not share with a post, which may be far back in its queue.
        return self._kept.get(key) or await self._drawing.join((kind, key), work)

    def clear(self) -> None:
        """Keep no picture that has been begun. Any of them may bear the name of someone who is erased."""
        self._times_cleared += 1
        self._kept.clear()
        if self._emptying:
            self._emptying.cancel()
            self._emptying = None

    async def _draw_and_keep(self, key: Hashable, draw: _Draw, times_cleared: int) -> Picture:
        picture = await draw()
        if times_cleared == self._times_cleared and _size(picture) <= _MOST_BYTES:
            self._kept[key] = picture
            self._emptying = self._emptying or asyncio.create_task(self._empty_later())
        return picture

    async def _empty_later(self) -> None:
        await self._idle(asyncio.sleep(_LIFETIME))
        self._kept.clear()
        self._emptying = None


def _size(picture: Picture) -> int:
    return len(picture.data) + len(picture.alt_text) + len(picture.text)


def _digest(work: Work, language: str) -> bytes:
    """It covers the whole view, so one seat's picture cannot be given to another."""
    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled)
    # Otherwise equal views pickle differently when only one of them holds the same object twice.
    pickler.fast = True
    pickler.dump((work, language))
    return hashlib.sha256(pickled.getbuffer()).digest()
