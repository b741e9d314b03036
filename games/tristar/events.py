"""What happens in a race."""

from typing import Literal

from msgspec import Struct

from games.core.types import Event
from games.tristar.pieces import Boost, Tile

Cause = Literal["warp", "team", "pips", "starburst", "draft"]


class Flight(Struct, frozen=True, array_like=True):
    """One move of one ship."""

    cause: Cause
    lane: int
    spaces: int
    """How far it was sent, before any hop; 0 for a Warp with no ship ahead."""
    start: int
    end: int
    frozen: bool = False

    @property
    def hops(self) -> int:
        return 0 if self.frozen else self.end - self.start - self.spaces


class Freeze(Struct, frozen=True, array_like=True):
    lane: int
    victim: int | None


class Placed(Event, frozen=True):
    seat: int
    cell: int
    tile: Tile
    freezes: tuple[Freeze, ...] = ()
    flights: tuple[Flight, ...] = ()


class Discarded(Event, frozen=True):
    seat: int
    tiles: tuple[Tile, ...]


class Drew(Event, frozen=True):
    tiles: tuple[Tile, ...]


class Drafted(Event, frozen=True):
    seat: int
    slot: int | None
    """None on the Basic card, which offers no choice."""
    tile: Tile
    flight: Flight | None = None


class Boosted(Event, frozen=True):
    """A starburst, or a draft slot's wild boost, was used."""

    seat: int
    boost: Boost
    flight: Flight | None
    """None when a wild was lost because the whole team is frozen."""


class Thawed(Event, frozen=True):
    seat: int
    lanes: tuple[int, ...]


class Finished(Event, frozen=True):
    """The first team is home."""

    seat: int


class Reordered(Event, frozen=True):
    round: int
    order: tuple[int, ...]


class Ended(Event, frozen=True):
    ending: str


RaceEvent = Placed | Discarded | Drew | Drafted | Boosted | Thawed | Finished | Reordered | Ended
