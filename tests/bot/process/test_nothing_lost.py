"""Each game from /play to its winner, through a kill and a restore, beside an installed game that hangs."""

import asyncio
import os

import pytest

from bot.chat.transport.press_limit import PRESSES_A_SECOND
from games import CATALOG
from games.catalog import OURS
from games.computer.selfplay import play_out
from tests.bot.club import answer, words
from tests.bot.process.test_rough_day import SEED, SEEDED_THREADTOP, start
from tests.support.loopback import Loopback
from tests.support.packages import Site
from tests.support.process import CHECKOUT

ENDLESS = """
def for_ever(*_):
    while True:
        pass
"""


class Pair:
    """Two people who play a known game. `made` counts the moves that the bot should have of it."""

    def __init__(self, discord, game):
        self.discord, self.rules = discord, CATALOG[game]
        self.people = discord.people(f"Ann of {game}", f"Bo of {game}")
        self.played = play_out(self.rules, ["easy", "random"], self.rules.recommended(2), SEED)
        self.steps, self.made = self.played.record.steps, 0

    async def sit_down(self):
        self.thread = await start(self.discord, self.rules.id, self.people)
        if self.discord.pinged(self.discord.posts(self.thread)[0]) != [self.people[self.steps[0].seat].name]:
            self.people = self.people[::-1]

    async def play_to(self, share):
        """A move is accepted only if the bot has every one before it, and none after."""
        for step in self.steps[self.made : round(share * len(self.steps))]:
            typed = self.people[step.seat].slash(self.thread, "move", move=" ".join(step.move))
            result, _ = await asyncio.gather(typed, asyncio.sleep(1 / PRESSES_A_SECOND))
            assert self.is_accepted(answer(result)), (self.rules.id, self.made, answer(result))
            self.made += 1

    @staticmethod
    def is_accepted(told):
        return "Played" in told or "\n> " in f"\n{told}"

    def posts_with(self, text):
        return [post for post in self.discord.posts(self.thread) if text in words(post)]

    async def see_the_winner(self):
        [ending] = await self.discord.until(lambda: self.posts_with("🏆"))
        winner = self.people[list(self.rules.ranks(self.played.states[-1])).index(1)]
        assert winner.name in ending.content.splitlines()[0]
        assert len(self.posts_with("restored from a backup")) == 1


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


async def test_every_game_is_won_through_a_kill_and_a_restore(tmp_path, database, logged_errors):
    site, copy = Site(tmp_path / "site"), tmp_path / "copy"
    site.install("pile", rules=f"{ENDLESS}\nLastStone.apply = for_ever")
    path = os.pathsep.join(map(str, (CHECKOUT, site.folder)))
    async with Loopback(tmp_path, database=database) as discord:
        pairs, (cy, di) = [Pair(discord, game) for game in OURS], discord.people("Cy", "Di")
        bots = []

        async def start_bot():
            bots.append(await discord.start_bot(program=SEEDED_THREADTOP, PYTHONPATH=path))

        async def run(*arguments):
            command = await discord.launch(*map(str, arguments), PYTHONPATH=path)
            assert await command.wait() == 0, command.output

        async def play_to(share):
            await asyncio.gather(*(pair.play_to(share) for pair in pairs))

        async def meet_the_hang():
            """Each start gives its table another try."""
            await bots[-1].printed("can be read again" if len(bots) > 1 else "")
            assert "set aside" in answer(await mover.slash(hanging, "move", move="take 1"))
            await bots[-1].printed("is set aside")

        await start_bot()
        hanging = await start(discord, "pile", (cy, di))
        mover = discord.person(*discord.pinged(discord.posts(hanging)[0]))
        for pair in pairs:
            await pair.sit_down()
        await asyncio.gather(play_to(0.3), meet_the_hang())
        await run("backup", copy)
        in_the_copy = [pair.made for pair in pairs]
        await play_to(0.4)

        await bots[-1].kill()
        await start_bot()
        await asyncio.gather(play_to(0.5), meet_the_hang())

        await bots[-1].kill()
        await run("restore", copy, "--yes")
        for pair, made in zip(pairs, in_the_copy, strict=True):
            pair.made = made
        await start_bot()
        await discord.until(lambda: all(pair.posts_with("restored from a backup") for pair in pairs))
        await asyncio.gather(play_to(1), meet_the_hang())
        for pair in pairs:
            await pair.see_the_winner()

        assert await bots[-1].terminate() == 0
        for bot in bots:
            [error] = bot.errors
            assert "is set aside, because its game, pile, hung in `play`" in error
    logged_errors.expect("hung in `play`")
