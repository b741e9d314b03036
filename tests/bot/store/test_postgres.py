"""Opening a server's database, sharing it, and losing it."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.model.errors import Barred, StoreError, Unconfirmed, Unreachable
from bot.model.events import ChangedElsewhere, Erased
from bot.model.location import Address
from bot.model.shards import Shards
from bot.store import metadata, opening, servers
from bot.store.opening import examine, looking_into, open_database
from bot.store.postgres import connection, migrate

LOW, HIGH = Shards(frozenset({0, 1}), 4), Shards(frozenset({2, 3}), 4)
ON_SHARD_3 = 3 << 22


@pytest.fixture
def address(postgres_url, monkeypatch):
    monkeypatch.setitem(connection._SETTINGS, "lock_timeout", "300ms")
    return Address(postgres_url)


async def put(database, name="kept"):
    async with database.writing() as sql:
        await metadata.put(sql, name, "yes")


async def open_and_close(address, **options):
    async with open_database(address, **options) as database:
        await put(database)


async def test_it_has_every_table_and_column_that_the_file_has(address, tmp_path):
    async with open_database(tmp_path / "a.db") as file, open_database(address) as server:
        in_file = await file.reader.run(
            """SELECT t.name, c.name, c."notnull" OR c.pk FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name != 'sqlite_sequence'"""
        )
        on_server = await server.reader.run(
            """SELECT table_name, column_name, is_nullable = 'NO' FROM information_schema.columns
               WHERE table_schema = 'public' AND table_name NOT IN ('threadtop', 'timetables')
               AND column_name != 'rowid'"""
        )
    assert {(table, column, required > 0) for table, column, required in in_file} == set(on_server)


async def test_a_transaction_that_fails_leaves_no_trace_and_is_never_seen_half_done(address):
    async def fail_half_way(database):
        async with database.writing() as sql:
            await metadata.put(sql, "half", "done")
            assert not await metadata.get(database.reader, "half")
            raise ZeroDivisionError

    async with open_database(address) as database:
        with pytest.raises(ZeroDivisionError):
            await fail_half_way(database)
        await put(database)
        assert [await metadata.get(database.reader, name) for name in ("half", "kept")] == ["", "yes"]


@pytest.mark.parametrize("times", [1, 2])
async def test_a_transaction_that_is_cancelled_in_a_statement_frees_the_writer(address, times):
    begun = asyncio.Event()

    async def hang(database):
        async with database.writing() as sql:
            await metadata.put(sql, "half", "done")
            begun.set()
            await sql.run("SELECT pg_sleep(60)")

    async with open_database(address) as database:
        hanging = asyncio.create_task(hang(database))
        await begun.wait()
        for _ in range(times):
            hanging.cancel()
            await asyncio.sleep(0)
        await put(database)
        assert not await metadata.get(database.reader, "half")


async def test_a_connection_that_is_closed_between_preparing_and_running_counts_as_lost(address, monkeypatch):
    async with open_database(address) as database:
        driver = type(database.reader.connection)
        prepare = driver._get_statement

        async def prepare_and_hang_up(connection, *args, **kwargs):
            statement = await prepare(connection, *args, **kwargs)
            connection.terminate()
            return statement

        with monkeypatch.context() as patch:
            patch.setattr(driver, "_get_statement", prepare_and_hang_up)
            with pytest.raises(Unreachable, match="was lost"):
                await database.reader.run("DELETE FROM facts")
        await put(database)
        assert await metadata.get(database.reader, "kept") == "yes"


async def test_text_with_a_nul_is_no_error(address):
    async with open_database(address) as database:
        await put(database, "a")
        assert not await metadata.get(database.reader, "a\0")


@pytest.mark.parametrize("kind", ["another program's", "newer", "another application's"])
async def test_one_that_is_not_ours_to_open_is_refused(address, postgres, kind):
    if kind == "another program's":
        postgres.run("CREATE TABLE recipes (name text)", database="threadtop")
        postgres.run("ALTER TABLE recipes OWNER TO threadtop", database="threadtop")
    else:
        await open_and_close(address, application=1)
    if kind == "newer":
        postgres.run("UPDATE threadtop SET schema_version = 999", database="threadtop")
    with pytest.raises(StoreError, match=r"another program's|newer Threadtop|application 1, not"):
        await open_and_close(address, application=2 if kind == "another application's" else 1)


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda url: url.replace("@", "x@"), "refuses this user or password"),
        (lambda url: f"{url}_typo", "no database"),
        (lambda url: f"{url}?sslmode=perhaps", "parameter"),
        (lambda url: f"{url}?nonsense=1", "parameters"),
        (lambda url: f"{url}?sslmode=require", "does not offer TLS"),
    ],
)
async def test_a_wrong_address_is_explained_without_its_password(address, postgres, spoil, advice):
    for attempt in (open_and_close, examine):
        with pytest.raises(StoreError, match=advice) as raised:
            await attempt(Address(spoil(address.url)))
        assert postgres.password not in str(raised.getrepr(funcargs=False, style="native"))


async def test_without_the_driver_the_extra_is_named(monkeypatch):
    monkeypatch.setattr(opening, "find_spec", lambda name: None)
    with pytest.raises(StoreError, match="`postgres` extra"):
        await examine(Address("postgresql://127.0.0.1/none"))


async def test_a_look_changes_nothing_and_says_which_shards_are_running(address):
    assert "is empty" in await examine(address)
    async with looking_into(address) as sql:
        assert sql is None
    async with open_database(address, shards=LOW):
        assert "Tables: 0, of which 0 unfinished. Shards running: 2 of 4." in await examine(address)


async def test_a_file_cannot_be_shared(tmp_path):
    with pytest.raises(StoreError, match="PostgreSQL"):
        await open_and_close(tmp_path / "a.db", shards=LOW)
    assert not (tmp_path / "a.db").exists()


@pytest.mark.parametrize(
    ("shards", "complaint"),
    [
        (Shards(frozenset({1, 2}), 4), "already running shard 1 of 4"),
        (Shards(frozenset({7}), 8), "count of 4 shards, and this one has 8"),
        (Shards.all_of(1), "count of 4 shards, and this one has 1"),
    ],
)
async def test_no_two_processes_hold_one_server_until_the_first_has_gone(address, shards, complaint):
    async with open_database(address, shards=LOW):
        with pytest.raises(Barred, match=complaint):
            await open_and_close(address, shards=shards)
        await open_and_close(address, shards=HIGH)
    await open_and_close(address, shards=shards)


async def test_processes_that_start_together_migrate_once(address):
    quarters = [Shards(frozenset({number}), 4) for number in range(4)]
    await asyncio.gather(*(open_and_close(address, shards=shards) for shards in quarters))
    async with looking_into(address) as sql:
        assert await sql.column("SELECT schema_version FROM threadtop") == [len(migrate.migrations())]


async def test_a_migration_waits_for_older_processes_to_stop_and_a_failed_one_changes_nothing(
    address, monkeypatch
):
    known = migrate.migrations()
    async with open_database(address, shards=LOW) as older:
        await put(older)
        monkeypatch.setattr(migrate, "migrations", lambda: [*known, "DELETE FROM facts; SELECT 1 / 0;"])
        with pytest.raises(Barred, match="Stop every process"):
            await open_and_close(address, shards=HIGH)
    with pytest.raises(Exception, match="division by zero"):
        await open_and_close(address)
    monkeypatch.setattr(migrate, "migrations", lambda: [*known, "CREATE TABLE extra (x int);"])
    async with open_database(address) as database:
        assert (await metadata.get(database.reader, "kept"), await database.reader.run("TABLE extra")) == (
            "yes",
            [],
        )


@pytest.mark.parametrize("how", ["stop", "crash"])
async def test_while_the_server_is_away_all_is_refused_and_afterwards_the_shards_are_held_again(
    address, postgres, how
):
    async with open_database(address, shards=LOW) as database:
        await put(database)
        await asyncio.to_thread(getattr(postgres, how))
        for attempt in (put(database, "lost"), metadata.get(database.reader, "kept")):
            with pytest.raises(Unreachable, match="Check that PostgreSQL is running"):
                await attempt
        await asyncio.to_thread(postgres.start)
        assert [await metadata.get(database.reader, name) for name in ("kept", "lost")] == ["yes", ""]
        with pytest.raises(Barred):
            await open_and_close(address, shards=LOW)


async def test_a_connection_that_died_unnoticed_costs_no_refusal(address, postgres):
    async with open_database(address) as database:
        postgres.restart()
        await put(database)
        postgres.restart()
        assert await metadata.get(database.reader, "kept") == "yes"


async def test_the_rest_of_a_transaction_never_runs_on_a_new_connection(address, postgres):
    async def straddle(database):
        async with database.writing() as sql:
            await metadata.put(sql, "first", "half")
            await asyncio.to_thread(postgres.restart)
            await metadata.get(database.reader, "first")
            await metadata.put(sql, "second", "half")

    async with open_database(address) as database:
        with pytest.raises(Unreachable) as raised:
            await straddle(database)
        assert not isinstance(raised.value, Unconfirmed)
        assert await database.reader.run("SELECT name FROM facts") == [(metadata.WRITTEN_BY,)]


async def test_a_commit_that_is_cut_off_is_not_said_to_have_failed(address, postgres):
    async def commit_into_silence(database):
        async with database.writing() as sql:
            await metadata.put(sql, "perhaps", "saved")
            postgres.crash()

    async with open_database(address) as database:
        with pytest.raises(Unconfirmed, match="may have been"):
            await commit_into_silence(database)


async def test_a_process_whose_shards_were_taken_meanwhile_is_barred_for_good(address, postgres):
    async with open_database(address, shards=LOW) as database:
        heard = []
        database.events.subscribe(Barred, heard.append)
        await asyncio.to_thread(postgres.restart)
        async with open_database(address, shards=LOW):
            with pytest.raises(Barred):
                await put(database)
        with pytest.raises(Barred):
            await metadata.get(database.reader, "kept")
        assert len(heard) == 1


@asynccontextmanager
async def two_processes(address):
    async with open_database(address, shards=LOW) as low, open_database(address, shards=HIGH) as high:
        yield low, high


async def test_a_server_s_own_process_hears_of_what_another_commits_and_of_nothing_else(address):
    async def touch(database, server, *, fails=False):
        async with database.writing() as sql:
            await servers.add(sql, server)
            await servers.lock(sql, server)
            if fails:
                raise ZeroDivisionError

    async with two_processes(address) as (low, high):
        news = asyncio.Queue()
        for database in (low, high):
            database.events.subscribe(ChangedElsewhere, lambda event: news.put_nowait(event.server))
        await touch(high, ON_SHARD_3)
        with pytest.raises(ZeroDivisionError):
            await touch(low, ON_SHARD_3 + 1, fails=True)
        await touch(low, ON_SHARD_3 + 2)
        assert await news.get() == ON_SHARD_3 + 2


async def test_every_process_hears_of_an_erasure(address):
    async with two_processes(address) as (low, high):
        here, there = asyncio.Event(), asyncio.Event()
        low.events.subscribe(Erased, lambda _: here.set())
        high.events.subscribe(Erased, lambda _: there.set())
        await low.scrub()
        assert here.is_set()
        assert await there.wait()


async def test_slots_on_a_timetable_follow_one_another_whoever_takes_them(address):
    async with two_processes(address) as (low, high):
        waits = await asyncio.gather(*(each.peers.reserve("a", 1000) for each in (low, high, low, high)))
        assert sorted(round(wait, -3) for wait in waits) == [0, 1000, 2000, 3000]
        assert await low.peers.reserve("b", 1000) == 0


async def test_one_process_at_a_time_does_what_has_a_name(address):
    order = []

    async def do(database):
        async with database.peers.one_at_a_time("deed"):
            order.append("in")
            await database.reader.run("SELECT pg_sleep(0.4)")
            order.append("out")

    async with two_processes(address) as both:
        await asyncio.gather(*map(do, both))
    assert order == ["in", "out", "in", "out"]
