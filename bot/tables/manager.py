"""The way in to every table."""

import math
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager, suppress

from msgspec import Struct

from bot.model.errors import GameFailed, StoreError, Unconfirmed, Unreadable
from bot.model.events import Erased
from bot.model.people import Profile
from bot.model.shards import Health
from bot.model.table import Table
from bot.store import heartbeats, outbox, people, servers, set_aside, tables
from bot.store.database import Database
from bot.store.sql import Sql
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.prompt_cache import PromptCache
from bot.tables.refusals import NoSuchTable
from bot.tables.time import clocks, countdown
from bot.tables.time.downtime import Downtime


class Committed(Struct, frozen=True):
    """What a transaction has put on the disk."""

    changes: Sequence[Change] = ()
    tournament: str | None = None
    """One whose alarm or outbox it has written."""


class Suspected(Struct, frozen=True):
    """A table has joined the manager's `suspects`."""


class Batch:
    """A transaction over any number of tables. No other changes anything in a server that it has come to."""

    def __init__(self, manager: "Manager", sql: Sql) -> None:
        self.sql = sql
        self.now = manager.now()
        self.changes: list[Change] = []
        self._manager = manager

    async def downtime(self, server: int) -> float:
        """All the seconds for which the server's shard has been down."""
        return await servers.downtime(self.sql, server) + await self._uncounted(server)

    async def running_time(self, server: int) -> float:
        """A time that stands still while its shard is down, and that a wrong clock does not move."""
        return self.now - await self.downtime(server)

    async def change(self, table_id: str) -> Change:
        loaded = await tables.load(self.sql, table_id)
        if loaded is None:
            raise NoSuchTable
        game = _game(self.sql, loaded, await self._uncounted(loaded.table.server), self.now)
        self.changes.append(Change(self.sql, game, self.now, loaded.revision))
        return self.changes[-1]

    async def create(self, table: Table) -> Change:
        await tables.insert(self.sql, table)
        self.changes.append(Change(self.sql, Game(table, None, None), self.now, revision=None))
        return self.changes[-1]

    async def _uncounted(self, server: int) -> float:
        """Another process's shard has been down since its last beat, unless it is running and online."""
        manager = self._manager
        number = manager.shards.number_of(server)
        if number in manager.shards.numbers:
            return manager.downtime.uncounted(number)
        beat = (await heartbeats.load(self.sql, manager.shards.only(number))).get(number)
        if beat is None or (beat.is_online and await manager.peers.is_running(number)):
            return 0.0
        return max(self.now - beat.alive_at, 0.0)


class Manager:
    """It keeps no table in memory. Changes take turns, and each reads its table inside its transaction."""

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.database = database
        self.reader = database.reader
        self.now = now
        self.shards = database.shards
        """Any table can be changed, but only these shards' posts, alarms and computer turns are ours."""
        self.peers = database.peers
        self.events = database.events
        self.downtime = Downtime(database, now)
        self.suspects: dict[str, Unreadable] = {}
        """Tables that could not be read, and why, until the scheduler has set them aside."""
        self.failed: set[str] = set()
        """Tables whose game has failed since this process started, and would only fail again."""
        self.prompts = PromptCache()
        self.events.subscribe(Unreadable, self.suspect)
        self.events.subscribe(Erased, lambda _: self.prompts.clear())

    def suspect(self, error: Unreadable) -> None:
        if isinstance(error, GameFailed):
            self.failed.add(error.table_id)
        if error.table_id not in self.suspects:
            self.suspects[error.table_id] = error
            self.events.publish(Suspected())

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        async with self.database.writing() as sql:
            batch = Batch(self, sql)
            yield batch
            for change in batch.changes:
                await change.save()
        self.announce(batch.changes)

    def may_have_saved(self, error: StoreError) -> bool:
        """Whether the task that met this error may have changed something all the same."""
        return isinstance(error, Unconfirmed) or self.database.has_committed

    def announce(self, changes: Sequence[Change] = (), tournament: str | None = None) -> None:
        self.events.publish(Committed(changes, tournament))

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
        """None too if the thread's table is set aside."""
        with suppress(Unreadable):
            return await self.game_in_or_unreadable(thread)
        return None

    async def game_in_or_unreadable(self, thread: int) -> Game | None:
        loaded = await tables.in_thread(self.reader, thread)
        return loaded and self._game(loaded)

    async def open_id_in(self, thread: int) -> str | None:
        return await tables.open_id_in_thread(self.reader, thread)

    async def games_with(self, user: int, *, besides: str = "") -> list[Game]:
        """The unfinished tables, in any server, that hold the user's id."""
        return self._readable(await tables.open_with(self.reader, user, besides))

    async def games_of(self, user: int, server: int | None = None, *, besides: str = "") -> list[Game]:
        """The unfinished tables that the user sits at or may return to.

        Their turns come first: the nearest deadline, then the longest wait.
        """
        games = await self.games_with(user, besides=besides)
        known = [game for game in games if server in (None, game.table.server)]
        mine = [
            game
            for game in known
            if any(s.user == user or (s.former == user and s.may_return) for s in game.table.seats)
        ]
        now = self.now()

        def urgency(game: Game) -> tuple[bool, float, float]:
            people = game.awaited_people
            seats = [seat for seat in people if people[seat] == user] or people
            deadlines = (clocks.overdue_at(game.table, seat, now) for seat in seats)
            waits = game.awaits(user) or countdown.waits_for(game, user)
            return not waits, min(filter(None, deadlines), default=math.inf), game.table.touched_at

        return sorted(mine, key=urgency)

    async def past_games_of(self, user: int) -> list[Game]:
        """The ended games, in any server, in which the user had a seat, the latest first."""
        past = [
            game
            for game in self._readable(await tables.closed_with(self.reader, user))
            if game.table.opening
            and any(
                user in (seat.user, *(holder for _upto, holder in seat.past)) for seat in game.table.seats
            )
        ]
        return sorted(past, key=lambda game: -game.table.touched_at)

    async def games_in_server(self, server: int) -> list[Game]:
        return self._readable(await tables.open_in_server(self.reader, server))

    async def profiles(self, users: Collection[int]) -> dict[int, Profile]:
        return await people.profiles(self.reader, users) if users else {}

    async def profile(self, user: int) -> Profile:
        return await people.profile(self.reader, user)

    async def health(self) -> Health:
        depth, oldest = await outbox.backlog(self.reader, self.shards)
        age = 0.0 if oldest is None else max(self.now() - oldest, 0.0)
        return Health(depth, age, len(await set_aside.ids(self.reader, self.shards)))

    def _readable(self, rows: Iterable[tables.Loaded]) -> list[Game]:
        games = []
        for row in rows:
            with suppress(Unreadable):
                games.append(self._game(row))
        return games

    def _game(self, loaded: tables.Loaded) -> Game:
        return _game(self.reader, loaded, 0.0, self.now())


def _game(sql: Sql, loaded: tables.Loaded, uncounted: float, now: float) -> Game:
    game = Game(loaded.table, loaded.latest, loaded.shown, sql.events.publish)
    game.require_readable()
    # The row may have been written without its game's rules, or under other ones.
    clocks.follow(game, announced=True)
    clocks.forgive_downtime(game.table, loaded.downtime + uncounted, now)
    return game
