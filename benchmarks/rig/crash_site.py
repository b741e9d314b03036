"""Where the crash benchmark takes place: a database of either kind, and a server for each bot."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.rig.metered_discord import MeteredDiscord
from bot.model.location import Address, Location
from bot.store.opening import open_database
from bot.store.postgres import connection as postgres
from bot.store.sql import Sql
from bot.store.sqlite import connection as sqlite
from bot.tables.manager import Manager
from tests.support.postgres import Postgres

# A post names its outbox row, which is deleted once it is sent. This keeps what each row stood for.
_PROMISES = "CREATE TABLE promises (mark TEXT PRIMARY KEY, since INTEGER, upto INTEGER)"
_KEEP = "INSERT INTO promises VALUES (new.mark, new.since, new.upto)"
_TRIGGER = "CREATE TRIGGER keep_promises AFTER INSERT ON outbox FOR EACH ROW WHEN (new.kind = 'post')"
_KEEP_PROMISES = {
    "sqlite": (_PROMISES, f"{_TRIGGER} BEGIN {_KEEP}; END"),
    "postgres": (
        _PROMISES,
        f"CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {_KEEP}; RETURN NULL; END'",
        f"{_TRIGGER} EXECUTE FUNCTION keep()",
    ),
}


class Site(MeteredDiscord):
    """With a `cluster` it has two shards, each for a bot of its own. Its `reader` outlives every bot."""

    def __init__(self, folder: Path, cluster: Any) -> None:
        super().__init__(folder, shards=2 if cluster else 1)
        self.max_concurrency = 2
        self.cluster = cluster
        self.location: Location = folder / "threadtop.db"
        self.servers = [Server(self, 0, self.guild, self.channel)]
        if cluster:
            self.database_setting = cluster.empty_database()
            self.location = Address(self.database_setting)
            self.servers.append(Server(self, 1, *self.add_guild("Far Away", shard=1)))

    @asynccontextmanager
    async def backstage(self) -> AsyncIterator[Manager]:
        async with open_database(self.location) as database:
            yield Manager(database, time.time)


class Server:
    """The site as the parties in one of its servers see it, and the process that holds that server."""

    def __init__(self, site: Site, shard: int, guild: Any, channel: Any) -> None:
        self.site = site
        self.shard = shard
        self.guild = guild
        self.channel = channel
        self.bot: Any = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.site, name)

    @property
    def is_served(self) -> bool:
        return self.bot is not None and not self.bot.exited.done()

    async def start_bot(self) -> None:
        self.bot = await self.site.start_bot(shards=f"{self.shard}/2" if self.site.cluster else None)

    def people(self, *names: str) -> list[Any]:
        return [self.site.person(name, guild=self.guild) for name in names]

    def open_thread(self, person: Any) -> Any:
        return self.site.open_thread(person, channel=self.channel)


@asynccontextmanager
async def open_site(*, shared: bool) -> AsyncIterator[Site]:
    """If it is `shared`, it has a PostgreSQL of its own. Nothing is left of it afterwards."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="threadtop-")))
        cluster = stack.enter_context(Postgres(durable=True)) if shared else None
        site = await stack.enter_async_context(Site(folder, cluster))
        async with site.backstage() as manager, manager.database.writing() as sql:
            for statement in _KEEP_PROMISES[sql.dialect]:
                await sql.run(statement)
        site.reader = await stack.enter_async_context(_reading(site.location))
        yield site


@asynccontextmanager
async def _reading(location: Location) -> AsyncIterator[Sql]:
    if isinstance(location, Path):
        async with sqlite.connected(location, "ro") as file:
            yield file
        return
    one_at_a_time = asyncio.Lock()

    async def reopen() -> None:
        async with one_at_a_time:
            if sql.connection.is_closed():
                sql.connection = await postgres.connect(location)

    sql = postgres.Postgres(location, await postgres.connect(location), reopen=reopen)
    try:
        yield sql
    finally:
        sql.connection.terminate()
