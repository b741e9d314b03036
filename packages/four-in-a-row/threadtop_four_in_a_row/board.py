"""A position, and the lines in it.

A set of cells is a number with seven bits to a column, from the bottom left. The seventh is always clear, so
that no line wraps round to the next column.
"""

from msgspec import Struct

from games import Event, View

Cells = int

COLUMNS, ROWS = ("1", "2", "3", "4", "5", "6", "7"), 6
COLUMN = {name: 0b111111 << 7 * index for index, name in enumerate(COLUMNS)}
ALL = sum(COLUMN.values())
BOTTOM = ALL // 0b111111
SLANTS = (6, 7, 8)
"""How far it is to the next cell of a line that falls, runs across or climbs."""
_STEPS = (1, *SLANTS)


class State(Struct, frozen=True):
    discs: tuple[Cells, Cells] = (0, 0)
    seat: int = 0
    last: Cells = 0
    """The latest disc."""
    gone: int | None = None
    ending: str = ""

    @property
    def taken(self) -> Cells:
        return self.discs[0] | self.discs[1]

    @property
    def landings(self) -> Cells:
        """Where a disc would land in each column that is not full."""
        return (self.taken + BOTTOM) & ALL

    def dropped(self, column: str) -> "State":
        (red, blue), cell = self.discs, self.landings & COLUMN[column]
        discs = (red, blue | cell) if self.seat else (red | cell, blue)
        ending = "line" if in_lines(discs[self.seat]) else "full" if red | blue | cell == ALL else ""
        return State(discs, 1 - self.seat, cell, None, ending)


class BoardView(View, frozen=True, kw_only=True):
    state: State


class Dropped(Event, frozen=True):
    seat: int
    column: str
    ending: str


def position(columns: str) -> State:
    """After these moves from the start, as in `"4453"`."""
    state = State()
    for column in columns:
        state = state.dropped(column)
    return state


def places(cells: Cells) -> list[tuple[int, int]]:
    """The column and row of each, counted from 0 at the bottom left."""
    return [divmod(index, 7) for index in range(cells.bit_length()) if cells >> index & 1]


def in_lines(own: Cells) -> Cells:
    """The discs that are part of a line of four."""
    found = 0
    for step in _STEPS:
        pairs = own & own >> step
        if starts := pairs & pairs >> 2 * step:
            found |= starts | starts << step | starts << 2 * step | starts << 3 * step
    return found


def longest_line(own: Cells) -> int:
    runs, length = [own] * len(_STEPS), 0
    while any(runs):
        runs, length = [run & run >> step for run, step in zip(runs, _STEPS, strict=True)], length + 1
    return length


def threats(own: Cells, taken: Cells) -> Cells:
    """The empty cells that would complete a line, whether or not a disc can land there yet."""
    found = own << 1 & own << 2 & own << 3
    for step in SLANTS:
        before, after = own << step, own >> step
        found |= before & own << 2 * step & (own << 3 * step | after)
        found |= after & own >> 2 * step & (own >> 3 * step | before)
    return found & ALL & ~taken
