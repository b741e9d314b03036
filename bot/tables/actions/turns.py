"""Making moves and taking them back."""

from bot.store.sql import Sql
from bot.tables import plans, roster
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import NothingToUndo, Stale
from games.core.typed import read_move
from games.core.types import Move, Names


def require_version(game: Game, version: int) -> None:
    if game.table.version != version:
        raise Stale


async def play(change: Change, user: int, move: Move, version: int) -> None:
    """Play a move that was chosen while the table was at that version."""
    require_version(change.game, version)
    seat = change.game.require_turn(user)
    await wake(change, user)
    _is_present(change, seat)
    await change.move(seat, move)
    roster.note_move(change.table, seat)


async def play_typed(change: Change, user: int, text: str, names: Names = ()) -> None:
    game = change.game
    position = game.position(game.require_turn(user))
    await play(change, user, read_move(game.rules, position, text, names), game.table.version)


async def can_undo(sql: Sql, game: Game) -> bool:
    """Whether the latest entry is a move of the turn in progress that drew nothing from Chance."""
    table = game.table
    return table.last > table.shown and any(
        entry.undoable for entry in (await game.entries(sql, table.last - 1, table.last)).values()
    )


async def undo(change: Change, user: int, version: int) -> None:
    require_version(change.game, version)
    seat = change.game.require_turn(user)
    if not await can_undo(change.sql, change.game):
        raise NothingToUndo
    _is_present(change, seat)
    await change.take_back()
    plans.forget_drop(change.table.seats[seat])
    roster.note_move(change.table, seat)


async def wake(change: Change, user: int) -> None:
    """Bring a dormant game back. If it waits for someone else, they get the board and a ping."""
    table = change.table
    if table.dormant and change.game.seat_of(user) is not None:
        change.touch()
        for seat, clock in table.clocks.items():
            clock.announced = table.seats[seat].user == user
        if not all(clock.announced for clock in table.clocks.values()):
            await change.queue("post", since=table.shown)


def _is_present(change: Change, seat: int) -> None:
    """Only ending the turn ends lateness: a move within it, or an Undo, gains no time."""
    change.touch()
    if clock := change.table.clocks.get(seat):
        clock.note_present()
