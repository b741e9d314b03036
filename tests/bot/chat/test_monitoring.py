"""The metrics and the health check of a bot that runs in this process, over loopback."""

import asyncio
import math
import socket
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

import aiohttp
import discord as discord_py
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.chat import monitoring
from bot.chat.startup import Access, serve
from bot.chat.transport import gateway, logins
from bot.chat.transport.permissions import NEEDED
from bot.model.location import Address
from bot.tables.manager import Manager
from tests.bot import damage
from tests.bot.club import DRAWING_THREADS
from tests.support.loopback import TOKEN, Loopback

POSTS = "POST /channels/*/messages"


class Watcher:
    def __init__(self, http):
        self._http = http

    async def page(self):
        async with self._http.get("/metrics", raise_for_status=True) as response:
            return await response.text()

    async def figures(self):
        """By name, without its prefix, and then any labels: `drawing_seconds_count post`."""
        return {
            " ".join([sample.name.removeprefix("threadtop_"), *sample.labels.values()]): sample.value
            for family in text_string_to_metric_families(await self.page())
            for sample in family.samples
        }

    async def sees(self, name, value):
        """The figures, once that one has that value."""
        async with asyncio.timeout(30):
            while (figures := await self.figures()).get(name) != value:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return figures

    async def health(self):
        async with self._http.get("/health") as response:
            facts = await response.json()
        assert response.status == (200 if facts.pop("ok") else 503)
        return response.status, facts


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    monkeypatch.setattr(logins, "SECONDS_BETWEEN_LOGINS", 0.01)
    async with Loopback(tmp_path, permissions=NEEDED, shards=2) as loopback:
        monkeypatch.setattr(discord_py.http.Route, "BASE", loopback.api_url)
        yield loopback


@asynccontextmanager
async def watched(discord, location):
    stop, access = asyncio.Event(), Access(TOKEN, discord.api_url, discord.gateway_url)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        options = {"companion": partial(monitoring.monitoring, listener), "drawing_threads": DRAWING_THREADS}
        bot = asyncio.create_task(serve(access, location, stop, print, guild_ready_timeout=0.01, **options))
        try:
            async with aiohttp.ClientSession(f"http://127.0.0.1:{listener.getsockname()[1]}") as http:
                yield Watcher(http)
        finally:
            stop.set()
            await bot


@pytest.fixture
async def watcher(discord, location):
    async with watched(discord, location) as watcher:
        await watcher.sees("shards_connected", 2)
        yield watcher


async def test_play_is_measured_and_no_name_or_id_shows(discord, watcher):
    zelda = discord.person("Zelda")
    discord.faults.refuse(POSTS, 429)
    post = await discord.practise(zelda, "starcastles")
    await zelda.click(post, label="Play")
    figures = await watcher.sees("acknowledge_seconds_count", 2)
    assert figures["discord_refusals_total 429"] == figures["drawing_seconds_count post"] == 1
    assert figures["drawing_seconds_sum post"] > 0
    assert {label for name in figures for label in name.split()[1:]} <= {
        *("post", "panel", "400", "401", "403", "404", "429", "4xx", "5xx", "none"),
        *("0.01", "0.025", "0.05", "0.1", "0.25", "0.5", "1.0", "2.0", "3.0", "10.0", "30.0", "+Inf"),
    }
    page = await watcher.page()
    ids = (zelda.id, discord.guild.id, discord.channel.id, discord.thread.id, post.id)
    assert not [secret for secret in ("Zelda", "Game Night", TOKEN, *map(str, ids)) if secret in page]
    assert max(figures.values()) < min(ids) / 1000


async def test_an_acknowledgement_is_timed_from_the_making_of_its_interaction(discord, watcher):
    ann = discord.person("Ann")
    discord.env.backend.clock.now = lambda: discord_py.utils.utcnow() - timedelta(seconds=4)
    await ann.slash(discord.channel, "privacy")
    figures = await watcher.sees("acknowledge_seconds_count", 1)
    assert (figures["acknowledge_seconds_bucket 3.0"], figures["acknowledge_seconds_sum"] >= 4) == (0, True)


async def test_a_post_that_is_held_up_shows_in_the_outbox_until_it_is_sent(discord, watcher):
    with discord.stalling(POSTS) as held:
        await discord.person("Ann").slash(discord.channel, "play", game="starcastles", practice=True)
        await discord.until(lambda: held)
        figures = await watcher.figures()
        assert figures["outbox_depth"] >= 1
        assert figures["outbox_age_seconds"] > 0
    assert (await watcher.sees("outbox_depth", 0))["outbox_age_seconds"] == 0


@pytest.mark.parametrize(("status", "label"), [(403, "403"), (413, "4xx"), (503, "5xx"), (None, "none")])
async def test_a_refusal_is_counted_by_its_status(discord, watcher, monkeypatch, status, label):
    monkeypatch.setattr("bot.chat.interactions.request._is_lost_reply", lambda error: True)
    assert (await watcher.figures())[f"discord_refusals_total {label}"] == 0
    if status:
        discord.faults.refuse("PATCH /webhooks/*", status)
    else:
        discord.faults.reset("PATCH /webhooks/*")
    await discord.person("Ann").slash(discord.channel, "rules", game="starcastles")
    await watcher.sees(f"discord_refusals_total {label}", 1)


async def test_a_table_that_is_set_aside_is_counted(discord, watcher, location, logged_errors):
    ann = discord.person("Ann")
    await discord.practise(ann, "starcastles")
    assert (await watcher.sees("outbox_depth", 0))["tables_set_aside"] == 0
    await asyncio.to_thread(damage.run, location, "UPDATE tables SET body = '{'")
    await ann.slash(discord.thread, "board")
    await watcher.sees("tables_set_aside", 1)
    assert (await watcher.health())[0] == 200
    logged_errors.expect("set aside")


async def test_it_is_unhealthy_until_it_has_started(discord, location):
    with discord.stalling("GET /users/@me"):
        async with watched(discord, location) as watcher:
            assert await watcher.health() == (503, {"database": False, "shards": 0, "shards_connected": 0})


async def test_it_is_unhealthy_while_a_shard_is_off_the_gateway(discord, watcher, monkeypatch):
    assert await watcher.health() == (200, {"database": True, "shards": 2, "shards_connected": 2})
    monkeypatch.setattr(gateway, "reconnect_delay", lambda failures: 60)
    await discord.gateway.drop(shard=1)
    await watcher.sees("shards_connected", 1)
    assert await watcher.health() == (503, {"database": True, "shards": 2, "shards_connected": 1})


async def test_a_database_that_hangs_does_not_hang_the_check(watcher, monkeypatch):
    monkeypatch.setattr(monitoring, "DATABASE_PATIENCE", 0.01)
    monkeypatch.setattr(Manager, "health", lambda self: asyncio.Event().wait())
    assert await watcher.health() == (503, {"database": False, "shards": 2, "shards_connected": 2})


async def test_while_postgresql_is_down_its_figures_are_unknown(discord, postgres, postgres_url):
    async with watched(discord, Address(postgres_url)) as watcher:
        await watcher.sees("shards_connected", 2)
        await asyncio.to_thread(postgres.stop)
        assert math.isnan((await watcher.sees("database_up", 0))["outbox_depth"])
        assert (await watcher.health())[0] == 503
        await asyncio.to_thread(postgres.start)
        await watcher.sees("database_up", 1)
        assert (await watcher.health())[0] == 200
