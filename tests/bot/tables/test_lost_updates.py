"""No write undoes another that it has not seen."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.model.errors import Overtaken
from bot.model.people import Profile
from bot.model.table import Place
from bot.store import tables
from bot.store.opening import open_database
from bot.tables.actions import lobby, places, profiles
from bot.tables.caller import Caller
from bot.tables.manager import Manager


@pytest.fixture
async def manager(location):
    async with open_database(location) as database:
        yield Manager(database, lambda: 0.0)


@pytest.fixture
async def table_id(manager):
    async with manager.batch() as batch:
        return (await lobby.open_lobby(batch, Caller(1, "Ann", server=1), "starcastles", Place(1))).table.id


async def test_a_write_that_leaves_the_version_alone_is_not_undone(manager, table_id):
    outdated, *_, revision = await tables.load(manager.reader, table_id)
    async with manager.changing(table_id) as change:
        places.lobby_posted(change, 7)
    assert change.table.version == outdated.version
    with pytest.raises(Overtaken):
        async with manager.database.writing() as sql:
            await tables.update(sql, outdated, revision)
    assert (await manager.game(table_id)).table.place.message == 7


async def test_an_alarm_that_was_put_off_is_not_undone(manager, table_id):
    with pytest.raises(Overtaken):
        async with manager.changing(table_id) as change:
            await tables.put_off(change.sql, table_id, 60.0)


async def test_two_changes_to_a_profile_at_once_are_both_kept(manager):
    await asyncio.gather(
        profiles.update(manager, 1, lambda profile: replace(profile, zone="UTC")),
        profiles.update(manager, 1, lambda profile: replace(profile, direct=True)),
    )
    assert await manager.profile(1) == Profile(zone="UTC", direct=True)
