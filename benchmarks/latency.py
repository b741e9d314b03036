"""How long the panel takes after a press of Play, and turns a second at saturation.

The panel is timed at rest, and behind a backlog of posts, from turns that all end at once, while one replay
after another is made. No picture is asked for twice, so none comes from a cache. The simulated Discord
answers at once and shares the machine. Times are on the wall clock, so keep it quiet.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import median, quantiles
from typing import Any, NamedTuple

import click

from benchmarks.rig.metered_discord import open_simulator
from benchmarks.rig.scripted_tables import ScriptedTable, running, set_up
from benchmarks.rig.usage import cpu_used
from benchmarks.timing import print_table
from bot.chat.messages.ids import Action

TABLES_FLAT_OUT = 40
TURNS_FLAT_OUT = 10
_REPLAYS_A_ROUND = 16


class Race(NamedTuple):
    """What was done in a second."""

    turns: float
    bots_cpu: float
    simulators_cpu: float


_LABELS = ("Typed turns a second", "Cores that the bot used meanwhile", "Cores that the simulator used")


async def race(tables: Sequence[ScriptedTable], bot: Any) -> Race:
    async def play(table: ScriptedTable) -> None:
        for _ in range(TURNS_FLAT_OUT):
            await table.take_turn()

    await asyncio.gather(*(table.take_turn() for table in tables))
    began, spent, ours = time.perf_counter(), cpu_used(bot), time.process_time()
    for first in range(0, len(tables), TABLES_FLAT_OUT):
        await asyncio.gather(*map(play, tables[first : first + TABLES_FLAT_OUT]))
    seconds = time.perf_counter() - began
    done = len(tables) * TURNS_FLAT_OUT, cpu_used(bot) - spent, time.process_time() - ours
    return Race(*(each / seconds for each in done))


async def _bear_a_backlog(
    crowd: Sequence[ScriptedTable], ended: Iterator[ScriptedTable]
) -> tuple[list[float], list[float]]:
    """The seconds that each panel took, and each replay."""
    simulator = crowd[0].simulator
    await asyncio.gather(*map(_go_to_the_last_move, crowd))
    due = simulator.posts_in.total() + len(crowd)
    await asyncio.gather(*(table.move(until_posted=False) for table in crowd))

    def has_backlog() -> bool:
        return simulator.posts_in.total() < due

    panels, replays = await asyncio.gather(
        _keep_pressing(crowd, Action.PLAY, has_backlog), _keep_pressing(ended, Action.REPLAY, has_backlog)
    )
    await simulator.until(lambda: not has_backlog())
    return panels, replays


async def _go_to_the_last_move(table: ScriptedTable) -> None:
    while not table.lines[0].ends_turn:
        await table.move()


async def _keep_pressing(
    tables: Iterable[ScriptedTable], action: Action, go_on: Callable[[], bool]
) -> list[float]:
    """The seconds until each picture comes, one table after another."""
    times = []
    for table in tables:
        answer = await table.press(table.lines[0].user if table.lines else table.host.id, action)
        times.append(time.perf_counter() - table.pressed_at)
        assert answer.attachments, answer.content
        if not go_on():
            break
    return times


def _p99(times: Sequence[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


async def _time_presses(
    crowd: Sequence[ScriptedTable], ended: Iterator[ScriptedTable], presses: int, rounds: int
) -> dict[str, float]:
    at_rest = await _keep_pressing(crowd[:presses], Action.PLAY, lambda: True)
    backlogs = [await _bear_a_backlog(crowd, ended) for _ in range(rounds)]
    loaded = [seconds for panels, _ in backlogs for seconds in panels]
    return {
        "Press to panel at rest, p50, ms": 1000 * median(at_rest),
        "At rest, p99": 1000 * _p99(at_rest),
        f"Behind {len(crowd)} posts and a replay, p50": 1000 * median(loaded),
        "Behind them, p99": 1000 * _p99(loaded),
        "Presses timed there": len(loaded),
        "Press to replay there, p50, s": median(seconds for _, replays in backlogs for seconds in replays),
    }


async def _measure(presses: int, backlog: int, rounds: int) -> None:
    async with open_simulator() as simulator:
        crowd = await set_up(simulator, backlog, rounds + 1)
        ended = await set_up(simulator, _REPLAYS_A_ROUND * rounds if crowd else 0, 0, len(crowd))
        racers = await set_up(simulator, TABLES_FLAT_OUT * rounds, TURNS_FLAT_OUT + 1, len(crowd + ended))
        async with running(simulator, crowd + ended + racers) as bot:
            figures = dict(zip(_LABELS, await race(racers, bot), strict=True))
            if crowd:
                figures |= await _time_presses(crowd, iter(ended), presses, rounds)
    rows = [(what, f"{figure:.2f}") for what, figure in figures.items()]
    print_table("Waiting for the bot", ("", "Measured"), rows)


@click.command(help=__doc__)
@click.option("--presses", default=200, show_default=True, help="At rest.")
@click.option("--backlog", default=400, show_default=True, help="Posts. With 0, no panel is timed.")
@click.option("--rounds", default=2, show_default=True, help="Of the backlog, and of 400 turns flat out.")
def main(presses: int, backlog: int, rounds: int) -> None:
    asyncio.run(_measure(presses, backlog, rounds))


if __name__ == "__main__":
    main()
