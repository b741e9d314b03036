"""The bot as people run it: `threadtop run` in a process of its own, against Discord on loopback."""

import asyncio
import socket

import aiohttp
import pytest

from bot.chat.transport.permissions import NEEDED
from bot.chat.transport.press_limit import PRESSES_A_SECOND
from games import CATALOG
from games.computer.selfplay import play_out
from tests.support.loopback import TOKEN, Loopback
from tests.support.postgres import free_port

POSTS = "POST /channels/*/messages"


@pytest.fixture
async def discord(tmp_path):
    async with Loopback(tmp_path, permissions=NEEDED) as loopback:
        yield loopback


async def post_number(discord, number):
    await discord.until(lambda: discord.channel.threads and len(discord.posts(discord.thread)) > number)
    return discord.posts(discord.thread)[number]


async def start_for_two(discord):
    """Start StarCastles, and return its players in the order of their seats."""
    ann, bo = discord.people("Ann", "Bo")
    lobby = (await ann.slash(discord.channel, "play", game="starcastles")).response
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    return (ann, bo) if discord.pinged(await post_number(discord, 0)) == ["Ann"] else (bo, ann)


async def make_any_move(discord, player):
    suggestions = await player.autocomplete(discord.thread, "move", "move", "")
    await player.slash(discord.thread, "move", move=suggestions[0]["value"])


async def refusal(process):
    """The one line with which the bot gave up."""
    assert await process.wait() == 1
    [line] = process.output.splitlines()
    assert TOKEN not in line
    return line


async def test_two_people_play_a_whole_game_across_a_kill(discord):
    rules = CATALOG["starcastles"]
    game = play_out(rules, ["easy", "random"], {}, b"b")
    bot = await discord.start_bot()
    players = await start_for_two(discord)
    for number, step in enumerate(game.record.steps, start=1):
        pace = asyncio.sleep(1 / PRESSES_A_SECOND / 1.5)
        await asyncio.gather(players[step.seat].slash(discord.thread, "move", move=" ".join(step.move)), pace)
        if number == 10:
            await bot.kill()
            discord.forget_nonces()
            bot = await discord.start_bot()
        post = await post_number(discord, number)
        assert post.attachments[0].description
        if (seat := rules.to_act(game.states[number])) is not None:
            assert discord.pinged(post) == [players[seat].name]

    winner = players[list(rules.ranks(game.states[-1])).index(1)]
    assert await bot.terminate() == 0
    assert len(discord.posts(discord.thread)) == len(game.states)
    first_line = post.content.splitlines()[0]
    assert winner.name in first_line
    assert "win" in first_line
    assert len(discord.requests("PUT /applications/*/commands")) == 1


async def test_it_prints_the_invite_link_and_the_computer_replies_and_no_token_is_logged(discord):
    bot = await discord.start_bot()
    await bot.printed(rf"https://discord\.com/oauth2/authorize\S+permissions={NEEDED.value}\s")
    ann = discord.person("Ann")
    discord.faults.refuse(POSTS, 429)
    await discord.practise(ann, "starcastles")
    discord.faults.lose_reply(POSTS)
    await make_any_move(discord, ann)
    await discord.until(
        lambda: [discord.pinged(post) for post in discord.posts(discord.thread)].count(["Ann"]) == 2
    )
    assert await bot.terminate() == 0
    assert TOKEN not in bot.output
    assert "Traceback" not in bot.output


async def test_sigterm_lets_a_move_in_flight_be_answered_and_posted(discord):
    bot = await discord.start_bot()
    first, _ = await start_for_two(discord)
    [suggestion, *_] = await first.autocomplete(discord.thread, "move", "move", "")
    discord.log.clear()
    discord.network.round_trip = 0.4
    moving = asyncio.create_task(first.slash(discord.thread, "move", move=suggestion["value"]))
    await discord.until(lambda: discord.requests("POST /interactions/*"))
    assert await bot.terminate() == 0
    assert (await moving).response.content
    assert len(discord.posts(discord.thread)) == 2
    assert "Still busy" not in bot.output


async def test_a_dropped_gateway_is_resumed_through_the_proxy(discord):
    discord.resume_url = f"{discord.gateway_url}/not-the-proxy"
    await discord.start_bot()
    ann = discord.person("Ann")
    await ann.slash(discord.channel, "help")
    await discord.gateway.drop()
    assert (await ann.slash(discord.channel, "help")).acknowledged
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_a_second_bot_on_the_same_file_is_refused_and_the_first_goes_on(discord):
    await discord.start_bot()
    assert "already running" in await refusal(await discord.launch("run"))
    assert (await discord.person("Ann").slash(discord.channel, "help")).acknowledged


async def test_a_rejected_token_is_one_line(discord):
    discord.token = "another"
    assert "rejected the token" in await refusal(await discord.launch("run"))


async def test_a_token_reset_during_play_ends_the_bot_with_that_line(discord):
    bot = await discord.start_bot()
    discord.token = "another"
    await discord.gateway.drop()
    assert await bot.wait() == 1
    assert "rejected the token" in bot.output.splitlines()[-1]
    assert "Traceback" not in bot.output


async def test_unreachable_discord_is_one_line(discord):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        line = await refusal(await discord.launch("run", DISCORD_API_URL=f"http://{address}"))
    assert f"Cannot reach Discord at {address}" in line


async def test_metrics_are_served_only_when_asked_for_and_nothing_is_imported_otherwise(discord):
    port = free_port()
    for arguments in ([], ["--metrics", str(port)]):
        bot = await discord.start_bot(*arguments, PYTHONPROFILEIMPORTTIME="1")
        await discord.person("Ann").slash(discord.channel, "help")
        if arguments:
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
                assert (response.status, (await response.json())["shards_connected"]) == (200, 1)
        assert await bot.terminate() == 0
        assert ("prometheus_client" in bot.output) == ("aiohttp.web_app" in bot.output) == bool(arguments)


async def test_a_start_counts_the_games_and_a_moved_copy_is_no_restore(discord, tmp_path):
    bot = await discord.start_bot()
    await start_for_two(discord)
    assert await bot.terminate() == 0
    assert "a new, empty database" in bot.output
    for command in (["backup", "copy.db"], ["restore", "copy.db", "--yes"]):
        assert await (await discord.launch(*command)).wait() == 0
    bot = await discord.start_bot("--moved")
    assert await bot.terminate() == 0
    assert f"Database: {tmp_path / 'threadtop.db'}. Games: 1, of which 1 unfinished." in bot.output
    assert "restored" not in bot.output
    assert "a new, empty database" not in bot.output
