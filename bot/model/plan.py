"""Moves that have been chosen and not played: sealed, dropped, kept as a reply, or only tried."""

from msgspec import Struct

from games.core.planning import Planned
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


class Reply(Struct, frozen=True):
    """One of a player's if-then moves."""

    to: tuple[Move, ...]
    """The rival's moves before it. It has none if it goes on with the player's own turn."""
    position: str
    """A digest of what the player would then see."""
    planned: Planned


Line = tuple[Reply, ...]


class TrialLine(Struct, frozen=True, omit_defaults=True):
    """What is on a player's trial board."""

    turn: int | None = None
    """The turn after which it starts. None is the present position."""
    entry: int = 0
    """The log entry that ended that turn."""
    steps: tuple[tuple[str, Move], ...] = ()
    """Each move, after a digest of the position in which it was tried."""
