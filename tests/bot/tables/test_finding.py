"""Which tables the manager finds in a thread and in a server."""

import pytest

from bot.model.table import Place
from bot.store.opening import open_database
from bot.tables.actions import endings, lobby, places
from bot.tables.caller import Caller
from bot.tables.manager import Manager

ANN = Caller(1, "Ann", server=1)


@pytest.fixture
async def manager(location):
    async with open_database(location) as database:
        yield Manager(database, lambda: 0.0)


async def start(manager, place):
    async with manager.batch() as batch:
        change = await lobby.open_lobby(batch, ANN, "starcastles", place)
        lobby.set_up_practice(change.table, "easy")
        await lobby.changed(change)
    return change.table.id


async def test_a_thread_s_game_is_the_last_one_played_there_even_if_it_began_first(manager):
    thread = Place(1, 20, in_place=True)
    older, newer = await start(manager, Place(1, 10, in_place=True)), await start(manager, thread)
    async with manager.changing(newer) as change:
        await endings.end(change, ANN)
    async with manager.changing(older) as change:
        await places.reopen(change, thread)
        await endings.end(change, ANN)
    assert (await manager.game_in(20)).table.id == older
    async with manager.changing(newer) as change:
        change.touch()
    assert (await manager.game_in(20)).table.id == older


async def test_a_server_s_tables_are_all_listed_lobbies_first_and_then_the_newest(manager):
    async with manager.batch() as batch:
        hosts = (Caller(user, "Bo", server=1) for user in range(2, 503))
        lobbies = [(await lobby.open_lobby(batch, host, "starcastles", Place(1))).table.id for host in hosts]
    running = await start(manager, Place(1))
    assert [game.table.id for game in await manager.games_in_server(1)] == [*reversed(lobbies), running]
