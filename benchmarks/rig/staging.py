"""Putting games straight into a database, through the code that the bot itself saves them with."""

import secrets
from collections.abc import Mapping, Sequence
from functools import cache

from bot.model.table import Place, Seat, Table
from bot.tables.change import Change
from bot.tables.manager import Batch
from bot.tables.time.pace import DEFAULT_PACE
from games import CATALOG
from games.computer.selfplay import Played, play_out
from games.core.options import settle
from games.core.steps import hands_over


@cache
def script(game: str, players: int, number: int) -> Played:
    """A whole game between `easy` players, the same in every run."""
    rules = CATALOG[game]
    return play_out(rules, ["easy"] * players, settle(rules.options, {}), f"{game}/{number}".encode())


def turn_ends(played: Played) -> list[int]:
    """The index of each step that hands over, and so is followed by a post."""
    rules, states = CATALOG[played.record.opening.game], played.states
    return [number for number in range(len(states) - 1) if hands_over(rules, *states[number : number + 2])]


async def stage(
    batch: Batch,
    played: Played,
    steps: int,
    server: int,
    place: Place,
    seats: Sequence[Seat],
    names: Mapping[int, str],
) -> Change:
    """A table at which the script has been followed for that many steps. A post of them all is queued."""
    record = played.record
    table = Table(
        id=secrets.token_hex(5),
        server=server,
        place=place,
        game=record.opening.game,
        options=record.opening.options,
        pace=DEFAULT_PACE,
        size=len(seats),
        host=seats[0].user,
        seats=list(seats),
        names=dict(names),
        began_with_computer=any(seat.level for seat in seats),
        touched_at=batch.now,
        downtime=await batch.downtime(server),
    )
    change = await batch.create(table)
    await change.begin(record.seed)
    for step in record.steps[:steps]:
        await change.step(step.seat, step.move or ())
        table.seats[step.seat].seen = table.last
    return change
