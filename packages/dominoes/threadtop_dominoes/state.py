"""A position, its view and what can happen. All that is public is in the `Table`, and only hands are not."""

from msgspec import Struct

from games import Event, Left, View
from threadtop_dominoes.tiles import Tile, Tiles

Hands = tuple[Tiles, ...]
PAIRS = ((0, 2), (1, 3))


class Table(Struct, frozen=True):
    scores: tuple[int, ...]
    """By side."""
    lacks: tuple[tuple[int, ...], ...]
    """By seat, the numbers on which it has passed in this hand."""
    target: int = 0
    """0 for a game of one hand."""
    line: Tiles = ()
    opening: Tile = (6, 6)
    seat: int = 0
    last_seat: int = 0
    last_end: str = "left"
    deals: int = 0
    turns: int = 0
    gone: tuple[int, ...] = ()
    ending: str = ""

    @property
    def seats(self) -> range:
        return range(len(self.lacks))

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.gone]

    def side(self, seat: int) -> int:
        return seat % len(self.scores)

    def partners(self, seat: int) -> range:
        """All the seats of its side."""
        return self.seats[self.side(seat) :: len(self.scores)]

    def after(self, seat: int) -> list[int]:
        """The seats in the game, in the order of play from the next one round to this one."""
        return sorted(self.playing, key=lambda other: other <= seat)


class State(Struct, frozen=True):
    table: Table
    hands: Hands
    """Tiles that are in no hand and not in the line are out of play."""


class TableView(View, frozen=True, kw_only=True):
    table: Table
    counts: tuple[int, ...]
    hands: Hands
    """Empty but for the viewer's own, until the game is over."""


class Opened(Event, frozen=True):
    seat: int
    tile: Tile


class Laid(Event, frozen=True):
    seat: int
    tile: Tile
    end: str


class Passed(Event, frozen=True):
    seat: int
    numbers: tuple[int, ...]


class Shown(Event, frozen=True):
    """The end of a hand."""

    hands: Hands
    out: int | None
    """The seat that went out; None if the line was blocked."""


class Scored(Event, frozen=True):
    seats: tuple[int, ...]
    """Empty after a tie."""
    points: int


DominoesEvent = Opened | Laid | Passed | Shown | Scored | Left
