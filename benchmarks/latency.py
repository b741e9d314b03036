"""How long the panel takes after a press of Play, and turns a second at saturation, against the release.

The panel is timed at rest, and behind a backlog of posts, from turns that all end at once, while one replay
after another is made. No picture is asked for twice, so none comes from a cache. The two bots take turns. The
simulated Discord answers at once and shares the machine. Times are on the wall clock, so keep it quiet.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from statistics import median, quantiles

import click

from benchmarks.rig.usage import cpu_used
from benchmarks.rig.versions import Reenactment, Version, all_running, both_versions
from benchmarks.timing import print_table, verdict
from bot.chat.messages.ids import Action

_FASTER = 1.7
_TABLES_FLAT_OUT = 40
_TURNS_FLAT_OUT = 10
_REPLAYS_A_ROUND = 16


class Contender:
    """One version, its tables and its figures so far."""

    def __init__(self, version: Version, backlog: int, rounds: int) -> None:
        self._version = version
        self._crowd = version.stage(backlog, turns=rounds + 1) if backlog else []
        self._ended = iter(version.stage(_REPLAYS_A_ROUND * rounds, turns=0) if backlog else [])
        self._racers = version.stage(_TABLES_FLAT_OUT * rounds, turns=_TURNS_FLAT_OUT + 1)
        self.at_rest: list[float] = []
        self.loaded: list[float] = []
        self.replays: list[float] = []
        self.turns, self.seconds, self.cpu, self.simulator_cpu = 0, 0.0, 0.0, 0.0

    async def warm_up(self) -> None:
        await asyncio.gather(*(table.take_turn() for table in self._racers))

    async def rest(self, presses: int) -> None:
        self.at_rest += await _keep_pressing(self._crowd[:presses], Action.PLAY, lambda: True)

    async def bear_a_backlog(self) -> None:
        crowd, posts = self._crowd, self._version.simulator.posts_in
        await asyncio.gather(*map(_go_to_the_last_move, crowd))
        due = posts.total() + len(crowd)
        await asyncio.gather(*(table.move(until_posted=False) for table in crowd))

        def has_backlog() -> bool:
            return posts.total() < due

        panels, replays = await asyncio.gather(
            _keep_pressing(crowd, Action.PLAY, has_backlog),
            _keep_pressing(self._ended, Action.REPLAY, has_backlog),
        )
        self.loaded += panels
        self.replays += replays
        await self._version.simulator.until(lambda: not has_backlog())

    async def race(self, round_: int) -> None:
        async def play(table: Reenactment) -> None:
            for _ in range(_TURNS_FLAT_OUT):
                await table.take_turn()
                self.turns += 1

        bot = self._version.bot
        began, spent, ours = time.perf_counter(), cpu_used(bot), time.process_time()
        await asyncio.gather(*map(play, self._racers[round_ * _TABLES_FLAT_OUT :][:_TABLES_FLAT_OUT]))
        self.seconds += time.perf_counter() - began
        self.cpu += cpu_used(bot) - spent
        self.simulator_cpu += time.process_time() - ours


async def _go_to_the_last_move(table: Reenactment) -> None:
    while not table.lines[0].ends_turn:
        await table.move()


async def _keep_pressing(
    tables: Iterable[Reenactment], action: Action, go_on: Callable[[], bool]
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


def _report(then: Contender, now: Contender, backlog: int) -> None:
    def row(what: str, figure: Callable[[Contender], float], least: float = 0, most: float = 0) -> list[str]:
        ratio = figure(now) / figure(then)
        target = f"at least {least}" if least else f"at most {most}" if most else ""
        is_met = least <= ratio <= (most or ratio)
        figures = (f"{figure(then):.2f}", f"{figure(now):.2f}", f"{ratio:.2f}")
        return [what, *figures, target, target and verdict(is_met)]

    rows = [
        row(f"Typed turns a second, {_TABLES_FLAT_OUT} tables", lambda it: it.turns / it.seconds, _FASTER),
        row("Cores that the bot used meanwhile", lambda it: it.cpu / it.seconds),
        row("Cores that the simulator used", lambda it: it.simulator_cpu / it.seconds),
    ]
    if backlog:
        rows += [
            row("Press to panel at rest, p50, ms", lambda it: 1000 * median(it.at_rest)),
            row("The same, p99", lambda it: 1000 * _p99(it.at_rest)),
            row(f"Behind {backlog} posts and a replay, p50", lambda it: 1000 * median(it.loaded)),
            row("The same, p99", lambda it: 1000 * _p99(it.loaded), most=1),
            row("Presses timed there", lambda it: len(it.loaded)),
            row("Press to replay there, p50, s", lambda it: median(it.replays)),
        ]
    print_table("Waiting for the bot", ("", "The release", "Today", "Ratio", "Target", ""), rows)


async def _measure(presses: int, backlog: int, rounds: int) -> None:
    async with both_versions() as versions:
        then, now = contenders = [Contender(version, backlog, rounds) for version in versions]
        async with all_running(versions):
            for contender in contenders:
                await contender.warm_up()
            for round_ in range(rounds):
                for contender in contenders:
                    await contender.race(round_)
            for contender in contenders if backlog else ():
                await contender.rest(presses)
            for contender in contenders * rounds if backlog else ():
                await contender.bear_a_backlog()
    _report(then, now, backlog)


@click.command(help=__doc__)
@click.option("--presses", default=200, show_default=True, help="At rest.")
@click.option("--backlog", default=400, show_default=True, help="Posts. With 0, no panel is timed.")
@click.option("--rounds", default=2, show_default=True, help="Of the backlog, and of 400 turns flat out.")
def main(presses: int, backlog: int, rounds: int) -> None:
    asyncio.run(_measure(presses, backlog, rounds))


if __name__ == "__main__":
    main()
