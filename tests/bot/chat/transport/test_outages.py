"""A freeze, a bar by Cloudflare and a lost session, met by the bot in this process over loopback."""

import asyncio
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest
from discord import HTTPException

from bot.store import servers
from bot.tables.time import downtime
from tests.bot.chat.transport import test_gateway
from tests.bot.chat.transport.test_gateway import ask

discord = test_gateway.discord


@asynccontextmanager
async def running(discord, **options):
    """Gives the client, once it is ready."""
    clients = []

    @asynccontextmanager
    async def companion(client):
        clients.append(client)
        yield

    async with test_gateway.running(discord, companion=companion, **options):
        await clients[0].wait_until_ready()
        yield clients[0]


async def eventually(question):
    while not await question():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def open_lobby(discord, client):
    async def is_done():
        return await client.manager.games_in_server(discord.guild.id) and not client.answering

    await discord.person("Ann").slash(discord.channel, "play", game="starcastles")
    await eventually(is_done)


async def is_counting(client):
    return bool(client._scheduler._downtime.running.numbers)


@pytest.fixture
async def client(discord, monkeypatch):
    """One with a lobby open."""
    monkeypatch.setattr(downtime, "_PULSE_SECONDS", 0.05)
    async with running(discord) as client:
        await open_lobby(discord, client)
        await eventually(lambda: is_counting(client))
        yield client


async def credit(discord, client):
    return await servers.downtime(client.manager.reader, discord.guild.id)


async def assert_is_credited(discord, client, seconds):
    async def is_stored():
        return await credit(discord, client) >= seconds and await is_counting(client)

    async with asyncio.timeout(discord.patience):
        await eventually(is_stored)


async def test_a_freeze_is_charged_to_nobody_from_the_moment_of_the_thaw(discord, client):
    before = await credit(discord, client)
    time.sleep(0.5)  # noqa: ASYNC251
    assert client.manager.downtime.uncounted(0) >= 0.5
    await assert_is_credited(discord, client, before + 0.5)


async def test_under_a_bar_nothing_is_sent_and_no_clock_runs(discord, client):
    before, began = await credit(discord, client), time.monotonic()
    discord.bar = {"Retry-After": "3600"}
    with pytest.raises(HTTPException):
        await client.http.get_channel(discord.channel.id)
    assert 3600 - (time.monotonic() - began) <= client.rate_limit.barred_for <= 3600
    with pytest.raises(aiohttp.ClientConnectionError):
        await client.http.get_from_cdn(discord.api_url)
    barred, sent = len(discord.barred), asyncio.create_task(client.http.get_guild(discord.guild.id))
    await asyncio.sleep(0.5)
    assert (sent.done(), len(discord.barred)) == (False, barred)
    assert client.manager.downtime.uncounted(0) + await credit(discord, client) >= before + 0.5
    sent.cancel()


async def test_when_a_bar_is_over_all_goes_on(discord, client):
    before, began = await credit(discord, client), time.monotonic()
    discord.bar = {"Retry-After": "1"}
    with pytest.raises(HTTPException):
        await client.http.get_channel(discord.channel.id)
    discord.bar = None
    await client.http.get_guild(discord.guild.id)
    assert time.monotonic() - began >= 1
    await assert_is_credited(discord, client, before + 1)
    assert await ask(discord, "privacy")


async def test_a_start_waits_a_bar_out(discord):
    async def lift():
        await discord.until(lambda: discord.barred)
        discord.bar = None

    discord.bar, began = {"Retry-After": "1"}, time.monotonic()
    lifting = asyncio.create_task(lift())
    async with running(discord):
        assert time.monotonic() - began >= 1
    await lifting


@pytest.mark.parametrize("shards", [1, 2])
async def test_a_removal_during_a_lost_session_is_noticed(discord, monkeypatch, shards):
    async def is_absent():
        return await servers.absent_since(client.manager.reader, discord.guild.id)

    other, _ = discord.add_guild("Elsewhere")
    async with running(discord, shard_count=shards) as client:
        await open_lobby(discord, client)
        with monkeypatch.context() as patch:
            patch.setattr(discord.gateway, "_sessions", {})
            discord.remove_bot()
        await discord.gateway.drop(4009, shard=(discord.guild.id >> 22) % shards)
        async with asyncio.timeout(discord.patience):
            await eventually(is_absent)
        assert [server.id for server in client.guilds] == [other.id]
