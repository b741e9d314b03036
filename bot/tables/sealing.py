"""Sealed moves, which wait on their seats until the last of a round is in.

One raises no version and is in no log or state, so nothing that is made from those can give it away.
"""

from bot.model.plan import Dropped, Sealed
from bot.model.table import Table
from bot.tables.game import Game
from games import Chance
from games.core.types import Move


def seal(game: Game, number: int, move: Move) -> None:
    """It is tried first, so that a refusal or a bug meets its own player and not whoever moves last."""
    game.rules.play(game.position(number), move, Chance(b"trial"))
    seat = game.table.seats[number]
    is_covered = seat.user is not None and number in game.table.computer_seats
    seat.sealed, seat.dropped = Sealed(move, is_covered), None


def drop_unplayable(game: Game) -> bool:
    """After a departure, or a change of the rules. Returns whether a seat must choose again."""
    must_choose = False
    for number, seat in enumerate(game.table.seats):
        if seat.sealed and number not in game.choosing:
            seat.sealed = None
        elif seat.sealed and not game.rules.is_legal(game.position(number), seat.sealed.move):
            seat.dropped = Dropped(seat.sealed.move, False, game.table.last, was_sealed=True)
            seat.sealed, must_choose = None, True
    return must_choose


def take_next(game: Game) -> Sealed | None:
    """That of the seat to act, which no longer has it."""
    if game.to_act is None:
        return None
    seat = game.table.seats[game.to_act]
    sealed, seat.sealed = seat.sealed, None
    return sealed


def forget_all(table: Table) -> None:
    for seat in table.seats:
        seat.sealed = None
