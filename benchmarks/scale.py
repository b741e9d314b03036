"""A turn, a start and idle memory with 100,000 stored games, against the same with 100.

A tenth of the games are running. Eight of those are played, alike in both databases and by turns; all the
other games are copies of real ones, logs and all, in the same server. The bot makes a backup once a day, in
the background. Today's is made before the copies are, and the time that a full one takes is given apart.
"""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from statistics import median

import click

from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.party import Party, parties_of_two, seat
from benchmarks.rig.usage import MEGABYTE, cpu_used, megabytes_resident
from benchmarks.timing import print_table, verdict
from bot.store import outbox
from bot.store.backups.operations import backup
from bot.store.sql import Sql
from bot.store.sqlite.connection import connected

_TARGET = 1.2
_FEW = 100
_PLAYED = 8
_STARTS = 5
_WARM_UP_TURNS = 24
# discord.py takes two seconds to decide that it has heard of all its servers.
_UNTIL_IDLE = 3

# An odd multiplier scatters the ids, as real ones are, and never gives the same one twice.
_NAME_COPIES = """
    WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ?1)
    INSERT INTO copies SELECT n, printf('%010x', n * 679535557247 % (1 << 40)),
        json_extract(iif(n <= ?2, ?3, ?4), '$[' || (n % ?5) || ']') FROM counter"""
_COPY = (
    """INSERT INTO tables SELECT c.id, server_id, n, version, is_open, is_parked, is_dormant, computer_due,
           wake_at, json_set(body, '$.id', c.id, '$.place.thread', n),
           arrival, revision, last_entry, shown_entry, message_id
       FROM copies c CROSS JOIN tables t ON t.id = original""",
    """INSERT INTO members SELECT id, user_id % 1000003 + n / 5
       FROM copies CROSS JOIN members ON table_id = original""",
    """INSERT INTO log SELECT id, number, user_id, body, rules, state
       FROM copies CROSS JOIN log ON table_id = original""",
)


@dataclass
class Contender:
    simulator: MeteredDiscord
    parties: list[Party]
    start_seconds: list[float] = field(default_factory=list)
    start_cpu: list[float] = field(default_factory=list)
    idle_megabytes: list[float] = field(default_factory=list)
    turn_cpu: float = 0.0


async def _fill(simulator: MeteredDiscord, games: int) -> Contender:
    played, ended = parties_of_two(simulator, _PLAYED), parties_of_two(simulator, _PLAYED, first=_PLAYED)
    await seat(simulator, played)
    async with simulator.backstage() as manager:
        async with manager.batch() as batch:
            for party in ended:
                await party.sit_down(batch, turn=None)
        async with manager.database.writing() as sql:
            for party in ended:
                await outbox.clear(sql, party.table_id)
    async with simulator.running():
        await simulator.until_done()
    async with connected(simulator.database, "rw") as sql:
        await _copy(sql, played, ended, games - 2 * _PLAYED, games // 10 - _PLAYED)
    return Contender(simulator, played)


async def _copy(sql: Sql, running: list[Party], ended: list[Party], copies: int, of_running: int) -> None:
    for setting in ("journal_mode = OFF", "synchronous = OFF", "cache_size = -500000"):
        await sql.run(f"PRAGMA {setting}")
    await sql.run("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, id TEXT, original TEXT)")
    originals = [json.dumps([party.table_id for party in parties]) for parties in (running, ended)]
    await sql.run(_NAME_COPIES, copies, of_running, *originals, _PLAYED)
    for statement in _COPY:
        await sql.run(statement)


async def _time_a_start(side: Contender) -> None:
    simulator, began = side.simulator, time.perf_counter()
    async with simulator.running() as bot:
        await simulator.person("Ann").slash(simulator.channel, "games")
        side.start_seconds.append(time.perf_counter() - began)
        await asyncio.sleep(_UNTIL_IDLE)
        side.start_cpu.append(cpu_used(bot))
        side.idle_megabytes.append(megabytes_resident(bot))


async def _time_turns(sides: list[Contender], turns: int) -> None:
    async def play(count: int) -> None:
        for number in range(count):
            for side in sides:
                await side.parties[number % _PLAYED].take_turn()

    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(side.simulator.running()) for side in sides]
        await play(_WARM_UP_TURNS)
        before = [cpu_used(bot) for bot in bots]
        await play(turns)
        for side, bot, spent in zip(sides, bots, before, strict=True):
            side.turn_cpu = (cpu_used(bot) - spent) / turns


def _row(what: str, few: float, many: float) -> list[str]:
    return [what, f"{few:.2f}", f"{many:.2f}", f"{many / few:.2f}", verdict(many <= _TARGET * few)]


async def _compare(games: int, turns: int) -> None:
    async with open_simulator() as small, open_simulator() as large:
        few, many = sides = [await _fill(small, _FEW), await _fill(large, games)]
        for side in sides * _STARTS:
            await _time_a_start(side)
        await _time_turns(sides, turns)
        began = time.perf_counter()
        await backup(large.database, large.folder / "copy.db")
        backup_seconds = time.perf_counter() - began
        print_table(
            f"{turns} turns, and the median of {_STARTS} starts",
            ("", f"{_FEW} games", f"{games:,} games", "Ratio", f"At most {_TARGET}"),
            [
                _row("CPU for a typed turn, ms", 1000 * few.turn_cpu, 1000 * many.turn_cpu),
                _row("CPU for a start, s", median(few.start_cpu), median(many.start_cpu)),
                _row(
                    "From launch to a first answer, s", median(few.start_seconds), median(many.start_seconds)
                ),
                _row("Idle memory, MB", median(few.idle_megabytes), median(many.idle_megabytes)),
            ],
        )
        size = large.database.stat().st_size / MEGABYTE
        click.echo(f"The large database is {size:,.0f} MB, and its backup takes {backup_seconds:.1f} s.")


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(_FEW), default=100_000, show_default=True)
@click.option("--turns", default=160, show_default=True)
def main(games: int, turns: int) -> None:
    asyncio.run(_compare(games, turns))


if __name__ == "__main__":
    main()
