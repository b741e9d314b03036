"""Starting, and idle memory before any worker is needed, against the release: in one server, and in many.

Each has 100 running games, and has already registered its commands and made the day's backup. The first
answer is to a command that follows the last server down the gateway. CPU and memory are read once the bot is
idle. The servers are those of `rig/servers.py`, all on one shard.
"""

import asyncio
import time
from statistics import median
from typing import NamedTuple

import click

from benchmarks.rig.usage import cpu_used, megabytes_resident
from benchmarks.rig.versions import Version, both_versions
from benchmarks.timing import print_table, verdict

_TARGET = 1.3
_GAMES = 100
# discord.py takes two seconds to decide that it has heard of all its servers.
_UNTIL_IDLE = 3
_QUIET = 0.02


class Start(NamedTuple):
    cpu: float
    seconds: float
    megabytes: float


_LABELS = ("CPU for a start, s", "From launch to a first answer, s", "Idle memory, MB")


async def _start(version: Version) -> Start:
    simulator, began = version.simulator, time.perf_counter()
    async with version.running():
        await simulator.person("Ann").slash(simulator.channel, "games")
        seconds, cpu = time.perf_counter() - began, 0.0
        while cpu_used(version.bot) - cpu > _QUIET:
            cpu = cpu_used(version.bot)
            await asyncio.sleep(_UNTIL_IDLE)
        return Start(cpu_used(version.bot), seconds, megabytes_resident(version.bot))


async def _compare(versions: tuple[Version, Version], servers: int, starts: int) -> None:
    for version in versions:
        version.simulator.crowd_with(servers - 1)
    rounds = [[await _start(version) for version in versions] for _ in range(starts)]
    rows = []
    for field, label in enumerate(_LABELS):
        then, now = (median(pair[side][field] for pair in rounds) for side in (0, 1))
        rows.append([label, f"{then:.2f}", f"{now:.2f}", f"{now / then:.2f}", verdict(now <= _TARGET * then)])
    headings = ("", "The release", "Today", "Ratio", f"At most {_TARGET}")
    print_table(f"Servers: {servers:,}. The median of {starts} starts", headings, rows)


async def _measure(starts: int, servers: int) -> None:
    async with both_versions() as versions:
        for version in versions:
            version.stage(_GAMES, turns=1)
            await _start(version)
        await _compare(versions, 1, starts)
        if servers > 1:
            await _compare(versions, servers, max(1, starts // 2))


@click.command(help=__doc__)
@click.option("--starts", default=7, show_default=True, help="In one server. In many, half as many are made.")
@click.option("--servers", default=10_000, show_default=True)
def main(starts: int, servers: int) -> None:
    asyncio.run(_measure(starts, servers))


if __name__ == "__main__":
    main()
