"""A player's notes. They are part of the seat, so they go when it changes hands."""

import unicodedata

from bot.model.table import Table
from bot.tables.game import Game
from bot.tables.refusals import NotesTooLong
from bot.tables.time.pace import DAY

LONGEST = 1000
KEPT_AFTER_THE_END = 30 * DAY


def read(game: Game, user: int) -> str:
    return game.table.seats[game.require_held_seat(user)].notes


def write(game: Game, user: int, typed: str) -> None:
    seat = game.table.seats[game.require_held_seat(user)]
    lined = "\n".join(typed.splitlines())
    text = "".join(c for c in lined if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs")).strip()
    if len(text) > LONGEST:
        raise NotesTooLong(LONGEST)
    seat.notes = text


def set_alarm(table: Table, now: float) -> None:
    """What players keep for themselves at a game that has ended is kept only for a time."""
    if not table.is_open and any(seat.notes or seat.trial for seat in table.seats):
        table.alarms.forget_at = table.alarms.forget_at or now + KEPT_AFTER_THE_END


def forget_all(table: Table) -> None:
    table.alarms.forget_at = None
    for seat in table.seats:
        seat.notes, seat.trial = "", None
