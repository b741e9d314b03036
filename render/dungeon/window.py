"""Which part of the map a picture shows, and how large."""

from collections.abc import Collection

from msgspec import Struct

from games.dungeon.layout import Space, point_of
from games.dungeon.moves import reach
from games.dungeon.state import Moving, Placing, Position
from render.kit.geometry import Point
from render.kit.layout import WIDTH

RULER = 40
"""The room for a line of coordinates."""
LEFT_RULER = 54

_WIDEST = WIDTH - LEFT_RULER - 10
_LARGEST_CELL = 104
_BORDER = 0.36
_LEAST_FOR_A_MOVE, _LEAST_FOR_AN_ENCOUNTER = (11, 7), (9, 4)


class Window(Struct, frozen=True):
    """The part of the map that is shown, and how large."""

    left: int
    top: int
    columns: int
    rows: int
    cell: int

    @property
    def border(self) -> int:
        """The room for walls and doors around the outermost spaces."""
        return round(self.cell * _BORDER)

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell + 2 * self.border, self.rows * self.cell + 2 * self.border

    def middle(self, column: float, row: float) -> Point:
        return (
            self.border + (column - self.left + 0.5) * self.cell,
            self.border + (row - self.top + 0.5) * self.cell,
        )

    def centre(self, space: Space) -> Point:
        return self.middle(*point_of(space))

    def touches(self, space: Space, reach: int) -> bool:
        """Whether the space is shown, or within that many of one that is."""
        column, row = point_of(space)
        return (
            -reach <= column - self.left < self.columns + reach
            and -reach <= row - self.top < self.rows + reach
        )


def whole_map(position: Position, height: int) -> Window:
    return _fitted(0, 0, position.layout.width, position.layout.height, height)


def close_up(position: Position, height: int) -> Window:
    """The mover's whole reach, or the scene of an encounter; the whole map when the mover is not on it."""
    here, layout = position.hero.space, position.layout
    if here is None or position.to_act is None or isinstance(position.phase, Placing):
        return whole_map(position, height)
    if isinstance(position.phase, Moving):
        spaces, least = [here, *reach(position, position.mover, here)], _LEAST_FOR_A_MOVE
    else:
        spaces, least = [here, *layout.neighbours[here]], _LEAST_FOR_AN_ENCOUNTER
    xs, ys = zip(*map(point_of, spaces), strict=True)
    top, rows = _span(ys, least[1], layout.height)
    filling_the_width = int(_WIDEST / height * (rows + 2 * _BORDER) - 2 * _BORDER)
    left, columns = _span(xs, max(least[0], filling_the_width), layout.width)
    return _fitted(left, top, columns, rows, height)


def _span(places: Collection[int], least: int, whole: int) -> tuple[int, int]:
    """The start and length of a stretch of at least that length, centred on the places."""
    length = min(whole, max(least, max(places) - min(places) + 1))
    return max(0, min(whole - length, (min(places) + max(places) + 1 - length) // 2)), length


def _fitted(left: int, top: int, columns: int, rows: int, height: int) -> Window:
    cell = int(min(_WIDEST / (columns + 2 * _BORDER), height / (rows + 2 * _BORDER), _LARGEST_CELL))
    return Window(left, top, columns, rows, cell)
