"""Reading a table's log: as entries, as turns, as a record, and as the frames of a replay."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from bot.model.log import REMOVALS, Entry
from bot.model.table import Table
from bot.store import log
from bot.store.sql import Sql
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import RecordStillSecret
from games.core.types import View
from games.records.record import Record

BEFORE_SET_UP = -1
"""The set-up is entry 0, so the whole story is that of the entries after this."""


class Turn(Struct, frozen=True):
    number: int
    """From 1, as the rules count them. 0 is the opening."""
    since: int
    upto: int
    """Its entries are those after `since`, up to and including this one."""
    state: Any
    """What it left. It holds every seat's secrets."""


async def turns(manager: Manager, game: Game, upto: int) -> list[Turn]:
    """The opening, and each turn up to that entry. The last may be unfinished."""
    game.require_started()
    kept = await log.numbered_states(manager.reader, game.table.id, 0, upto)
    found = [Turn(0, BEFORE_SET_UP, 0, game.decode(kept.pop(0, None)))]
    for entry, saved in kept.items():
        state, ended = game.decode(saved), game.rules.turn(found[-1].state)
        if game.rules.turn(state) > ended or entry == upto:
            found.append(Turn(ended + 1, found[-1].upto, entry, state))
    return found


async def entries(manager: Manager, game: Game, since: int, upto: int) -> dict[int, Entry]:
    return await game.entries(manager.reader, since, upto)


async def removed_players(sql: Sql, table: Table) -> set[int]:
    """Those whom a moderator has put out of the game."""
    logged = await log.entries(sql, table.id, 0, table.last)
    return {entry.user for entry in logged if entry.user and entry.note in REMOVALS}


async def before_last_turn_of(manager: Manager, game: Game, user: int) -> int:
    """The entry after which the user's last turn began."""
    move = min(last_move_of(game, user), game.table.shown + 1)
    return await log.last_state_before(manager.reader, game.table.id, move) if move > 0 else BEFORE_SET_UP


def last_move_of(game: Game, user: int) -> int:
    """The entry of the user's last move, or `BEFORE_SET_UP`. For a spectator, one about two rounds ago."""
    seat, table = game.seat_of(user), game.table
    entry = table.shown - 2 * len(table.seats) if seat is None else table.seats[seat].seen
    return entry if entry > 0 else BEFORE_SET_UP


async def public_state(manager: Manager, game: Game, entry: int) -> Any:
    """The state after an entry that everyone was told of."""
    if entry == game.table.shown:
        return game.shown_state
    [saved] = await log.states(manager.reader, game.table.id, entry, entry)
    return game.decode(saved)


async def record(manager: Manager, game: Game, names: Sequence[str]) -> Record:
    table = game.table
    if table.is_open or table.opening is None:
        raise RecordStillSecret
    steps = tuple(
        entry.step for entry in await log.entries(manager.reader, table.id, 0, table.last) if entry.step
    )
    return Record(table.opening, table.seed, tuple(names), steps, table.is_agreed_draw)


async def frames(manager: Manager, game: Game) -> list[View]:
    """A spectator's view after each turn, from stored states, so that no change of rules spoils them."""
    return [
        game.rules.view(game.decode(saved), None)
        for saved in await log.states(manager.reader, game.table.id, 0, game.table.shown)
    ]
