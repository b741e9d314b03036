"""Kill the bot again and again in the thick of play, then check that nothing was lost, changed or repeated.

First one bot runs on SQLite. Then two share a PostgreSQL, with a shard each, and are killed independently,
while the database is sometimes stopped or crashed too.

A kill comes a random number of requests after the start. Half of the kills wait for the next post and
strike while Discord has it and the bot does not yet know; the others wait a few milliseconds more. Before
half of the restarts, Discord forgets its nonces. The seed fixes these choices, but not the order in which
the bot serves its tables. The exit status is 1 after any violation.
"""

import asyncio
import random
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import click

from benchmarks.rig.audit import CHECKS, Evidence, Post
from benchmarks.rig.crash_site import Server, Site, open_site
from benchmarks.rig.party import first_button, seat
from benchmarks.rig.recording_party import RecordingParty, recording_parties
from benchmarks.rig.report import Figure, at_most, report
from bot.model.errors import StoreError
from bot.model.shards import Shards
from bot.store import log, searches, tables
from bot.tables.game import Game
from bot.words.names import seat_names
from games.records.record import Record

_MOST_REQUESTS = 80
_ROUND_TRIP = 0.04
_LONGEST_OUTAGE = 3.0
# Some games begin near their end, so that endings and new lobbies are hit in a short run too.
_FIRST_TURNS = (0, -2, 8, -6, 3, -12, 14)


@dataclass
class Trial:
    evidence: list[Evidence] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    """The log of each bot that logged an error, or that ended by itself."""
    finished: int = 0
    outages: int = 0
    while_thinking: int = 0
    unrecorded_posts: int = 0
    """Posts that Discord had at a kill, and the bot had not struck off."""
    forgotten_posts: int = 0
    """Those of them whose nonce was forgotten before the restart."""


async def run_trial(kills: int, games: int, seed: int, *, shared: bool = False, outages: int = 0) -> Trial:
    """Only a `shared` database has outages."""
    trial = Trial()
    async with open_site(shared=shared) as site:
        site.network.round_trip = _ROUND_TRIP
        parties = recording_parties(site, games)
        await seat(site, parties, _FIRST_TURNS)
        saboteur = _Saboteur(site, trial, kills, outages)
        async with asyncio.TaskGroup() as group:
            for server in site.servers:
                theirs = [party for party in parties if party.server is server]
                group.create_task(saboteur.harry(server, theirs, random.Random(seed + server.shard)))
        await asyncio.gather(*(server.start_bot() for server in site.servers))
        await site.until_done()
        await _collect_evidence(site, parties, trial)
        for server in site.servers:
            if await server.bot.terminate() or server.bot.errors:
                trial.errors.append(server.bot.output)
    return trial


class _Saboteur:
    def __init__(self, site: Site, trial: Trial, kills: int, outages: int) -> None:
        self._site = site
        self._trial = trial
        self._lives = iter(range(kills))
        self._with_an_outage = {kills * (2 * number + 1) // (2 * outages) for number in range(outages)}
        self._outage = asyncio.Lock()

    async def harry(self, server: Server, parties: Sequence[RecordingParty], luck: random.Random) -> None:
        """Start and kill that server's bot until the kills are used up."""
        for life in self._lives:
            await self._start(server)
            async with asyncio.TaskGroup() as group:
                players = {
                    each: group.create_task(each.play()) for each in luck.sample(parties, len(parties))
                }
                if life in self._with_an_outage:
                    await self._bad_moment(server, luck)
                    await self._interrupt_the_database(luck)
                await self._bad_moment(server, luck)
                is_alive = server.is_served
                await server.bot.kill()
                # Answers that had been sent are still to be read.
                await asyncio.sleep(_ROUND_TRIP)
                for party, player in players.items():
                    async with party.moving:
                        player.cancel()
            if server.bot.errors or not is_alive:
                self._trial.errors.append(server.bot.output)
            await self._look_at_the_remains(server, forget_nonces=luck.random() < 0.5)
            await luck.choice(parties).move_from_afar()

    async def _start(self, server: Server) -> None:
        """A bot that finds no database says so and exits, and its service manager starts it again."""
        while True:
            async with self._outage:
                outages = self._trial.outages
            try:
                return await server.start_bot()
            except AssertionError as failure:
                if self._trial.outages == outages or "Traceback" in str(failure):
                    raise

    async def _bad_moment(self, server: Server, luck: random.Random) -> None:
        site, arrivals = self._site, self._site.arrivals

        def has_posted() -> bool:
            threads = {f"/channels/{thread.id}/messages" for thread in server.channel.threads}
            return any(arrival.is_post and arrival.path in threads for arrival in arrivals[due:])

        due = len(arrivals) + luck.randint(1, _MOST_REQUESTS)
        await site.until(lambda: len(arrivals) >= due or not server.is_served)
        if luck.random() < 0.5:
            due = len(arrivals)
            await site.until(lambda: has_posted() or not server.is_served)
        else:
            await asyncio.sleep(luck.uniform(0, 0.05))

    async def _interrupt_the_database(self, luck: random.Random) -> None:
        cluster = self._site.cluster
        async with self._outage:
            self._trial.outages += 1
            await asyncio.to_thread(cluster.crash if self._trial.outages % 2 else cluster.stop)
            await asyncio.sleep(luck.uniform(0, _LONGEST_OUTAGE))
            await asyncio.to_thread(cluster.start)

    async def _look_at_the_remains(self, server: Server, *, forget_nonces: bool) -> None:
        site, trial, attempted = self._site, self._trial, []
        with suppress(StoreError):
            attempted = await site.reader.column("SELECT mark FROM outbox WHERE attempted_at IS NOT NULL")
            shards = Shards(frozenset({server.shard}), site.shards)
            trial.while_thinking += bool(await searches.for_the_computer(site.reader, shards))
        marks = {
            first_button(post).detail for thread in server.channel.threads for post in site.posts(thread)
        }
        unrecorded = len(marks.intersection(attempted))
        trial.unrecorded_posts += unrecorded
        if forget_nonces:
            site.forget_nonces()
            trial.forgotten_posts += unrecorded


async def _collect_evidence(site: Site, parties: Sequence[RecordingParty], trial: Trial) -> None:
    sql, typed = site.reader, {table: moves for party in parties for table, moves in party.typed.items()}
    promises = {mark: span for mark, *span in await sql.run("SELECT mark, since, upto FROM promises")}
    posts = defaultdict(list)
    for thread in (thread for server in site.servers for thread in server.channel.threads):
        for post in site.posts(thread):
            press = first_button(post)
            since, upto = promises[press.detail]
            posts[press.table].append(Post(since, upto, post.content))
    started = await sql.column("SELECT DISTINCT table_id FROM log")
    for table_id in sorted({*started, *typed, *posts}):
        loaded = await tables.load(sql, table_id)
        assert loaded is not None, f"Table {table_id} is lost."
        game = Game(loaded.table, loaded.latest, loaded.shown)
        table = game.table
        assert table.opening is not None, f"Table {table_id} is a lobby again."
        steps = tuple(entry.step for entry in await log.entries(sql, table_id, 0, table.last) if entry.step)
        record = Record(table.opening, table.seed, tuple(seat_names(game)), steps)
        trial.evidence.append(
            Evidence(table_id, record, table.shown, typed.get(table_id, ()), posts[table_id])
        )
        trial.finished += not table.is_open


def violations(trial: Trial) -> dict[str, list[str]]:
    return {"Bots that logged an error or died": trial.errors} | {
        name: [f"Table {table.table}: {problem}" for table in trial.evidence for problem in check(table)]
        for name, check in CHECKS.items()
    }


def _extent(trial: Trial) -> list[Figure]:
    typed = [move for table in trial.evidence for move in table.typed]
    counts = {
        "Games played": len(trial.evidence),
        "Games finished": trial.finished,
        "Moves confirmed": sum(move.answer is not None for move in typed),
        "Of those, made in a DM through the other bot": sum(
            bool(move.answer) and move.by_dm for move in typed
        ),
        "Moves refused during an outage": sum(move.is_refused for move in typed),
        "Moves cut off": sum(move.answer is None and not move.is_refused for move in typed),
        "Draws checked": sum(len(step.draws) for table in trial.evidence for step in table.record.steps),
        "Posts": sum(len(table.posts) for table in trial.evidence),
        "Kills during a turn of the computer's": trial.while_thinking,
        "Posts made but not yet struck off at a kill": trial.unrecorded_posts,
        "Of those, with the nonce then forgotten": trial.forgotten_posts,
    }
    return [Figure(what, str(count)) for what, count in counts.items()]


@click.command(help=__doc__)
@click.option("--kills", default=200, show_default=True)
@click.option("--games", default=20, show_default=True, help="How many run at once.")
@click.option("--seed", default=1, show_default=True)
@click.option("--outages", default=20, show_default=True, help="Of PostgreSQL. Every other one is a crash.")
@click.option("--database", "only", type=click.Choice(["sqlite", "postgres"]), help="Run only on this.")
def main(kills: int, games: int, seed: int, outages: int, only: str | None) -> None:
    problems = []
    for database in [only] if only else ["sqlite", "postgres"]:
        shared = database == "postgres"
        trial = asyncio.run(run_trial(kills, games, seed, shared=shared, outages=outages * shared))
        found = violations(trial)
        verdicts = [at_most(name, len(each), 0, digits=0) for name, each in found.items()]
        where = (
            f"two bots on PostgreSQL, which had {trial.outages} outages" if shared else "one bot on SQLite"
        )
        report(f"{kills} kills across {games} running games: {where}", [*_extent(trial), *verdicts])
        problems += [problem for each in found.values() for problem in each]
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
