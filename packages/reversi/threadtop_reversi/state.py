"""A position, its view and what can happen. Nothing in Reversi is hidden."""

from msgspec import Struct

from games import Event, Left, View
from threadtop_reversi.board import Squares, flips, openings, squares


class State(Struct, frozen=True):
    discs: tuple[Squares, Squares] = (squares("e4 d5"), squares("d4 e5"))
    seat: int = 0
    last: str = ""
    """The square of the latest disc."""
    flipped: Squares = 0
    """The discs that it flipped."""
    gone: int | None = None
    ending: str = ""

    def count(self, seat: int) -> int:
        return self.discs[seat].bit_count()

    def openings(self, seat: int) -> Squares:
        return openings(self.discs[seat], self.discs[1 - seat])

    def flips(self, square: Squares) -> Squares:
        """What the seat to act would flip from that square."""
        return flips(self.discs[self.seat], self.discs[1 - self.seat], square)


class BoardView(View, frozen=True, kw_only=True):
    state: State


class Placed(Event, frozen=True):
    seat: int
    square: str
    flipped: int


class Passed(Event, frozen=True):
    seat: int


class Counted(Event, frozen=True):
    discs: tuple[int, int]


ReversiEvent = Placed | Passed | Counted | Left
