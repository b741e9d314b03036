"""The simulated gateway shares events among shards as Discord does."""

import asyncio

import aiohttp
import pytest

from tests.support.gateway import Op
from tests.support.loopback import TOKEN, Loopback


@pytest.fixture
async def discord(tmp_path):
    async with Loopback(tmp_path, shards=2) as loopback:
        yield loopback


@pytest.fixture
async def log_in(discord):
    async def connect(shard):
        socket = await http.ws_connect(discord.gateway_url)
        await socket.receive_json()
        await socket.send_json({"op": Op.IDENTIFY, "d": {"token": TOKEN, "intents": 1, "shard": [shard, 2]}})
        assert (await socket.receive_json())["d"]["shard"] == [shard, 2]
        return socket

    async with aiohttp.ClientSession() as http:
        yield connect


async def heard(socket):
    """The name in each event so far."""
    await socket.send_json({"op": Op.HEARTBEAT, "d": None})
    names = []
    while (frame := await socket.receive_json())["op"] == Op.DISPATCH:
        names.append(frame["d"]["name"])
    return names


async def test_a_shard_hears_only_of_its_own_servers_and_the_first_of_dms(discord, log_in):
    far, _ = discord.add_guild("Far Away", shard=1)
    first, second = await log_in(0), await log_in(1)
    far.create_text_channel("far")
    discord.guild.create_text_channel("near")
    discord.gateway.publish("INTERACTION_CREATE", {"name": "in a DM"})
    assert await heard(first) == ["Game Night", "near", "in a DM"]
    assert await heard(second) == ["Far Away", "far"]


async def test_it_tells_which_shards_are_connected_and_drops_one_alone(discord, log_in):
    sockets = [await log_in(shard) for shard in (1, 0, 1)]
    assert [login.shard for login in discord.gateway.logins] == [1, 0, 1]
    assert discord.gateway.connected == [0, 1, 1]
    await heard(sockets[1])
    _, closing = await asyncio.gather(discord.gateway.drop(shard=0), sockets[1].receive())
    assert discord.gateway.connected == [1, 1]
    assert closing.data == 4000
