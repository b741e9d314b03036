"""Starting, and idle memory before any worker is needed: in one server, and in many.

The bot has 100 running games, and has already registered its commands and made the day's backup. The first
answer is to a command that follows the last server down the gateway. CPU and memory are read once the bot is
idle. The servers are those of `rig/servers.py`, all on one shard.
"""

import asyncio
import compileall
import time
from statistics import median
from typing import NamedTuple

import click

from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.scripted_tables import running, set_up
from benchmarks.rig.usage import cpu_used, megabytes_resident
from benchmarks.timing import print_table
from tests.support.process import CHECKOUT

GAMES_AT_A_START = 100
# discord.py takes two seconds to decide that it has heard of all its servers.
UNTIL_IDLE = 3
_QUIET = 0.02


class Start(NamedTuple):
    cpu: float
    seconds: float
    megabytes: float


_LABELS = ("CPU for a start, s", "From launch to a first answer, s", "Idle memory, MB")


async def start(simulator: MeteredDiscord) -> Start:
    began = time.perf_counter()
    async with simulator.running() as bot:
        await simulator.person("Ann").slash(simulator.channel, "games")
        seconds, cpu = time.perf_counter() - began, 0.0
        while cpu_used(bot) - cpu > _QUIET:
            cpu = cpu_used(bot)
            await asyncio.sleep(UNTIL_IDLE)
        return Start(cpu_used(bot), seconds, megabytes_resident(bot))


async def _report(simulator: MeteredDiscord, servers: int, starts: int) -> None:
    simulator.crowd_with(servers - 1)
    found = [await start(simulator) for _ in range(starts)]
    medians = (f"{median(figures):.2f}" for figures in zip(*found, strict=True))
    print_table(f"Servers: {servers:,}. Starts: {starts}", ("", "Median"), zip(_LABELS, medians, strict=True))


async def _measure(starts: int, servers: int) -> None:
    for package in ("bot", "games", "render", "migrations"):
        compileall.compile_dir(CHECKOUT / package, quiet=1)
    async with open_simulator() as simulator:
        async with running(simulator, await set_up(simulator, GAMES_AT_A_START, turns=1)):
            await asyncio.sleep(UNTIL_IDLE)
        await _report(simulator, 1, starts)
        if servers > 1:
            await _report(simulator, servers, max(1, starts // 2))


@click.command(help=__doc__)
@click.option("--starts", default=7, show_default=True, help="In one server. In many, half as many are made.")
@click.option("--servers", default=10_000, show_default=True)
def main(starts: int, servers: int) -> None:
    asyncio.run(_measure(starts, servers))


if __name__ == "__main__":
    main()
