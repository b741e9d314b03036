"""The CPU that a typed turn costs the bot and its workers, against a bare bot.

Move by move, three take turns: our bot; a bare discord.py bot, which sends a ready-made picture of the size
that ours just sent; and this process, which draws that same picture. A move in mid-turn is answered with a
picture, and the last move of a turn is answered and then posted with one.
"""

import asyncio
import sys
from dataclasses import dataclass
from functools import partial
from typing import Any

import click

from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.scripted_tables import ScriptedTable, running, set_up
from benchmarks.rig.usage import cpu_used
from benchmarks.timing import cpu_seconds, print_table, verdict
from bot.tables.game import Game
from bot.words.names import seat_names
from games import CATALOG
from games.catalog import OURS
from games.core.walk import walk
from render.pictures import picture_without_twin
from tests.support.process import CHECKOUT

_OF_THE_LEAST = 1.5
_TURNS_A_TABLE = 8
_WARM_UP_TURNS = 2
_BARE_BOT = (sys.executable, "-m", "benchmarks.rig.bare_bot")


@dataclass
class Costs:
    """Totals over some turns. Times are CPU seconds."""

    moves: int = 0
    ours: float = 0.0
    bare: float = 0.0
    drawing: float = 0.0


class Bare:
    def __init__(self, simulator: MeteredDiscord, process: Any) -> None:
        self.bot = process
        self._simulator = simulator
        self._person = simulator.person("Ann")
        self._thread = simulator.open_thread(self._person)

    async def move(self, size: int, ends_turn: bool) -> None:
        simulator, thread = self._simulator, self._thread
        posts = simulator.posts_in[thread.id] + ends_turn
        await self._person.slash(thread, "move", size=size, ends_turn=ends_turn)
        await simulator.posted(thread, posts)


def _draw(game: Game, ends_turn: bool) -> None:
    """The post's board, or the panel's picture."""
    rules, names = game.rules, seat_names(game)
    view = rules.view(game.state, None if ends_turn else game.to_act)
    prompt = None if ends_turn else walk(rules, view, (), names).prompt
    picture_without_twin(rules.id, view, names, None, prompt)


async def _measure(tables: list[ScriptedTable], turns: int, bot: Any, bare: Bare) -> Costs:
    """That many turns at each table."""
    simulator, costs = tables[0].simulator, Costs(ours=-cpu_used(bot), bare=-cpu_used(bare.bot))
    for table in tables * turns:
        ends_turn = False
        while not ends_turn:
            ends_turn = await table.move()
            size = next(sent.upload_size for sent in reversed(simulator.arrivals) if sent.upload_size)
            await bare.move(size, ends_turn)
            costs.drawing += cpu_seconds(partial(_draw, await table.look(), ends_turn))
            costs.moves += 1
    await simulator.until_done()
    costs.ours += cpu_used(bot)
    costs.bare += cpu_used(bare.bot)
    return costs


async def _compare(count: int) -> dict[str, Costs]:
    found = {}
    async with open_simulator() as simulator, open_simulator() as other:
        tables = await set_up(simulator, count * len(OURS), _WARM_UP_TURNS + _TURNS_A_TABLE)
        bare = Bare(other, await other.start_bot(program=_BARE_BOT, PYTHONPATH=str(CHECKOUT)))
        async with running(simulator, tables) as bot:
            for game in OURS:
                rules = CATALOG[game]
                its_tables = [table for table in tables if table.game == game]
                await _measure(its_tables, _WARM_UP_TURNS, bot, bare)
                found[rules.title] = await _measure(its_tables, _TURNS_A_TABLE, bot, bare)
    return found


def _row(title: str, costs: Costs, turns: int) -> list[str]:
    times = (f"{1000 * seconds / turns:.1f} ms" for seconds in (costs.ours, costs.bare, costs.drawing))
    ratio = costs.ours / (costs.bare + costs.drawing)
    return [title, f"{costs.moves / turns:.1f}", *times, f"{ratio:.2f} {verdict(ratio <= _OF_THE_LEAST)}"]


@click.command(help=__doc__)
@click.option(
    "--tables", default=24, show_default=True, help=f"Of each game, for {_TURNS_A_TABLE} turns each."
)
def main(tables: int) -> None:
    turns = tables * _TURNS_A_TABLE
    print_table(
        f"CPU for a typed turn, the mean of {turns} in each game",
        ("Game", "Moves a turn", "Threadtop", "Bare bot", "Drawing", f"At most {_OF_THE_LEAST}"),
        [_row(title, costs, turns) for title, costs in asyncio.run(_compare(tables)).items()],
    )


if __name__ == "__main__":
    main()
