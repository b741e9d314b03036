"""What a finished game adds to the database file, indexes and unused space included.

The games are between `easy` players, at each size of table in turn, and are saved a move at a time side by
side, as the bot saves them.
"""

import asyncio
import time
from itertools import cycle, islice, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.rig.staging import script, stage
from benchmarks.timing import print_table, verdict
from bot.model.table import Place, Seat
from bot.store import outbox
from bot.store.opening import open_database
from bot.tables.manager import Manager
from games import CATALOG
from games.catalog import OURS
from games.computer.selfplay import Played

_TARGET_KB = 100
# Numbers as long as Discord's ids.
_ID = 2**60


async def _save(manager: Manager, games: list[Played]) -> None:
    ids = []
    async with manager.batch() as batch:
        for number, played in enumerate(games, _ID):
            names = dict(enumerate(played.record.names, _ID))
            seats = [Seat(user=user, founder=user) for user in names]
            change = await stage(batch, played, 0, _ID, Place(_ID, number, message=number), seats, names)
            ids.append(change.table.id)
    for steps in zip_longest(*(played.record.steps for played in games)):
        async with manager.batch() as batch:
            for table_id, step in zip(ids, steps, strict=True):
                if step:
                    await (await batch.change(table_id)).step(step.seat, step.move or ())
    async with manager.database.writing() as sql:
        for table_id in ids:
            await outbox.clear(sql, table_id)


async def _bytes_taken(games: list[Played]) -> int:
    with TemporaryDirectory(prefix="threadtop-") as folder:
        path = Path(folder, "threadtop.db")
        async with open_database(path) as database:
            await database.scrub()
            empty = (await asyncio.to_thread(path.stat)).st_size
            await _save(Manager(database, time.time), games)
            await database.scrub()
            return (await asyncio.to_thread(path.stat)).st_size - empty


def _row(game: str, count: int) -> list[str]:
    rules = CATALOG[game]
    games = [script(game, players, n) for n, players in enumerate(islice(cycle(rules.players), count))]
    moves = sum(len(played.record.steps) for played in games) / count
    size = asyncio.run(_bytes_taken(games)) / count / 1000
    players = f"{rules.players[0]} to {rules.players[-1]}"
    return [rules.title, players, f"{moves:.0f}", f"{size:.1f} kB", verdict(size < _TARGET_KB)]


@click.command(help=__doc__)
@click.option("--games", default=15, show_default=True, help="Of each kind.")
def main(games: int) -> None:
    print_table(
        f"A finished game on disk, the mean of {games}",
        ("Game", "Players", "Moves", "Size", f"Under {_TARGET_KB} kB"),
        [_row(game, games) for game in OURS],
    )


if __name__ == "__main__":
    main()
