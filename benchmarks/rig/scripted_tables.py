"""Two-player tables whose moves are known beforehand, so that playing them costs the benchmark little."""

from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from itertools import cycle, islice
from typing import Any, NamedTuple

from benchmarks.rig.metered_discord import MeteredDiscord
from benchmarks.rig.players import Players
from benchmarks.rig.staging import script, stage, turn_ends
from bot.model.table import Place, Seat
from bot.tables.manager import Batch
from games.catalog import OURS
from games.core.types import Move

_MOST_TRIED = 100
_SCRIPTS = 3
_GOLDEN = 0.618034
"""Its multiples spread any number of tables evenly over the course of a game."""


class Line(NamedTuple):
    user: int
    move: Move
    ends_turn: bool


class ScriptedTable(Players):
    """Two people who follow a script, and so need not read the database."""

    lines: deque[Line]

    async def sit_down(self, batch: Batch, number: int, turns: int) -> None:
        """Begin a game that has at least that many turns left. With none, it is over."""
        scripts = (script(self.game, 2, each) for each in range(_MOST_TRIED))
        long_enough = (played for played in scripts if len(turn_ends(played)) >= turns + 2)
        played = next(islice(long_enough, number % _SCRIPTS, None))
        steps, ends = played.record.steps, turn_ends(played)
        begin = ends[int(number * _GOLDEN % 1 * (len(ends) - turns - 2))] + 1 if turns else len(steps)
        self.thread = self.simulator.open_thread(self.host)
        place = Place(self.simulator.channel.id, self.thread.id, message=self.thread.id)
        users, names = list(self.people), {user: person.name for user, person in self.people.items()}
        seats = [Seat(user=user, founder=user) for user in users]
        change = await stage(batch, played, begin, self.simulator.guild.id, place, seats, names)
        self.table_id = change.table.id
        self.lines = deque(
            Line(users[step.seat], step.move or (), at in ends)
            for at, step in enumerate(steps[begin:], begin)
        )

    async def move(self, *, until_posted: bool = True) -> bool:
        """Type the next move, and say whether it ends a turn."""
        line, simulator = self.lines.popleft(), self.simulator
        posts = simulator.posts_in[self.thread.id]
        assert await self.type_as(line.user, line.move), "The bot has stopped."
        if line.ends_turn and until_posted:
            await simulator.posted(self.thread, posts + 1)
        return line.ends_turn

    async def take_turn(self) -> None:
        while not await self.move():
            pass


async def set_up(simulator: MeteredDiscord, count: int, turns: int, first: int = 0) -> list[ScriptedTable]:
    """Tables of each game in turn, while no bot runs. They are numbered from `first`."""
    tables = []
    async with simulator.backstage() as manager, manager.batch() as batch:
        for number, game in enumerate(islice(cycle(OURS), count), first):
            tables.append(ScriptedTable(simulator, number, game))
            await tables[-1].sit_down(batch, number // len(OURS), turns)
    return tables


@asynccontextmanager
async def running(simulator: MeteredDiscord, tables: Iterable[ScriptedTable]) -> AsyncIterator[Any]:
    """The bot's process, once it has made the post that it owes each table."""
    async with simulator.running() as bot:
        for table in tables:
            await simulator.posted(table.thread, 1)
        yield bot
