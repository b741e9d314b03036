"""What the rest of the bot knows of a database, whichever kind it is."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import date
from pathlib import Path
from threading import Event
from weakref import WeakSet

from bot.model.errors import StoreError
from bot.model.shards import NoPeers, Peers, Shards
from bot.store.sql import Sql


class Database(ABC):
    """One writer, taken in turns, and a reader that sees only what is committed and never waits for it."""

    reader: Sql
    _writer: Sql

    def __init__(self, shards: Shards, backups: Path) -> None:
        self.backups = backups
        """The folder of its copies, which may not have been made yet."""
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
    async def back_up(self, today: date, stop: Event) -> None:
        """Make the day's copy, if the bot is the one to make them. `stop` cuts it short."""
