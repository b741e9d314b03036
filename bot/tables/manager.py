"""The way in to every table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.store import tables
from bot.store.database import Database
from bot.store.rows import Table
from bot.store.sql import Sql
from bot.tables import clocks
from bot.tables.change import Change
from bot.tables.errors import NoSuchTable
from bot.tables.game import Game

_MOST_LISTED = 500


class Batch:
    """A transaction over any number of tables."""

    def __init__(self, manager: "Manager", sql: Sql) -> None:
        self.sql = sql
        self.now = manager.now()
        self.downtime = manager.downtime
        self.changes: list[Change] = []

    async def change(self, table_id: str) -> Change:
        loaded = await tables.load(self.sql, table_id)
        if loaded is None:
            raise NoSuchTable
        self.changes.append(Change(self.sql, _game(loaded, self.downtime, self.now), self.now))
        return self.changes[-1]

    async def create(self, table: Table) -> Change:
        await tables.insert(self.sql, table)
        self.changes.append(Change(self.sql, Game(table, None, None), self.now, is_new=True))
        return self.changes[-1]


class Manager:
    """It keeps no game in memory. Changes take turns, and each reads its table inside its transaction."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.database = database
        self.reader = database.reader
        self.now = now
        self.downtime = 0.0
        """All the seconds for which the bot has ever been down, as the timekeeper counts them."""
        self.listeners: list[Callable[[Change], None]] = []
        """Called with each change once it is on the disk."""

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        async with self.database.writing() as sql:
            batch = Batch(self, sql)
            yield batch
            for change in batch.changes:
                await change.save()
        for change in batch.changes:
            for listener in self.listeners:
                listener(change)

    @asynccontextmanager
    async def changing(self, table_id: str) -> AsyncIterator[Change]:
        async with self.batch() as batch:
            yield await batch.change(table_id)

    async def game(self, table_id: str) -> Game:
        loaded = await tables.load(self.reader, table_id)
        if loaded is None:
            raise NoSuchTable
        return self._game(loaded)

    async def game_in(self, thread: int) -> Game | None:
        loaded = await tables.in_thread(self.reader, thread)
        return loaded and self._game(loaded)

    async def games_of(self, user: int, server: int) -> list[Game]:
        """The unfinished or parked tables that the user sits at or may return to, their turns first."""
        known = [
            self._game(row) for row in await tables.open_with(self.reader, user) if row[0].server == server
        ]
        mine = [
            game
            for game in known
            if any(s.user == user or (s.former == user and s.may_return) for s in game.table.seats)
        ]
        return sorted(mine, key=lambda game: (not game.awaits(user), game.table.touched_at))

    async def games_in_server(self, server: int) -> list[Game]:
        return [self._game(row) for row in await tables.open_in_server(self.reader, server, _MOST_LISTED)]

    def _game(self, loaded: tables.Loaded) -> Game:
        return _game(loaded, self.downtime, self.now())


def _game(loaded: tables.Loaded, downtime: float, now: float) -> Game:
    game = Game(*loaded)
    clocks.forgive_downtime(game.table, downtime, now)
    return game
