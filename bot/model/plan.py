"""Moves that have been chosen and not played: one that is sealed, and one that could not be played."""

from msgspec import Struct

from games.core.types import Move


class Sealed(Struct, frozen=True, omit_defaults=True):
    """A seat's move in a round, until the last is in."""

    move: Move
    covered: bool = False
    """Whether the computer chose it for a person."""


class Dropped(Struct, frozen=True):
    """The planned move at which a plan stopped, or a sealed move that is asked for again."""

    move: Move
    is_legal: bool
    """If it was, it no longer did what it was chosen for."""
    at: int
    """The latest log entry at the time."""
    was_sealed: bool = False
