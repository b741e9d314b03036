"""Our bot beside that of another checkout, such as the last release's, at the same games and by turns.

CHECKOUT is a folder of this or an earlier commit, with its own `.venv` that has the `demo` extra. It sets up
the tables of both. With no PARTS, all are run.
"""

import asyncio
import compileall
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

import click

from benchmarks.latency import TABLES_FLAT_OUT, TURNS_FLAT_OUT, race
from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.scripted_tables import ScriptedTable, running, set_up
from benchmarks.rig.usage import cpu_used
from benchmarks.startup import GAMES_AT_A_START, UNTIL_IDLE, start
from benchmarks.timing import print_table, verdict
from bot.chat.messages.ids import Action
from games import CATALOG
from games.catalog import OURS
from tests.support.process import CHECKOUT

_TABLES_A_GAME = 10
_WARM_UP_TURNS = 2
_TURNS = 8
_ROUND_TRIP = 0.15
_FAST, _SLOW = 100e6, 256e3
_DEADLINE = 3
_SLOW_TAPS = 100
_ROUNDS = 3
_STARTS = 21

Step = Callable[[ScriptedTable], Awaitable[bool]]
Row = Sequence[str]


class Side(NamedTuple):
    simulator: MeteredDiscord
    tables: list[ScriptedTable]
    bot: Any


@asynccontextmanager
async def _both(other: Path, tables: int, turns: int, *, deadline: bool = False) -> AsyncIterator[list[Side]]:
    """The other's bot and then ours, running."""
    sides = []
    async with AsyncExitStack() as stack:
        for checkout in (other, CHECKOUT):
            simulator = await stack.enter_async_context(open_simulator(checkout, deadline=deadline))
            its = await set_up(simulator, tables, turns, by=other)
            sides.append(Side(simulator, its, await stack.enter_async_context(running(simulator, its))))
        yield sides


def _row(what: str, figures: Sequence[float], *, most: float = 0, least: float = 0) -> Row:
    theirs, ours = figures
    target = f"at most {most:g}" if most else f"at least {least:g}"
    is_met = ours <= most * theirs if most else ours >= least * theirs
    return what, f"{theirs:.4g}", f"{ours:.4g}", f"{ours / theirs:.2f}", target, verdict(is_met)


async def _take_turns(groups: Sequence[Sequence[ScriptedTable]], step: Step, turns: int) -> None:
    """One step at a time, round one group's tables and then the other's."""
    left = {table: turns for group in groups for table in group}
    while any(left.values()):
        for table in left:
            if left[table]:
                left[table] -= await step(table)


async def _cpu(other: Path) -> list[Row]:
    rows = []
    for way, step, most in (("Typed", ScriptedTable.move, 1.15), ("Panel", ScriptedTable.tap, 1)):
        async with _both(other, _TABLES_A_GAME * len(OURS), _WARM_UP_TURNS + _TURNS) as sides:
            for game in OURS:
                groups = [[table for table in side.tables if table.game == game] for side in sides]
                await _take_turns(groups, step, _WARM_UP_TURNS)
                before = [cpu_used(side.bot) for side in sides]
                await _take_turns(groups, step, _TURNS)
                used = [cpu_used(side.bot) - spent for side, spent in zip(sides, before, strict=True)]
                each = [1000 * seconds / _TABLES_A_GAME / _TURNS for seconds in used]
                rows.append(_row(f"{way} turn, {CATALOG[game].title}, ms of CPU", each, most=most))
    return rows


async def _taps(other: Path) -> list[Row]:
    """Of the taps in one turn at each table, those that are answered with a picture."""
    async with _both(other, 2 * len(OURS), _WARM_UP_TURNS + 2) as sides:
        waits: dict[MeteredDiscord, list[float]] = {side.simulator: [] for side in sides}

        async def timed(table: ScriptedTable) -> bool:
            ends_turn = await table.tap()
            if table.panel and table.panel.attachments:
                waits[table.simulator].append(1000 * (time.perf_counter() - table.pressed_at))
            return ends_turn

        groups = [side.tables for side in sides]
        await _take_turns(groups, ScriptedTable.tap, _WARM_UP_TURNS)
        for network in (side.simulator.network for side in sides):
            network.round_trip, network.uplink = _ROUND_TRIP, _FAST
        await _take_turns(groups, timed, 2)
    theirs, ours = map(median, waits.values())
    trips, what = ours / 1000 / _ROUND_TRIP, f"Tap to panel, median of {len(waits[sides[1].simulator])}, ms"
    return [
        (what, f"{theirs:.0f}", f"{ours:.0f}", f"{trips:.2f} trips", "at most 1.3", verdict(trips <= 1.3))
    ]


async def _count_late(side: Side, *, drops: bool) -> int:
    """Play is pressed twice a second, at one table after another, and each picture takes seconds."""
    simulator, taps = side.simulator, []
    simulator.network.round_trip, simulator.network.uplink = _ROUND_TRIP, _FAST if drops else _SLOW
    for table in side.tables[_SLOW_TAPS:]:
        await table.press(table.lines[0].user, Action.PLAY)
    simulator.network.uplink, before = _SLOW, simulator.acknowledged
    for table in side.tables[:_SLOW_TAPS]:
        taps.append(asyncio.create_task(table.press(table.lines[0].user, Action.PLAY)))
        await asyncio.sleep(0.5)
    await asyncio.sleep(_DEADLINE)
    late = _SLOW_TAPS - (simulator.acknowledged - before)
    simulator.network.uplink = None
    await side.bot.kill()
    # Meanwhile the requests that were on their way arrive.
    await asyncio.gather(*taps, asyncio.sleep(_DEADLINE))
    return late


async def _uplink(other: Path) -> list[Row]:
    rows: list[Row] = []
    for what, drops in (("on a slow uplink", False), ("when a fast one drops", True)):
        async with _both(other, _SLOW_TAPS + len(OURS), 1, deadline=True) as sides:
            theirs, ours = await asyncio.gather(*(_count_late(side, drops=drops) for side in sides))
        row = (
            f"Late taps of {_SLOW_TAPS}, {what}",
            str(theirs),
            str(ours),
            "",
            "no more",
            verdict(ours <= theirs),
        )
        rows.append(row)
    return rows


async def _saturation(other: Path) -> list[Row]:
    """Each round has tables of its own, since the shortest game would not last through all."""
    async with _both(other, _ROUNDS * TABLES_FLAT_OUT, TURNS_FLAT_OUT + 1) as sides:
        rounds = [
            [(await race(side.tables[first : first + TABLES_FLAT_OUT], side.bot)).turns for side in sides]
            for first in range(0, _ROUNDS * TABLES_FLAT_OUT, TABLES_FLAT_OUT)
        ]
    return [
        _row(
            "Typed turns a second, flat out", [fmean(each) for each in zip(*rounds, strict=True)], least=0.85
        )
    ]


async def _start(other: Path) -> list[Row]:
    async with open_simulator(other) as one, open_simulator() as two:
        for simulator in (one, two):
            async with running(simulator, await set_up(simulator, GAMES_AT_A_START, turns=1, by=other)):
                await asyncio.sleep(UNTIL_IDLE)
        starts = [[await start(simulator) for simulator in (one, two)] for _ in range(_STARTS)]
    fields = {
        "seconds": "From launch to a first answer, s",
        "cpu": "CPU for a start, s",
        "megabytes": "Idle, MB",
    }
    return [
        _row(
            what,
            [median(getattr(each, field) for each in side) for side in zip(*starts, strict=True)],
            most=1.15,
        )
        for field, what in fields.items()
    ]


_PARTS = {"cpu": _cpu, "taps": _taps, "uplink": _uplink, "saturation": _saturation, "start": _start}


@click.command(help=__doc__)
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
def main(checkout: Path, parts: Sequence[str]) -> None:
    for tree in (checkout, CHECKOUT):
        for package in ("bot", "games", "render", "migrations"):
            compileall.compile_dir(tree / package, quiet=1)
    for part in parts or _PARTS:
        print_table(part, ("", "Theirs", "Ours", "Ratio", "Target", ""), asyncio.run(_PARTS[part](checkout)))


if __name__ == "__main__":
    main()
