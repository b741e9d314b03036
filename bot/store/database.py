"""What the rest of the bot knows of a database, whichever kind it is."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from threading import Event
from weakref import WeakSet

from bot.model.events import Events
from bot.model.shards import NoPeers, Peers, Shards
from bot.store.backups.copier import Copier
from bot.store.sql import Sql


class Database(ABC):
    """One writer, taken in turns, and a reader that sees only what is committed and never waits for it."""

    reader: Sql
    _writer: Sql

    def __init__(self, shards: Shards, backups: Path, events: Events) -> None:
        self.events = events
        self.backups = backups
        """The folder of its copies, which may not have been made yet."""
        self.is_new = False
        """Whether opening it has made it."""
        self.shards = shards
        """Those that this process holds."""
        self.peers: Peers = NoPeers()
        self._turn = asyncio.Lock()
        self._committers: WeakSet[object] = WeakSet()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Sql]:
        """A transaction. It is on the disk when the block ends, and leaves no trace if the block raises."""
        async with self._turn, self._transaction():
            yield self._writer
        if task := asyncio.current_task():
            self._committers.add(task)

    @property
    def has_committed(self) -> bool:
        """Whether the task that asks has, at any time."""
        return asyncio.current_task() in self._committers

    @asynccontextmanager
    async def one_statement(self) -> AsyncIterator[Sql]:
        """The writer outside a transaction. A lone statement commits itself, which saves two trips."""
        async with self._turn:
            yield self._writer

    @abstractmethod
    def _transaction(self) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    async def scrub(self) -> None:
        """Be rid of the copies of rows that have been erased, as far as that can be done at once."""

    async def finish_scrub(self) -> bool:
        """Do what another program has kept `scrub` from doing, without waiting. False if it still does."""
        return True

    @abstractmethod
    async def copier(self, now: float, stop: Event) -> Copier:
        """For a backup that is about to be made. `stop` cuts it short."""
