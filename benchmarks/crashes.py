"""Kill the bot again and again in the thick of play, then check that nothing was lost, changed or repeated.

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
from dataclasses import dataclass, field

import click

from benchmarks.rig.audit import CHECKS, Evidence, Post, Typed
from benchmarks.rig.metered_discord import MeteredDiscord, open_simulator
from benchmarks.rig.party import Party, first_button, mixed_parties, seat
from benchmarks.rig.report import Figure, at_most, report
from bot.model.shards import SOLE
from bot.store import log, searches, tables
from bot.tables.game import Game
from bot.words.names import seat_names
from games.records.record import Record

_MOST_REQUESTS = 80
_LATENCY = 0.02
# Some games begin near their end, so that endings and new lobbies are hit in a short run too.
_FIRST_TURNS = (0, -2, 8, -6, 3, -12, 14)

# A post names its outbox row, which is deleted once it is sent. This keeps what each row stood for.
_KEEP_PROMISES = (
    "CREATE TABLE promises (mark TEXT PRIMARY KEY, since INTEGER, upto INTEGER)",
    """CREATE TRIGGER keep_promises AFTER INSERT ON outbox WHEN new.kind = 'post'
       BEGIN INSERT INTO promises VALUES (new.mark, new.since, new.upto); END""",
)


@dataclass
class Trial:
    typed: dict[str, list[Typed]] = field(default_factory=lambda: defaultdict(list))
    evidence: list[Evidence] = field(default_factory=list)
    finished: int = 0
    while_thinking: int = 0
    unrecorded_posts: int = 0
    """Posts that Discord had at a kill, and the bot had not struck off."""
    forgotten_posts: int = 0
    """Those of them whose nonce was forgotten before the restart."""


async def run_trial(kills: int, games: int, seed: int) -> Trial:
    trial, luck = Trial(), random.Random(seed)
    async with open_simulator() as simulator:
        simulator.latency = _LATENCY
        async with simulator.backstage() as manager, manager.database.writing() as sql:
            for statement in _KEEP_PROMISES:
                await sql.run(statement)
        parties = mixed_parties(simulator, games)
        await seat(simulator, parties, _FIRST_TURNS)
        for _ in range(kills):
            await _live_and_die(simulator, parties, trial, luck)
        async with simulator.running():
            await simulator.until_done()
            await _collect_evidence(simulator, trial)
    return trial


async def _live_and_die(
    simulator: MeteredDiscord, parties: Sequence[Party], trial: Trial, luck: random.Random
) -> None:
    async with simulator.running() as bot:
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(_play(party, trial)) for party in luck.sample(parties, len(parties))]
            await _bad_moment(simulator, luck)
            await bot.kill()
            # Answers that had been sent are still to be read.
            await asyncio.sleep(2 * _LATENCY)
            for player in players:
                player.cancel()
        attempted = await simulator.reader.column("SELECT mark FROM outbox WHERE attempted_at IS NOT NULL")
        trial.while_thinking += bool(await searches.for_the_computer(simulator.reader, SOLE))
    marks = {
        first_button(post).detail for thread in simulator.channel.threads for post in simulator.posts(thread)
    }
    unrecorded = len(marks.intersection(attempted))
    trial.unrecorded_posts += unrecorded
    if luck.random() < 0.5:
        simulator.forget_nonces()
        trial.forgotten_posts += unrecorded


async def _bad_moment(simulator: MeteredDiscord, luck: random.Random) -> None:
    arrivals = simulator.arrivals
    due = len(arrivals) + luck.randint(1, _MOST_REQUESTS)
    await simulator.until(lambda: len(arrivals) >= due)
    if luck.random() < 0.5:
        due = len(arrivals)
        await simulator.until(lambda: any(arrival.is_post for arrival in arrivals[due:]))
    else:
        await asyncio.sleep(luck.uniform(0, 0.05))


async def _play(party: Party, trial: Trial) -> None:
    """The players do not wait for posts, so that some are merged."""
    while True:
        game = await party.ready()
        entry, move, typed = game.table.last + 1, party.choose(game), trial.typed[game.table.id]
        typed.append(Typed(entry, move))
        typed[-1] = Typed(entry, move, await party.type_move(game, move))


async def _collect_evidence(simulator: MeteredDiscord, trial: Trial) -> None:
    sql = simulator.reader
    promises = {mark: span for mark, *span in await sql.run("SELECT mark, since, upto FROM promises")}
    posts = defaultdict(list)
    for thread in simulator.channel.threads:
        for post in simulator.posts(thread):
            press = first_button(post)
            since, upto = promises[press.detail]
            posts[press.table].append(Post(since, upto, post.content))
    started = await sql.column("SELECT DISTINCT table_id FROM log")
    for table_id in sorted({*started, *trial.typed, *posts}):
        loaded = await tables.load(sql, table_id)
        assert loaded is not None, f"Table {table_id} is lost."
        game = Game(loaded.table, loaded.latest, loaded.shown)
        table = game.table
        assert table.opening is not None, f"Table {table_id} is a lobby again."
        steps = tuple(entry.step for entry in await log.entries(sql, table_id, 0, table.last) if entry.step)
        record = Record(table.opening, table.seed, tuple(seat_names(game)), steps)
        trial.evidence.append(Evidence(table_id, record, table.shown, trial.typed[table_id], posts[table_id]))
        trial.finished += not table.is_open


def violations(trial: Trial) -> dict[str, list[str]]:
    return {
        name: [f"Table {table.table}: {problem}" for table in trial.evidence for problem in check(table)]
        for name, check in CHECKS.items()
    }


def _extent(trial: Trial) -> list[Figure]:
    typed = [move for table in trial.evidence for move in table.typed]
    counts = {
        "Games played": len(trial.evidence),
        "Games finished": trial.finished,
        "Moves confirmed": sum(move.answer is not None for move in typed),
        "Moves cut off by a kill": sum(move.answer is None for move in typed),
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
def main(kills: int, games: int, seed: int) -> None:
    trial = asyncio.run(run_trial(kills, games, seed))
    found = violations(trial)
    verdicts = [at_most(name, len(problems), 0, digits=0) for name, problems in found.items()]
    report(f"{kills} kills across {games} running games", [*_extent(trial), *verdicts])
    if problems := [problem for problems in found.values() for problem in problems]:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
