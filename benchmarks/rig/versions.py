"""Today's bot and the release's, each in a simulated Discord of its own, with the same games to play.

The release sets up the tables of both and chooses the moves, so that games, options, rolls and moves are the
same. Today's bot migrates its database when it first starts.
"""

import compileall
import json
import os
import subprocess
import sys
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.players import Players
from benchmarks.rig.release import release_tree
from games.core.types import Move
from tests.support.process import CHECKOUT

GAMES = ("starcastles", "dungeon", "tristar", "allstars")
"""Those that the release has."""
_SCRIPTS = 3
_GOLDEN = 0.618034
"""Its multiples spread any number of tables evenly over the course of a game."""


class Line(NamedTuple):
    user: int
    move: Move
    ends_turn: bool


class Reenactment(Players):
    """Two people who follow a script, and so need not read the database."""

    lines: deque[Line]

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


class Version:
    def __init__(self, simulator: MeteredDiscord, tree: Path, release: Path) -> None:
        self.simulator = simulator
        self.bot: Any = None
        """Its process, while it runs."""
        self._tree = tree
        self._release = release
        self._tables: list[Reenactment] = []

    def stage(self, count: int, turns: int) -> list[Reenactment]:
        """Before the bot first runs, set up tables of each game in turn. With no `turns`, each is over."""
        simulator, first = self.simulator, len(self._tables)
        numbered = list(enumerate(islice(cycle(GAMES), count), first))
        tables = [Reenactment(simulator, number, game) for number, game in numbered]
        orders = []
        for number, table in enumerate(tables, first):
            table.thread = simulator.open_thread(table.host)
            orders.append(
                {
                    "game": table.game,
                    "script": number // len(GAMES) % _SCRIPTS,
                    "progress": number // len(GAMES) * _GOLDEN % 1,
                    "turns": turns,
                    "server": simulator.guild.id,
                    "channel": simulator.channel.id,
                    "thread": table.thread.id,
                    "people": [(user, person.name) for user, person in table.people.items()],
                }
            )
        staged = subprocess.run(
            [sys.executable, "-P", Path(__file__).with_name("release_staging.py"), simulator.database],
            input=json.dumps(orders).encode(),
            env=os.environ | {"PYTHONPATH": str(self._release)},
            stdout=subprocess.PIPE,
            check=True,
        )
        scripts = msgspec.json.decode(staged.stdout, type=list[tuple[str, list[Line]]])
        for table, (table_id, lines) in zip(tables, scripts, strict=True):
            table.table_id, table.lines = table_id, deque(lines)
        self._tables += tables
        return tables

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The bot, once it has made the post that it owes each table."""
        async with self.simulator.running(PYTHONPATH=str(self._tree)) as self.bot:
            for table in self._tables:
                await self.simulator.posted(table.thread, 1)
            yield


@asynccontextmanager
async def both_versions() -> AsyncIterator[tuple[Version, Version]]:
    """The release, and today's."""
    with release_tree() as release:
        for tree in (release, CHECKOUT):
            for package in ("bot", "games", "render", "migrations"):
                compileall.compile_dir(tree / package, quiet=1)
        async with open_simulator() as one, open_simulator() as other:
            yield Version(one, release, release), Version(other, CHECKOUT, release)


@asynccontextmanager
async def all_running(versions: Sequence[Version]) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        for version in versions:
            await stack.enter_async_context(version.running())
        yield
