"""Behind the real PgBouncer."""

import asyncio

import pytest

from bot.model.errors import Barred, StoreError
from bot.model.events import Erased
from bot.model.location import Address
from bot.store import metadata
from bot.store.opening import examine
from tests.bot.store.test_postgres import LOW, open_and_close, put, two_processes
from tests.support.pgbouncer import pgbouncer


@pytest.fixture
def pooled(postgres, postgres_url):
    with pgbouncer(postgres, pool_mode="session") as url:
        yield Address(url)


async def test_session_mode_keeps_the_settings_the_locks_and_the_notices(pooled):
    async with two_processes(pooled) as (low, high):
        heard = asyncio.Event()
        high.events.subscribe(Erased, lambda _: heard.set())
        async with low.peers.one_at_a_time("deed"):
            await put(low)
        await low.scrub()
        await heard.wait()
        assert await low.reader.value("SHOW lock_timeout") == "2s"
        assert "Shards running: 4 of 4" in await examine(pooled)
        with pytest.raises(Barred):
            await open_and_close(pooled, shards=LOW)
    await open_and_close(pooled)


async def test_connecting_again_spares_whoever_has_been_given_the_old_session(pooled):
    async with two_processes(pooled) as (low, high):
        for database in (low, high):
            database._hang_up()
        await put(high)
        session = await high.reader.value("SELECT pg_backend_pid()")
        assert await metadata.get(low.reader, "kept") == "yes"
        assert await high.reader.value("SELECT pg_backend_pid()") == session
        assert "Shards running: 4 of 4" in await examine(pooled)


@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize(("round_robin", "sessions"), [(0, 1), (0, 3), (1, 2), (1, 3)])
async def test_a_pool_that_shares_sessions_is_refused_in_a_line(
    postgres, postgres_url, mode, round_robin, sessions
):
    import asyncpg

    with pgbouncer(postgres, pool_mode=mode, server_round_robin=round_robin) as url:
        others = [await asyncpg.connect(url) for _ in range(sessions)]
        await asyncio.gather(*(other.execute("SELECT pg_sleep(0.05)") for other in others))
        await asyncio.gather(*(other.close() for other in others))
        for attempt in (examine, open_and_close, examine):
            with pytest.raises(StoreError, match=r"^\S+ is a pooler in transaction mode.* session mode\.$"):
                await attempt(Address(url))
    assert "is empty" in await examine(Address(postgres_url))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda url: url.replace("@", "x@"), "password"), (lambda url: f"{url}_typo", "no such database")],
)
async def test_what_the_pooler_refuses_is_named(pooled, spoil, cause):
    with pytest.raises(StoreError, match=cause):
        await open_and_close(Address(spoil(pooled.url)))
