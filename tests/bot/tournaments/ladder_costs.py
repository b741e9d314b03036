"""A ladder with no Discord, on a clock of its own, and a count of what it asks of a SQLite file.

A game is resigned, unplayed, after two to ten days, so that what is counted is the ladder's own work.
"""

import heapq
import random
from collections import Counter
from unittest.mock import patch

from bot.store.opening import open_database
from bot.store.sqlite.connection import Sqlite
from bot.tables.actions import seats
from bot.tables.caller import Caller
from bot.tables.manager import Manager
from bot.tables.time.pace import DAY
from bot.tournaments import organising, step

_COSTS = ("statements", "written", "rows", "stored")
WEEK = 7 * DAY
_ID = 2**60
"""As long as Discord's."""


def per_game(weeks):
    total = sum(weeks, Counter())
    return {cost: total[cost] / total["games"] for cost in _COSTS}


def _bytes(values):
    return sum(len(value) if isinstance(value, str | bytes) else 8 for value in values)


async def weekly_costs(path, entrants, weeks, season_days):
    """For each week: games finished, statements run, bytes given to them, and the rows' and file's growth."""
    counts, run = [Counter()], Sqlite.run

    async def counted(sql, statement, *values):
        counts[-1]["statements"] += 1
        counts[-1]["written"] += _bytes(values)
        return await run(sql, statement, *values)

    async with open_database(path) as database:
        ladder = _Ladder(database, run)
        size = await ladder.size()
        with patch.object(Sqlite, "run", counted):
            await ladder.open(entrants, season_days)
            for _ in range(weeks):
                counts[-1]["games"] = await ladder.play_until(ladder.now + WEEK)
                before, size = size, await ladder.size()
                counts[-1].update(size - before)
                counts.append(Counter())
    return counts[:-1]


class _Ladder:
    def __init__(self, database, uncounted):
        self.now = 1_800_000_000.0
        self._manager = Manager(database, lambda: self.now)
        self._uncounted = uncounted
        self._luck = random.Random(1)
        self._endings = []

    async def open(self, entrants, season_days):
        manager = self._manager
        made = await organising.create(manager, _ID, _ID, "starcastles", "ladder")
        await organising.configure(manager, made.id, "season", str(season_days))
        for number in range(entrants):
            await organising.join(manager, made.id, Caller(_ID + number, f"Player {number}", _ID))
        await organising.start(manager, made.id)

    async def play_until(self, end):
        """Returns how many games have finished."""
        finished = 0
        while True:
            [(alarm, due)] = await self._run(
                "SELECT wake_at, id FROM tournaments WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1"
            )
            ending = self._endings[0][0] if self._endings else end
            self.now = max(self.now, min(alarm, ending, end))
            if alarm <= self.now:
                await step.advance(self._manager, due)
                await self._plan_endings()
            elif self.now == end:
                return finished
            else:
                async with self._manager.changing(heapq.heappop(self._endings)[1]) as change:
                    await seats.take_out(change, self._luck.randrange(2), "resigned")
                finished += 1

    async def size(self):
        await self._run("DELETE FROM outbox")
        [(size,)] = await self._run(
            """SELECT (page_count - freelist_count) * page_size
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        )
        names = await self._run("SELECT name FROM sqlite_master WHERE type = 'table'")
        rows = [row for (name,) in names for row in await self._run(f"SELECT * FROM {name}")]
        return Counter(rows=sum(map(_bytes, rows)), stored=size)

    async def _plan_endings(self):
        known = {table for _, table in self._endings}
        for (table,) in await self._run("SELECT id FROM tables WHERE is_open ORDER BY rowid"):
            if table not in known:
                heapq.heappush(self._endings, (self.now + self._luck.uniform(2, 10) * DAY, table))

    async def _run(self, statement):
        async with self._manager.database.one_statement() as sql:
            return await self._uncounted(sql, statement)
