"""Replays take seconds to make, so each table's latest in each language is kept, in memory only."""

import asyncio

from cachetools import TTLCache
from msgspec import Struct

from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.manager import Committed, Manager
from bot.tables.refusals import ReplayPending
from bot.tables.results import history
from bot.words.names import recorded_names
from bot.workers.drawing import animation
from bot.workers.drawing_pool import DrawingPool
from bot.workers.pending import Pending
from games.core.language import current_language
from render import Picture

_ROOM = 32 * 1024 * 1024
_LIFE = 24 * 60 * 60


_Key = tuple[str, str]
"""A table's id and a language."""


class _Edition(Struct, frozen=True):
    """All that can differ between two replays of one table in one language."""

    shown: int
    names: list[str]
    limit: int


class Replays:
    def __init__(self, drawing_pool: DrawingPool) -> None:
        self.pending = Pending(ReplayPending)
        self._drawing_pool = drawing_pool
        self._kept: TTLCache[_Key, tuple[_Edition, Picture]] = TTLCache(
            _ROOM, _LIFE, getsizeof=lambda kept: len(kept[1].data)
        )
        self._making: dict[_Key, tuple[_Edition, asyncio.Task[Picture]]] = {}

    async def of(self, manager: Manager, game: Game, limit: int) -> Picture:
        """The game's replay, in under `limit` bytes. All who ask while it is being made share the work."""
        key = game.table.id, current_language()
        subject = _Edition(game.table.shown, recorded_names(game), limit)
        if (kept := self._kept.get(key)) and kept[0] == subject:
            return kept[1]
        making = self._making.get(key)
        if making is None or making[0] != subject:
            making = self._making[key] = subject, asyncio.create_task(self._make(manager, game, key, subject))
        return await making[1]

    def clear(self) -> None:
        self._kept.clear()

    async def _make(self, manager: Manager, game: Game, key: _Key, subject: _Edition) -> Picture:
        try:
            film = await animation(
                self._drawing_pool, game, await history.frames(manager, game), subject.limit
            )
            # Someone may have been erased during the drawing.
            if recorded_names(await manager.game(game.table.id)) == subject.names:
                self._kept[key] = subject, film
            return film
        finally:
            if self._making.get(key) == (subject, asyncio.current_task()):
                del self._making[key]

    def drop_outdated(self, committed: Committed) -> None:
        """Above all, an erased person's name must not stay in a picture."""
        for change in committed.changes:
            self._drop_if_outdated(change)

    def _drop_if_outdated(self, change: Change) -> None:
        for key in [key for key in self._kept if key[0] == change.table.id]:
            kept = self._kept.get(key)
            if kept and (kept[0].shown, kept[0].names) != (change.table.shown, recorded_names(change.game)):
                self._kept.pop(key, None)
