"""Two-player tables whose moves are known beforehand, so that playing them costs the benchmark little."""

import asyncio
import json
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from benchmarks.rig.metered_discord import MeteredDiscord, python_of
from benchmarks.rig.players import Players
from bot.chat.messages.ids import Action
from games.catalog import OURS
from games.core.types import Move
from tests.bot.club import choices, way_towards
from tests.support.process import CHECKOUT


class Line(NamedTuple):
    user: int
    move: Move
    ends_turn: bool


class ScriptedTable(Players):
    """Two people who follow a script, and so need not read the database."""

    lines: deque[Line]
    panel: Any = None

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

    async def tap(self) -> bool:
        """Make the next press or pick of a turn through the panel, and say whether it ends the turn."""
        line, simulator = self.lines[0], self.simulator
        if self.panel is None:
            self.panel = await self.press(line.user, Action.PLAY)
            return False
        press, picked = way_towards(self.panel, line.move)
        posts = simulator.posts_in[self.thread.id]
        await simulator.press(await self.person(line.user), self.panel, press.encode(), picked)
        if any(each.version == press.version and not each.planning for each, _ in choices(self.panel)):
            return False
        if self.lines.popleft().ends_turn:
            self.panel = None
            await simulator.posted(self.thread, posts + 1)
        return line.ends_turn


async def set_up(
    simulator: MeteredDiscord, count: int, turns: int, first: int = 0, by: Path = CHECKOUT
) -> list[ScriptedTable]:
    """Tables of each game in turn, with that many turns left, while no bot runs. They count from `first`.

    The checkout `by` which they are made chooses their options and moves.
    """
    tables, orders = [], []
    for number, game in enumerate(islice(cycle(OURS), count), first):
        table = ScriptedTable(simulator, number, game)
        table.thread = simulator.open_thread(table.host)
        tables.append(table)
        orders.append(
            {
                "game": game,
                "number": number // len(OURS),
                "turns": turns,
                "server": simulator.guild.id,
                "channel": simulator.channel.id,
                "thread": table.thread.id,
                "people": [(user, person.name) for user, person in table.people.items()],
            }
        )
    stager = await asyncio.create_subprocess_exec(
        *(python_of(by), "-P", Path(__file__).with_name("stage_scripts.py"), simulator.folder),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env={"PYTHONPATH": str(by)},
    )
    staged, _ = await stager.communicate(json.dumps(orders).encode())
    scripts = msgspec.json.decode(staged, type=list[tuple[str, list[Line]]])
    for table, (table_id, lines) in zip(tables, scripts, strict=True):
        table.table_id, table.lines = table_id, deque(lines)
    return tables


@asynccontextmanager
async def running(simulator: MeteredDiscord, tables: Iterable[ScriptedTable]) -> AsyncIterator[Any]:
    """The bot's process, once it has made the post that it owes each table."""
    async with simulator.running() as bot:
        for table in tables:
            await simulator.posted(table.thread, 1)
        yield bot
