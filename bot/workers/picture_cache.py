"""The latest pictures, kept in memory for a few minutes so that none is drawn twice."""

import asyncio
import hashlib
import io
import pickle
from functools import partial

from cachetools import LRUCache

from bot.workers.drawing_pool import DrawingPool, Kind, Work
from bot.workers.queues import Idle
from games.core.language import current_language
from render.pictures import Picture

_ROOM = 4 * 1024 * 1024
_LIFE = 5 * 60
"""As docs/privacy.md promises. It holds even for an erasure that another process of the bot carries out."""


class PictureCache:
    def __init__(self, drawing_pool: DrawingPool, idle: Idle) -> None:
        self._drawing_pool = drawing_pool
        self._idle = idle
        self._kept: LRUCache[bytes, Picture] = LRUCache(_ROOM, getsizeof=_size)
        self._making: dict[tuple[Kind, bytes], asyncio.Task[Picture]] = {}
        self._emptying: asyncio.Task[None] | None = None

    async def picture(self, kind: Kind, work: Work, game: str = "") -> Picture:
        """In the caller's language. All who ask while it is being drawn share the work."""
        language = current_language()
        key = _digest(work, language)
        if kept := self._kept.get(key):
            return kept
        # A panel does not share with a post, which may be far back in its queue.
        making = self._making.get((kind, key))
        if making is None:
            making = asyncio.create_task(self._drawing_pool.draw(kind, work, language, game))
            self._making[kind, key] = making
            making.add_done_callback(partial(self._keep, kind, key))
        return await asyncio.shield(making)

    def clear(self) -> None:
        """Keep no picture that has been begun. Any of them may bear the name of someone who is erased."""
        self._making.clear()
        self._kept.clear()
        if self._emptying:
            self._emptying.cancel()
            self._emptying = None

    def _keep(self, kind: Kind, key: bytes, making: asyncio.Task[Picture]) -> None:
        has_failed = making.cancelled() or making.exception() is not None
        if self._making.get((kind, key)) is not making:
            return
        del self._making[kind, key]
        if not has_failed and _size(making.result()) <= _ROOM:
            self._kept[key] = making.result()
            if self._emptying is None:
                self._emptying = asyncio.create_task(self._empty_later())

    async def _empty_later(self) -> None:
        await self._idle(asyncio.sleep(_LIFE))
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
