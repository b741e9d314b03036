# mypy: ignore-errors
"""Run by `versions.py` in the release's tree, so it imports the release's modules and not today's.

It reads orders for tables as JSON, puts them in the database named, and prints the moves that each has left.
"""

import asyncio
import json
import sys
import time
from itertools import islice
from pathlib import Path

from benchmarks.rig.staging import Place, Seat, script, stage, turn_ends
from bot.store.database import open_database
from bot.tables.manager import Manager

_MOST_TRIED = 100


async def _stage(batch, order):
    scripts = (script(order["game"], 2, number) for number in range(_MOST_TRIED))
    long_enough = (played for played in scripts if len(turn_ends(played)) >= order["turns"] + 2)
    played = next(islice(long_enough, order["script"], None))
    steps, ends = played.record.steps, turn_ends(played)
    if order["turns"]:
        begin = ends[int(order["progress"] * (len(ends) - order["turns"] - 2))] + 1
    else:
        begin = len(steps)
    names = dict(order["people"])
    place = Place(order["channel"], order["thread"], message=order["thread"])
    seats = [Seat(user=user, founder=user) for user in names]
    change = await stage(batch, played, begin, order["server"], place, seats, names)
    left = [(seats[steps[n].seat].user, steps[n].move, n in ends) for n in range(begin, len(steps))]
    return change.table.id, left


async def _main():
    async with open_database(Path(sys.argv[1])) as database, Manager(database, time.time).batch() as batch:
        json.dump([await _stage(batch, order) for order in json.load(sys.stdin)], sys.stdout)


if __name__ == "__main__":
    asyncio.run(_main())
