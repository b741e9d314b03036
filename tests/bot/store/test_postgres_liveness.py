"""A frozen process, and a link that dies without a word, mend themselves."""

import asyncio
from contextlib import AsyncExitStack, closing, suppress

import pytest

from bot.model.errors import Unreachable
from bot.model.events import ChangedElsewhere, Erased
from bot.model.location import Address
from bot.store import metadata, servers
from bot.store.opening import open_database
from bot.store.postgres import connection, liveness, locks, server
from tests.bot.store.test_postgres import HIGH, LOW, ON_SHARD_3, put


class Link:
    """A way to the server that can fall silent. To the server, that is a frozen process."""

    def __init__(self, port):
        self.port = port
        self.silenced_after = None
        """It falls silent once it has passed these bytes."""
        self._live, self._tasks = set(), []

    def silence(self):
        """New connections still work."""
        self._live.clear()

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def accept(self, reader, writer):
        task = asyncio.create_task(self._serve(reader, writer))
        task.add_done_callback(lambda _: writer.close())
        self._tasks.append(task)

    async def _serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self._live |= {writer, far_writer}
        with closing(far_writer):
            await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))

    async def _pass(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer in self._live:
                    writer.write(data)
                    if self.silenced_after and self.silenced_after in data:
                        self.silence()
        if writer in self._live:
            writer.close()


@pytest.fixture
async def link(postgres, postgres_url, monkeypatch):
    monkeypatch.setattr(liveness, "_CHECK_SECONDS", 0.05)
    link = Link(postgres.port)
    async with await asyncio.start_server(link.accept, "127.0.0.1", 0) as listener:
        port = listener.sockets[0].getsockname()[1]
        link.address = Address(postgres_url.replace(f":{postgres.port}/", f":{port}/"))
        yield link
        await link.close()


async def lock(database):
    async with database.writing() as sql:
        await servers.add(sql, ON_SHARD_3)
        await servers.lock(sql, ON_SHARD_3)


def test_either_is_mended_within_a_minute():
    assert liveness._CHECK_SECONDS + liveness._SILENT_SECONDS < 60
    assert liveness._CHECK_SECONDS + 2 * server.STATEMENT_SECONDS < 60


@pytest.mark.parametrize("when", ["between statements", "between preparing and running"])
async def test_a_process_frozen_in_a_transaction_loses_its_locks(link, postgres_url, monkeypatch, when):
    async def freeze(database):
        async with database.writing() as sql:
            await servers.lock(sql, ON_SHARD_3)
            await metadata.put(sql, "half", "done")
            if when == "between statements":
                link.silence()
            link.silenced_after = b"'never run'"
            is_locked.set()
            await sql.run("SELECT 'never run'")

    is_locked = asyncio.Event()
    monkeypatch.setitem(connection._SETTINGS, "lock_timeout", "0")
    async with open_database(link.address, shards=LOW) as low:
        async with open_database(Address(postgres_url), shards=HIGH) as high:
            await lock(high)
            frozen = asyncio.create_task(freeze(low))
            await is_locked.wait()
            monkeypatch.setattr(liveness, "_SILENT_SECONDS", 1)
            await lock(high)
            assert not await metadata.get(high.reader, "half")
        await link.close()
        with pytest.raises(Unreachable):
            await frozen
        await put(low)


@pytest.mark.parametrize("name", ["arriving", "login 0"])
async def test_a_frozen_process_keeps_no_other_from_starting(link, postgres_url, monkeypatch, name):
    async with AsyncExitStack() as stack:
        low = await stack.enter_async_context(open_database(link.address, shards=LOW))
        await stack.enter_async_context(low.peers.one_at_a_time(name))
        link.silence()
        monkeypatch.setattr(liveness, "_SILENT_SECONDS", 1)
        async with open_database(Address(postgres_url), shards=HIGH) as high, high.peers.one_at_a_time(name):
            await put(high)


async def test_no_connection_of_an_idle_process_falls_silent(link):
    async with open_database(link.address, shards=LOW) as low, low.peers.one_at_a_time("deed"):
        statement = "SELECT pid, state_change FROM pg_stat_activity WHERE application_name LIKE 'threadtop %'"
        async with connection.connected(link.address) as sql:
            before = set(await sql.run(statement))
            while before & (after := set(await sql.run(statement))):
                await sql.run("SELECT pg_sleep(0.05)")
    assert len(before) == 3
    assert dict(before).keys() == dict(after).keys()


async def test_a_link_that_died_silently_is_replaced_unasked(link, postgres_url):
    async with (
        open_database(link.address, shards=HIGH) as high,
        open_database(Address(postgres_url), shards=LOW) as low,
    ):
        news, is_back = asyncio.Queue(), asyncio.Event()
        high.events.subscribe(ChangedElsewhere, lambda event: news.put_nowait(event.server))
        high.events.subscribe(Erased, lambda _: is_back.set())
        high.reader.patience = 0.5
        link.silence()
        await is_back.wait()
        assert await news.get() is None
        assert await locks.running_shards(low.reader) == [0, 1, 2, 3]
        await lock(low)
        while await news.get() != ON_SHARD_3:
            pass
