"""A further file that a game can add to its record."""

from datetime import date
from typing import Generic, TypeVar

from msgspec import Struct

from games.core.types import Move, Names

S = TypeVar("S")

LONGEST_EXPORT = 1_000_000
"""The most characters in a game's own file."""


class FinishedGame(Struct, Generic[S], frozen=True, kw_only=True):
    """A game that is over, or that was stopped."""

    state: S
    """The last one."""
    moves: tuple[Move, ...]
    """In order, without those that were undone."""
    names: Names
    ranks: tuple[int, ...]
    """The table's result, which may be an agreed draw or a moderator's. Empty where there was none."""
    day: date
    """When it ended, in UTC."""


class ExportFile(Struct, frozen=True):
    extension: str
    """1 to 8 of a-z and 0-9, such as `pgn`. `txt` is the record's."""
    text: str
