"""The simulated Discord of the tests, made fit for long runs, and the bot that is measured in it."""

import asyncio
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.rig.servers import made_up_servers
from bot.chat.transport.permissions import NEEDED
from bot.model.shards import SOLE
from bot.store import outbox, searches
from bot.store.opening import open_database
from bot.store.sql import Sql
from bot.store.sqlite.connection import connected
from bot.tables.manager import Manager
from tests.support.loopback import Loopback
from tests.support.process import CHECKOUT, THREADTOP

POSTS = "POST /channels/*/messages"
_PATIENCE = 300
_POLL = 0.05


def python_of(checkout: Path) -> str:
    return sys.executable if checkout == CHECKOUT else str(checkout / ".venv/bin/python")


class Arrival(NamedTuple):
    """A request of the bot's."""

    at: float
    path: str
    is_post: bool
    upload_size: int

    @property
    def is_acknowledgement(self) -> bool:
        return self.path.startswith("/interactions/")

    @property
    def is_limited(self) -> bool:
        """Whether it counts against Discord's global limit, from which answers to interactions are exempt."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


class MeteredDiscord(Loopback):  # type: ignore[misc]
    """It notes when each request came and how much it uploaded, and keeps no picture."""

    reader: Sql
    """The running bot's database, by which its players steer."""

    def __init__(
        self, folder: Path, shards: int = 1, checkout: Path = CHECKOUT, deadline: bool = False
    ) -> None:
        super().__init__(folder, permissions=NEEDED, patience=_PATIENCE, shards=shards, deadline=deadline)
        self.checkout = checkout
        """Whose bot is measured."""
        self.acknowledged = 0
        self.arrivals: list[Arrival] = []
        self.posts_in: Counter[int] = Counter()
        self._posting: defaultdict[int, asyncio.Event] = defaultdict(asyncio.Event)

    @property
    def database(self) -> Path:
        return Path(self.settings["THREADTOP_DATABASE"])

    def answer(self, request: Any) -> Any:
        size = sum(len(upload.data) for upload in request.uploads)
        self.arrivals.append(Arrival(time.perf_counter(), request.path, request.matches(POSTS), size))
        stubs = tuple(upload._replace(data=upload.data[:1]) for upload in request.uploads)
        reply = super().answer(replace(request, uploads=stubs))
        self.log.clear()
        self.acknowledged += self.arrivals[-1].is_acknowledgement
        if request.matches(POSTS):
            channel = int(reply["channel_id"])
            self.posts_in[channel] += 1
            self._posting.pop(channel, asyncio.Event()).set()
        return reply

    async def posted(self, thread: Any, count: int) -> None:
        """Wait until the thread has had that many posts. Unlike `until`, no other request wakes this."""
        async with asyncio.timeout(_PATIENCE):
            while self.posts_in[thread.id] < count:
                await self._posting[thread.id].wait()

    def crowd_with(self, count: int) -> None:
        """From its next start, the bot is also in that many made-up servers."""
        user, application, servers = type(self.env).greeting(self.env, lambda server: True)
        others = list(made_up_servers(servers[0], count))

        def greeting(is_on_its_shard: Callable[[int], bool]) -> tuple[Any, int, list[Any]]:
            return user, application, [*type(self.env).greeting(self.env, is_on_its_shard)[2], *others]

        self.env.greeting = greeting

    @asynccontextmanager
    async def backstage(self) -> AsyncIterator[Manager]:
        """The database, for setting tables up while no bot runs."""
        async with open_database(self.database) as database:
            yield Manager(database, time.time)

    @asynccontextmanager
    async def running(self, **settings: str) -> AsyncIterator[Any]:
        """Give the process of a new bot, and stop it properly afterwards. Errors in its log are raised."""
        process = await self.start_bot(program=(python_of(self.checkout), *THREADTOP[1:]), **settings)
        async with connected(self.database, "ro") as self.reader:
            yield process
        if not process.exited.done():
            await process.terminate()
        if process.errors:
            raise RuntimeError(f"The bot logged errors:\n{process.output}")

    async def until_done(self, *, posts_only: bool = False) -> None:
        """Wait until the bot has no move to make, and nothing left to post."""
        async with asyncio.timeout(_PATIENCE):
            while not posts_only and await searches.for_the_computer(self.reader, SOLE):  # noqa: ASYNC110
                await asyncio.sleep(_POLL)
            while await outbox.waiting(self.reader, SOLE):  # noqa: ASYNC110
                await asyncio.sleep(_POLL)


@asynccontextmanager
async def open_simulator(
    checkout: Path = CHECKOUT, *, deadline: bool = False
) -> AsyncIterator[MeteredDiscord]:
    """One in a folder that is deleted afterwards."""
    with TemporaryDirectory(prefix="threadtop-") as folder:
        async with MeteredDiscord(Path(folder), checkout=checkout, deadline=deadline) as simulator:
            yield simulator
