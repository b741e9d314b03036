"""The gateway's troubles and a refused list of commands, met by the bot in this process over loopback."""

import asyncio
import logging
from contextlib import asynccontextmanager
from itertools import pairwise

import discord as discord_py
import pytest

from bot.chat import command_sync
from bot.chat.startup import Access, DiscordError, serve
from bot.chat.transport import gateway, logins
from bot.chat.transport.permissions import NEEDED
from tests.bot.club import DRAWING_THREADS
from tests.support.loopback import DEFERRALS, TOKEN, Loopback
from tests.support.traffic import Refusal, Request

SYNC = "PUT /applications/*/commands"
SPEED = 50


@pytest.fixture
async def discord(tmp_path, monkeypatch, caplog):
    reconnect_delay = gateway.reconnect_delay
    monkeypatch.setattr(gateway, "reconnect_delay", lambda failures: reconnect_delay(failures) / SPEED)
    monkeypatch.setattr(logins, "SECONDS_BETWEEN_LOGINS", 0.01)
    caplog.set_level(logging.INFO, "bot")
    async with Loopback(tmp_path, permissions=NEEDED, patience=20) as loopback:
        monkeypatch.setattr(discord_py.http.Route, "BASE", loopback.api_url)
        yield loopback


def run_bot(discord, stop, **options):
    access = Access(TOKEN, discord.api_url, discord.gateway_url)
    return asyncio.create_task(serve(access, discord.folder / "threadtop.db", stop, print, **options))


@asynccontextmanager
async def running(discord, **options):
    stop = asyncio.Event()
    bot = run_bot(discord, stop, guild_ready_timeout=0.01, **options)
    try:
        await discord.until(lambda: discord.gateway.connected)
        yield bot
    finally:
        stop.set()
        await bot


async def ask(discord, command, **options):
    asked = await discord.person("Ann").slash(discord.channel, command, **options)
    return await discord.until(lambda: asked.acknowledged and asked.response.content and asked.response)


@pytest.mark.parametrize(
    ("troubles", "identifies", "logged"),
    [
        (["503", "no hello"], 1, "status 503"),
        (["503", "503", "503", "no hello", "no hello"], 2, "status 503"),
        ([4000, 4000], 1, "was closed"),
        ([4000, 1000, 4000, 4008], 2, "was closed"),
        ([4009], 2, "was closed"),
        (["invalid session"] * 4, 2, "ended the session"),
    ],
)
async def test_it_comes_back_with_back_off_and_logs_each_try(discord, caplog, troubles, identifies, logged):
    async with running(discord):
        await ask(discord, "privacy")
        discord.gateway.troubles += troubles
        await discord.gateway.drop()
        await discord.until(lambda: discord.gateway.connected)
        assert await ask(discord, "privacy")
    _, *tries = discord.gateway.connections
    assert (len(tries), discord.gateway.identifies) == (len(troubles) + 1, identifies)
    assert all(b - a >= 0.7 * 2**n / SPEED for n, (a, b) in enumerate(pairwise(tries)))
    warnings = [r.message for r in caplog.records if r.levelname == "WARNING" and r.name == gateway.__name__]
    assert len(warnings) == len(troubles)
    assert logged in warnings[0]
    assert "back on the gateway" in caplog.text


async def test_a_frame_that_makes_no_sense_costs_only_the_connection(discord, logged_errors):
    async with running(discord):
        discord.gateway.troubles.append("garbage")
        await discord.gateway.drop()
        await discord.until(lambda: discord.gateway.connected)
        assert await ask(discord, "privacy")
    logged_errors.expect("off the gateway")


async def test_a_flapping_gateway_is_tried_again_after_a_short_wait_each_time(discord, monkeypatch):
    asked = []
    monkeypatch.setattr(gateway, "reconnect_delay", lambda failures: asked.append(failures) or 0)
    async with running(discord):
        for _ in range(4):
            await discord.gateway.drop()
            await ask(discord, "privacy")
    assert asked == [0, 1, 1, 1]


async def test_a_steady_connection_ends_the_back_off(discord, monkeypatch, caplog):
    monkeypatch.setattr(gateway, "STEADY_SECONDS", 0)
    async with running(discord):
        for _ in range(3):
            await discord.gateway.drop()
            await discord.until(lambda: discord.gateway.connected)
    assert [r.levelname for r in caplog.records if "off the gateway" in r.message] == ["INFO"] * 3


@pytest.mark.parametrize(
    ("troubles", "line"),
    [(["503"] * gateway.FIRST_TRIES, "Check DISCORD_GATEWAY_URL"), ([4013], "code 4013")],
)
async def test_what_no_retry_can_mend_is_one_line(discord, troubles, line):
    discord.gateway.troubles += troubles
    with pytest.raises(DiscordError, match=line):
        await run_bot(discord, asyncio.Event())


async def test_each_shard_logs_in(discord):
    async with running(discord, shard_count=2):
        await discord.until(lambda: discord.gateway.identifies == 2)
    assert len(discord.gateway.connections) == 2


def test_the_wait_stops_growing():
    assert gateway.reconnect_delay(5000) <= gateway.LONGEST_WAIT


async def test_a_single_process_waits_for_the_reserve_of_logins(discord):
    discord.logins_left, stop = 1, asyncio.Event()
    asked, details = [], discord._gateway_details
    discord._gateway_details = lambda: asked.append(True) or details()
    bot = run_bot(discord, stop, guild_ready_timeout=0.01)
    await discord.until(lambda: len(asked) > 3)
    assert not discord.gateway.connections
    discord.logins_left = 1000
    await discord.until(lambda: discord.gateway.connected)
    stop.set()
    await bot


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [(400, 50240, "Activities"), (400, 30034, "tomorrow"), (400, 50035, "Update"), (503, 0, "doctor")],
)
async def test_refused_commands_leave_it_serving_and_are_sent_again_at_the_next_start(
    discord, caplog, status, code, advice
):
    async with running(discord):
        pass
    discord.faults.refuse(SYNC, status, code)
    async with running(discord, always_sync=True):
        assert await ask(discord, "privacy")
    assert advice in caplog.text
    for _ in range(2):
        async with running(discord):
            assert len(discord.requests(SYNC)) == 3


async def test_a_first_start_outlives_a_broken_or_stalled_sync(discord, caplog, monkeypatch):
    discord.faults.reset(SYNC, times=None)
    async with running(discord):
        assert "did not take" in caplog.text
    discord.faults.clear()
    monkeypatch.setattr(command_sync, "PATIENCE_SECONDS", 0.05)
    with discord.stalling(SYNC):
        async with running(discord):
            assert "slow to take" in caplog.text


async def test_an_entry_point_command_is_kept_beside_ours(discord, monkeypatch, caplog):
    launch = {"name": "launch", "description": "Launch an activity", "type": command_sync.ENTRY_POINT}
    answer = discord.answer

    def with_activities(request: Request):
        if request.matches("GET /applications/*/commands"):
            return [launch]
        if request.matches(SYNC) and launch not in request.body:
            raise Refusal(400, 50240, "You cannot remove this app's Entry Point command")
        return answer(request)

    monkeypatch.setattr(discord, "answer", with_activities)
    async with running(discord):
        assert await ask(discord, "privacy")
    assert "did not take" not in caplog.text


@pytest.mark.parametrize("address", [None, "https://example.org/privacy/"])
async def test_privacy_links_to_the_operator_s_policy_if_there_is_one(discord, address):
    async with running(discord, privacy_url=address):
        answer = await ask(discord, "privacy")
    [row] = answer.components
    assert [button["url"] for button in row["components"] if "url" in button] == [address] * bool(address)


async def test_the_bot_times_its_own_uploads_and_then_answers_with_a_picture_at_once(discord, monkeypatch):
    # However busy the machine is, nothing here counts as slow.
    for limit in ("transport.uplink._QUICK", "interactions.reply._PATIENCE", "interactions.reply._OLD"):
        monkeypatch.setattr(f"bot.chat.{limit}", 60)
    async with running(discord, drawing_threads=DRAWING_THREADS):
        for game in ("starcastles", "dungeon"):
            await ask(discord, "rules", game=game)
            await ask(discord, "privacy")
    assert [len(each.uploads) for each in discord.requests("POST /interactions/*")] == [0, 0, 1, 0]


async def test_a_first_response_whose_upload_drags_gives_way_to_a_deferral(discord, monkeypatch):
    monkeypatch.setattr("bot.chat.transport.uplink.Uplink.is_quick_for", lambda uplink, size: True)
    for limit, seconds in (("_PATIENCE", 60), ("_OLD", 60), ("_LONGEST_UPLOAD", 0.2)):
        monkeypatch.setattr(f"bot.chat.interactions.reply.{limit}", seconds)
    async with running(discord, drawing_threads=DRAWING_THREADS):
        discord.network.uplink = 64_000
        asking = asyncio.create_task(ask(discord, "rules", game="starcastles"))
        [first] = await discord.until(lambda: discord.requests("POST /interactions/*"))
        discord.network.uplink = None
        answer = await asking
    assert first.body["type"] in DEFERRALS
    assert answer.ephemeral
    assert len(answer.attachments) == 1
