"""Two processes on one database: whose work is whose, and what each does to the other's tables."""

import asyncio
import time
from contextlib import AsyncExitStack, asynccontextmanager
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from bot.model.errors import Unreadable
from bot.model.location import Address
from bot.model.people import Profile
from bot.model.shards import Shards
from bot.model.table import Place
from bot.store import outbox, searches, servers
from bot.store.opening import open_database
from bot.tables import deliveries
from bot.tables.actions import erasure, expiry, lobby, places, profiles, turns
from bot.tables.caller import Caller
from bot.tables.manager import Manager
from bot.tables.refusals import Stale
from bot.tables.time import downtime, interruptions
from bot.tables.time.pace import DAY, HOUR
from tests.bot.clocks import clock_of

FIRST, SECOND = Shards(frozenset({0}), 2), Shards(frozenset({1}), 2)
NEAR, FAR = 2 << 22, 3 << 22


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(downtime, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def process(postgres_url, clock):
    @asynccontextmanager
    async def running(shards):
        async with open_database(Address(postgres_url), shards=shards) as database:
            manager = Manager(database, lambda: clock.now)
            counter = manager.downtime
            await counter.start()
            for shard in shards.numbers:
                counter.online(shard)
            await counter.beat()
            yield manager

    return running


@pytest.fixture
async def both(process):
    async with process(FIRST) as first, process(SECOND) as second:
        yield first, second


async def game_in(manager, server, *, posted=True):
    """A running game of two, whose clock runs once it has been posted."""
    async with manager.batch() as batch:
        change = await lobby.open_lobby(batch, Caller(1, "Ann", server), "starcastles", Place(server, server))
        await lobby.join(change, Caller(2, "Bo", server))
        await lobby.start(change, 1)
    while posted and (delivery := await deliveries.take_next(manager, change.table.id)):
        async with manager.changing(change.table.id) as posting:
            await places.delivered(posting, delivery)
    return change.table.id


async def time_left(manager, table_id):
    clock = clock_of((await manager.game(table_id)).table)
    return round(clock.left if clock.due is None else clock.due - manager.now())


async def test_of_one_move_made_through_both_processes_at_once_one_is_played(both):
    game = await both[1].game(await game_in(both[1], FAR))

    async def play(manager):
        async with manager.changing(game.table.id) as change:
            await turns.play(change, game.user_to_act, game.rules.moves(game.state)[0], game.table.version)

    results = await asyncio.gather(*map(play, both * 3), return_exceptions=True)
    assert sorted(map(type, results), key=str) == sorted([type(None), *[Stale] * 5], key=str)
    assert (await both[0].game(game.table.id)).table.last == 1


async def test_settings_changed_through_both_at_once_are_both_kept(both):
    await game_in(both[0], NEAR), await game_in(both[1], FAR)
    await asyncio.gather(
        profiles.update(both[0], 1, lambda profile: replace(profile, zone="UTC")),
        profiles.update(both[1], 1, lambda profile: replace(profile, direct=True)),
    )
    assert await both[0].profile(1) == Profile(zone="UTC", direct=True)


async def test_posts_alarms_and_the_computer_s_turns_are_only_their_own_process_s(both):
    first, second = both
    far = await game_in(second, FAR, posted=False)

    async def work(manager):
        reader, shards = manager.reader, manager.shards
        return [
            await outbox.waiting(reader, shards),
            await searches.with_alarms(reader, shards),
            bool(await deliveries.take_next(manager, far)),
            (await manager.health()).outbox_depth > 0,
        ]

    assert (await work(first), await work(second)) == ([[], [], False, False], [[far], [far], True, True])
    await erasure.erase(first, (await first.game(far)).user_to_act)
    assert [await searches.for_the_computer(each.reader, each.shards) for each in both] == [[], [far]]


async def test_a_process_neither_deletes_another_s_server_nor_sets_its_table_aside(both, clock):
    first, second = both
    far = await game_in(second, FAR)
    async with second.database.writing() as sql:
        await servers.set_removed(sql, FAR, clock.now - 31 * DAY)
    first.suspect(Unreadable(far, "its game is not installed"))
    await interruptions.set_suspect_aside(first, far)
    await expiry.purge(first, lambda server: False)
    assert await second.game(far)
    assert not await servers.presence(first.reader, first.shards)
    await expiry.purge(second, lambda server: False)
    assert not await searches.all_ids(second.reader)


async def test_a_shard_s_downtime_stops_only_its_own_clocks(process, clock):
    async with process(FIRST) as first:
        async with process(SECOND) as second:
            near, far = await game_in(first, NEAR), await game_in(second, FAR)
            whole = await time_left(second, far)
        clock.now += HOUR
        async with process(SECOND) as second:
            for manager in (first, second):
                assert [await time_left(manager, table) for table in (near, far)] == [whole - HOUR, whole]


async def test_so_does_a_shard_that_is_off_the_gateway_in_a_process_that_holds_both(process, clock):
    async with process(Shards.all_of(2)) as manager:
        near, far = await game_in(manager, NEAR), await game_in(manager, FAR)
        whole = await time_left(manager, far)
        manager.downtime.offline(1)
        await manager.downtime.beat()
        assert manager.downtime.running == FIRST
        clock.now += HOUR
        manager.downtime.online(1)
        await manager.downtime.beat()
        assert [await time_left(manager, table) for table in (near, far)] == [whole - HOUR, whole]


async def test_going_away_through_another_process_is_not_charged_for_the_outage_so_far(process, clock):
    async with process(FIRST) as first:
        async with process(SECOND) as second:
            game = await second.game(await game_in(second, FAR))
            whole = await time_left(second, game.table.id)
        while await first.peers.is_running(1):
            pass
        clock.now += HOUR
        await profiles.update(first, game.user_to_act, lambda old: replace(old, away_until=clock.now + DAY))
        clock.now += HOUR
        async with process(SECOND) as second:
            assert clock_of((await second.game(game.table.id)).table).due is None
            assert await time_left(second, game.table.id) == whole


async def test_a_new_count_of_shards_keeps_what_each_server_is_owed(process, clock):
    async with AsyncExitStack() as lasts_longer:
        first = await lasts_longer.enter_async_context(process(FIRST))
        async with process(SECOND) as second:
            near, far = await game_in(first, NEAR), await game_in(second, FAR)
            whole = await time_left(second, far)
        clock.now += HOUR
        await first.downtime.beat()
    clock.now += 2 * HOUR
    async with process(Shards.all_of(3)) as manager:
        assert [await time_left(manager, table) for table in (near, far)] == [whole - HOUR, whole]
