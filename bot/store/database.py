"""What the rest of the bot knows of a database, whichever kind it is."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from threading import Event
from typing import NamedTuple
from weakref import WeakSet

from bot.model.errors import StoreError
from bot.model.shards import NoPeers, Peers, Shards
from bot.store.backups.copier import Copier
from bot.store.sql import Sql


class Arrival(NamedTuple):
    """What the operator says of the database at a start."""

    adopt: bool = False
    """It is to become this Discord application's, if it is another's."""
    moved: bool = False
    """If it is a copy, its bot had stopped for good, so it is no restored backup."""


class Database(ABC):
    """One writer, taken in turns, and a reader that sees only what is committed and never waits for it."""

    reader: Sql
    _writer: Sql

    def __init__(self, shards: Shards, backups: Path) -> None:
        self.backups = backups
        """The folder of its copies, which may not have been made yet."""
        self.is_new = False
        """Whether opening it has made it."""
        self.shards = shards
        """Those that this process holds."""
        self.peers: Peers = NoPeers()
        self.on_news: Callable[[int | None], None] = lambda server: None
        """Another process has changed something in this server of ours. With None, it may be in any."""
        self.on_scrub: Callable[[], None] = lambda: None
        """Some process has erased something, of which this one may have a copy in memory."""
        self.on_barred: Callable[[StoreError], None] = lambda error: None
        """This process can never use the database again, and should stop."""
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
