"""A week of twelve two-player games in three servers, played by the panel alone on the virtual clock.

Ann plays each game against one rival in each server. Everyone visits twice a day, with Confirm off: `/games`,
then Next game until nothing waits, planning as far as the panel allows after each turn. The easy computer
chooses their moves. Nothing is timed, so no picture is drawn.
"""

import asyncio
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import AsyncMock, patch

import click

from benchmarks.rig.report import Figure, at_most, report
from bot.chat.messages.ids import Action, Press, decode
from bot.tables import plans
from bot.tables.game import Game
from bot.workers.drawing import Drawing
from games import CATALOG, Chance
from games.computer.easy import choose_easy
from games.core.types import View
from render import Picture
from tests.bot.club import Club, controls, labels

_TARGETS = {"starcastles": 3.5, "dungeon": 3.0, "tristar": 4.5, "allstars": 5.2}
_FINISHED_PERCENT = 80
_RIVALS = ("Bo", "Cy", "Dee")
_VISITS = 14
_HOURS_BETWEEN_SIDES = 6

Counts = defaultdict[str, Counter[str]]
"""For each game, its interactions, turns, pings, tables and finished tables."""


class Week:
    def __init__(self, club: Any, seed: int, counts: Counts) -> None:
        self._club = club
        self._mind = Chance(b"week %d" % seed)
        self._counts = counts

    async def play(self, games: Sequence[str]) -> None:
        club = self._club
        homes = [(club.guild, club.channel), club.add_guild("Chess Club"), club.add_guild("Family")]
        sides = [[(club.person("Ann"), club.channel)], []]
        for name, (guild, channel) in zip(_RIVALS, homes, strict=True):
            ann, rival = club.person("Ann", guild=guild), club.person(name, guild=guild)
            sides[1].append((rival, channel))
            for person in (ann, rival):
                await person.slash(channel, "settings", confirm=False)
            for game in games:
                lobby = await club.lobby(ann, game, channel)
                await rival.click(lobby, label="Join")
                if "Start" in labels(lobby):
                    await ann.click(lobby, label="Start")
        for side in sides * _VISITS:
            for person, channel in side:
                await self._visit(person, channel)
            await club.advance(_HOURS_BETWEEN_SIDES * 3600)
        for thread in (thread for _guild, channel in homes for thread in channel.threads):
            ended = await club.game(thread)
            self._counts[ended.table.game].update(
                tables=1,
                finished=ended.table.status == "finished",
                turns=ended.rules.turn(ended.state),
                pings=len(club.pings(thread)),
            )

    async def _visit(self, person: Any, channel: Any) -> None:
        """A visit's `/games` is charged to the first table that it opens, and is free if there is none."""
        panel, presses = (await person.slash(channel, "games")).response, 1
        while following := [press for press in _presses(panel) if press.action == Action.NEXT_GAME]:
            await self._club.press(person, panel, following[0].encode())
            game, presses = await self._table_on(panel), presses + 1
            while game.is_turn_of(person.id):
                presses += await self._choose(person, panel, game, game.view_for(person.id))
                game = await self._club.bot.manager.game(game.table.id)
            if "Plan" in labels(panel):
                await person.click(panel, label="Plan")
                presses += 1
            while _asking(panel):
                game = await self._table_on(panel)
                view = game.rules.view(plans.forecast(game, person.id).following, game.seat_of(person.id))
                presses += await self._choose(person, panel, game, view)
            self._counts[game.table.game]["interactions"] += presses
            presses = 0

    async def _choose(self, person: Any, panel: Any, game: Game, view: View) -> int:
        """Press through to one move, and return the interactions that it took."""
        move, question, presses = choose_easy(game.rules, view, self._mind), _asking(panel), 0
        while _asking(panel) == question:
            await self._club.step_towards(person, panel, move)
            presses += 1
        return presses

    async def _table_on(self, panel: Any) -> Game:
        game: Game = await self._club.bot.manager.game(_presses(panel)[0].table)
        return game


def _presses(panel: Any) -> list[Press]:
    """Not the greyed-out button that stands where a second tap would land, which is of the last table."""
    live = [item for item in controls(panel) if not item.get("disabled")]
    return [press for item in live if (press := decode(item.get("custom_id", "")))]


def _asking(panel: Any) -> set[int]:
    """The version or stamp at which the panel asks for a move; empty if it does not."""
    return {press.version for press in _presses(panel) if press.action in (Action.CHOOSE, Action.CONFIRM)}


async def play_week(seed: int, games: Sequence[str], counts: Counts) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Drawing, "picture", AsyncMock(return_value=Picture(b"", "", "", "A board."))),
        patch("secrets.token_bytes", random.Random(seed).randbytes),
    ):
        async with Club(Path(folder) / "threadtop.db") as club:
            await Week(club, seed, counts).play(games)
        club.search_threads.shutdown()


def _figures(game: str, count: Counter[str]) -> list[Figure]:
    title, turns, percent = CATALOG[game].title, count["turns"], 100 * count["finished"] / count["tables"]
    target = f"at least {_FINISHED_PERCENT}%" if game == "starcastles" else ""
    finished = f"{count['finished']} of {count['tables']}"
    return [
        at_most(f"{title}: interactions a turn", count["interactions"] / turns, _TARGETS[game]),
        Figure(f"{title}: pings a turn", f"{count['pings'] / turns:.2f} in {turns} turns"),
        Figure(f"{title}: finished", finished, target, percent >= _FINISHED_PERCENT),
    ]


@click.command(help=__doc__)
@click.option("--seeds", default=20, type=click.IntRange(1), help="How many weeks to play.")
@click.option("--game", "games", multiple=True, default=list(_TARGETS), type=click.Choice(list(_TARGETS)))
def main(seeds: int, games: Sequence[str]) -> None:
    counts: Counts = defaultdict(Counter)
    for seed in range(seeds):
        asyncio.run(play_week(seed, games, counts))
        figures = [each for game in games for each in _figures(game, counts[game])]
        report(f"A week: the totals after {seed + 1} of {seeds} seeds", figures)


if __name__ == "__main__":
    main()
