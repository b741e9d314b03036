"""If the strict layer let these through, the bot's tests would pass without showing anything."""

import io

import discord
import pytest

from tests.support.strict import LARGEST_FILE, NONCE_WINDOW
from tests.support.world import World


@pytest.fixture
async def world():
    async with World(lambda idle: discord.Client(intents=discord.Intents(guilds=True))) as started:
        yield started


@pytest.fixture
def thread(world):
    return world.bot.get_channel(world.open_thread(world.person("Ann")).id)


def file(data=b"x", alt_text=None):
    return discord.File(io.BytesIO(data), "board.png", description=alt_text)


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_a_nonce_returns_the_first_message_until_it_is_forgotten(world, thread):
    first = await thread.send("Hello", nonce="n")
    assert await thread.send("Hello", nonce="n") == first
    await world.advance(NONCE_WINDOW)
    assert await thread.send("Hello", nonce="n") != first


async def test_an_archived_thread_refuses_edits_and_members_until_a_message_reopens_it(world, thread):
    message = await thread.send("Hello")
    world.archive(thread)
    assert await refusal(message.edit(content="Changed")) == 50083
    assert await refusal(thread.add_user(world.person("Bo"))) == 50083
    await thread.send("Wake up")
    await thread.add_user(world.person("Bo"))
    assert world.thread_members(thread) == ["Ann", "Bo"]


async def test_a_locked_thread_can_be_neither_written_to_nor_reopened(world, thread):
    world.lock(thread)
    assert await refusal(thread.send("Hello")) == 160005
    assert await refusal(thread.edit(archived=False)) == 160005


async def test_a_message_has_one_thread(world):
    message = await world.bot.get_channel(world.channel.id).send("Lobby")
    await message.create_thread(name="First")
    assert await refusal(message.create_thread(name="Second")) == 160004


async def test_files_and_history_need_their_permissions(world, thread):
    await thread.send(file=file())
    world.deny("attach_files", "read_message_history")
    assert await refusal(thread.send(file=file())) == 50013
    assert [message async for message in thread.history()] == []


async def test_history_after_a_message_starts_with_the_next(thread):
    first, second, _ = [await thread.send(text) for text in "abc"]
    assert [message async for message in thread.history(after=first, limit=1)] == [second]


async def test_sizes_are_enforced(thread):
    assert await refusal(thread.send(file=file(bytes(LARGEST_FILE + 1)))) == 40005
    assert await refusal(thread.send(file=file(alt_text="x" * 1025))) == 50035
    assert await refusal(thread.send("Hello", nonce="x" * 26)) == 50035


async def test_direct_messages_reach_neither_closed_doors_nor_those_who_left(world):
    ann, bo = world.people("Ann", "Bo")
    world.close_dms(ann)
    world.leave(bo)
    assert await refusal((await world.bot.create_dm(ann)).send("Your turn")) == 50007
    assert await refusal((await world.bot.create_dm(bo)).send("Your turn")) == 50278


async def test_neither_an_edit_nor_a_silent_message_pings(world, thread):
    mention = world.person("Ann").mention
    assert world.pinged(await thread.send(mention)) == ["Ann"]
    assert world.pinged(await thread.send(mention, silent=True)) == []
    assert world.pinged(await (await thread.send("Hello")).edit(content=mention)) == []


async def test_a_private_thread_is_shut_until_the_bot_is_mentioned(world):
    world.deny("manage_threads")
    private = world.open_thread(world.person("Ann"), private=True)
    thread = world.bot.get_partial_messageable(private.id)
    assert await refusal(world.bot.fetch_channel(thread.id)) == 50001
    assert await refusal(thread.send("Hello")) == 50001
    world.mention_bot(private)
    assert world.notified(await thread.send("Hello")) == ["Ann"]
    assert world.notified(await thread.send("Hush", silent=True)) == []


async def test_only_unarchiving_needs_send_messages(world, thread):
    world.deny("send_messages")
    await thread.send("Hello")
    world.archive(thread)
    assert await refusal(thread.send("Wake up")) == 50013
