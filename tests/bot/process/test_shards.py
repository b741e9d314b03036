"""Two real bots on one PostgreSQL, each with half of the shards."""

import asyncio
from itertools import pairwise

import pytest

from bot.chat.transport.permissions import NEEDED
from bot.model.location import Address
from bot.store import servers
from bot.store.opening import open_database
from bot.store.postgres import locks
from bot.store.postgres.connection import connected
from tests.bot.club import answer, words
from tests.support.loopback import Loopback

SYNC = "PUT /applications/*/commands"


@pytest.fixture
async def discord(tmp_path, postgres_url):
    async with Loopback(tmp_path, permissions=NEEDED, database=postgres_url, shards=2) as discord:
        discord.max_concurrency = 2
        discord.far, discord.far_channel = discord.add_guild("Far Away", shard=1)
        yield discord


async def start_both(discord):
    return await asyncio.gather(discord.start_bot(shards="0/2"), discord.start_bot(shards="1/2"))


async def practise_far_away(discord):
    """Ann, and the thread of her game on the second shard."""
    ann, channel = discord.person("Ann", guild=discord.far), discord.far_channel
    await ann.slash(channel, "play", game="starcastles", practice=True)
    await discord.until(lambda: channel.threads and discord.posts(channel.threads[0]))
    return ann, channel.threads[0]


def stored(postgres, query):
    return postgres.run(query, database="threadtop")


async def test_what_is_done_through_one_is_followed_up_by_the_other(discord, postgres):
    near, far = await start_both(discord)
    assert len(discord.requests(SYNC)) == 1
    ann, thread = await practise_far_away(discord)

    # A DM reaches the first bot. The computer's reply, and the post of both moves, are the second's.
    inbox = (await ann.user.slash("games")).response
    assert "Far Away" in words(inbox)
    await ann.user.click(inbox, label="Next game")
    while len(stored(postgres, "SELECT 1 FROM log")) == 1:
        items = [item for row in inbox.components for item in row["components"] if not item.get("disabled")]
        choice = next((item for item in items if item.get("label") == "Confirm"), items[0])
        values = [option["value"] for option in choice.get("options", ())]
        await discord.press(ann.user, inbox, choice["custom_id"], values[:1] or None)
    await discord.until(lambda: len(discord.posts(thread)) == 2)
    assert stored(postgres, "SELECT max(number) FROM log") == ["2"]
    assert postgres.password not in near.output + far.output


async def test_a_server_that_a_bot_cannot_see_has_removed_it_only_if_it_is_on_its_own_shard(
    discord, postgres
):
    on_ours, on_theirs = 2 << 22, 1 << 22
    address, application = Address(discord.database_setting), discord.env.backend.application_id
    async with open_database(address, application) as database, database.writing() as sql:
        for server in (on_theirs, on_ours):
            await servers.add(sql, server)
    bot = await discord.start_bot(shards="0/2")
    removed = "SELECT id FROM servers WHERE removed_at IS NOT NULL OR absent_since IS NOT NULL"
    while not await asyncio.to_thread(stored, postgres, removed):  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    await bot.terminate()
    assert stored(postgres, removed) == [str(on_ours)]


async def test_logins_in_one_lane_are_spaced_out_whoever_makes_them(discord):
    discord.max_concurrency = 1
    await start_both(discord)
    assert all(later.at - earlier.at > 4 for earlier, later in pairwise(discord.gateway.logins))


async def test_a_shard_is_refused_to_a_second_bot_until_the_first_dies(discord):
    first = await discord.start_bot(shards="1/2")
    second = await discord.launch("run", "--shards", "0-1/2")
    assert await second.wait() == 1
    assert "already running shard 1 of 2" in second.output
    assert "Traceback" not in second.output
    await first.kill()
    await discord.start_bot(shards="1/2")


async def test_a_restart_of_the_database_refuses_moves_clearly_and_loses_none(discord, postgres):
    bot = await discord.start_bot(shards="1/2")
    ann, thread = await practise_far_away(discord)
    await asyncio.to_thread(postgres.stop)
    assert "your game is safe" in answer(await ann.slash(thread, "move", move="spire b1 c3"))
    await asyncio.to_thread(postgres.start)
    await bot.printed("Connected to postgresql://127.0.0.1:[0-9]+/threadtop again")
    assert "c3" in answer(await ann.slash(thread, "move", move="spire b1 c3"))
    await discord.until(lambda: len(discord.posts(thread)) == 2)
    assert await bot.terminate() == 0
    assert postgres.password not in bot.output
    assert "Traceback" not in bot.output


async def test_a_bot_whose_shard_was_taken_while_it_was_cut_off_stops(discord, postgres_url):
    bot = await discord.start_bot(shards="1/2")
    async with connected(Address(postgres_url)) as usurper:
        await usurper.run_script(
            f"""SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' AND granted;
                SELECT pg_advisory_lock({locks._SHARD}, 1)"""
        )
        assert await bot.wait() == 1
    assert "already running shard 1 of 2" in bot.output
    assert "Traceback" not in bot.output
