"""Put scripted tables in the database in a folder, and print the moves that each has left, as JSON.

It is run with the Python of the checkout that is measured, so it imports only what every checkout has.
"""

import asyncio
import json
import sys
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.rig.metered_discord import MeteredDiscord
from benchmarks.rig.staging import script, stage, turn_ends
from bot.model.table import Place, Seat
from bot.tables.manager import Batch

_MOST_TRIED = 100
_SCRIPTS = 3
_GOLDEN = 0.618034
"""Its multiples spread any number of tables evenly over the course of a game."""


async def _stage(batch: Batch, order: dict[str, Any]) -> tuple[str, list[Any]]:
    """Begin a game that has at least the order's turns left. With none, it is over."""
    number, turns, names = order["number"], order["turns"], dict(order["people"])
    scripts = (script(order["game"], 2, each) for each in range(_MOST_TRIED))
    long_enough = (played for played in scripts if len(turn_ends(played)) >= turns + 2)
    played = next(islice(long_enough, number % _SCRIPTS, None))
    steps, ends = played.record.steps, turn_ends(played)
    begin = ends[int(number * _GOLDEN % 1 * (len(ends) - turns - 2))] + 1 if turns else len(steps)
    place = Place(order["channel"], order["thread"], message=order["thread"])
    seats = [Seat(user=user, founder=user) for user in names]
    change = await stage(batch, played, begin, order["server"], place, seats, names)
    left = [(seats[step.seat].user, step.move, at in ends) for at, step in enumerate(steps[begin:], begin)]
    return change.table.id, left


async def _main(folder: Path, orders: list[dict[str, Any]]) -> None:
    async with (
        MeteredDiscord(folder) as simulator,
        simulator.backstage() as manager,
        manager.batch() as batch,
    ):
        json.dump([await _stage(batch, order) for order in orders], sys.stdout)


if __name__ == "__main__":
    asyncio.run(_main(Path(sys.argv[1]), json.load(sys.stdin)))
