"""Every game from /play to its winner, side by side in a real process, while much goes wrong."""

import asyncio
import sys
from itertools import cycle

from discord import Permissions

from bot.chat.transport.permissions import NEEDED
from bot.chat.transport.press_limit import PRESSES_A_SECOND
from games import CATALOG
from games.computer.selfplay import play_out
from tests.bot import damage
from tests.support.loopback import Loopback
from tests.support.process import CHECKOUT

SEED = b"%032d" % 10
"""Its games are short."""
SEEDED_THREADTOP = (
    sys.executable,
    "-c",
    "from bot.cli.main import main; from bot.tables.actions import lobby; "
    f"lobby._new_seed = lambda: {SEED}; main()",
)
REFUSALS = ((503, 0), (400, 20009), (429, 0), (403, 40004), (400, 40006), (403, 40333))
MOVES_BEFORE_A_REFUSAL = (0, 12)


async def start(discord, game, people):
    """Returns the game's thread, once the first post is in it."""
    host, guest = people
    lobby = (await host.slash(discord.channel, "play", game=game)).response
    await guest.click(lobby, label="Join")
    await host.click(lobby, label="Start")
    [thread] = await discord.until(
        lambda: [one for one in discord.channel.threads if one.id == lobby.id and discord.posts(one)]
    )
    return thread


async def play(discord, game, people, thread, refusals):
    rules = CATALOG[game]
    played = play_out(rules, ["easy", "random"], {}, SEED)
    [opener] = discord.pinged(discord.posts(thread)[0])
    first_seat = played.record.steps[0].seat
    seats = people if people[first_seat].name == opener else people[::-1]
    for number, step in enumerate(played.record.steps):
        if number in MOVES_BEFORE_A_REFUSAL:
            discord.faults.refuse(f"POST /channels/{thread.id}/messages", *next(refusals))
        pace = asyncio.sleep(1 / PRESSES_A_SECOND)
        await asyncio.gather(seats[step.seat].slash(thread, "move", move=" ".join(step.move)), pace)

    [ending] = await discord.until(lambda: [post for post in discord.posts(thread) if "🏆" in post.content])
    winner = seats[list(rules.ranks(played.states[-1])).index(1)]
    assert winner.name in ending.content.splitlines()[0]
    assert SEED.hex() in ending.content


async def flap(discord, *outages):
    for troubles in outages:
        await asyncio.sleep(0.3)
        discord.gateway.troubles += troubles
        await discord.gateway.drop()
        await discord.until(lambda: discord.gateway.connected)


async def test_every_game_is_played_out_through_a_rough_day_and_the_live_check_passes(
    tmp_path, logged_errors
):
    async with Loopback(tmp_path, permissions=NEEDED | Permissions(create_private_threads=True)) as discord:
        bot = await discord.start_bot(program=SEEDED_THREADTOP, PYTHONPATH=str(CHECKOUT))
        pairs = {game: discord.people(f"Ann{number}", f"Bo{number}") for number, game in enumerate(CATALOG)}
        # One of the players also sits at the table that becomes unreadable.
        spoiled = await start(discord, "starcastles", pairs["starcastles"])
        threads = {game: await start(discord, game, people) for game, people in pairs.items()}
        spoil = "UPDATE tables SET body = '{' WHERE thread_id = ? RETURNING id"
        [(table_id,)] = damage.run(tmp_path / "threadtop.db", spoil, spoiled.id)

        refusals = cycle(REFUSALS)
        games = [play(discord, game, pairs[game], threads[game], refusals) for game in CATALOG]
        await asyncio.gather(flap(discord, ["503", "no hello"], [4000]), *games)
        assert (await pairs["starcastles"][0].slash(discord.channel, "games")).acknowledged
        assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 2)
        assert "off the gateway (it answered with status 503)" in bot.output
        assert all(f"error code: {code})" in bot.output for _, code in REFUSALS)

        discord.owned_by(discord.person("Operator"))
        doctor = await discord.launch("doctor", "--live", str(discord.channel.id))
        assert await doctor.wait() == 0, doctor.output
        before, live = doctor.output.split("  live  ")
        assert table_id in before
        assert all(line.startswith("OK") for line in live.splitlines()[1:]), doctor.output
        assert "tidying" in live
        assert await bot.terminate() == 0
        [error] = bot.errors
        assert f"Table {table_id} is set aside" in error
    logged_errors.expect(table_id)
