"""The floor plan: spaces, the lines between them and the outer edge."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from string import ascii_lowercase

Space = str
"""A column letter and a row number, from `a1` in the north-west."""

Point = tuple[int, int]
"""A column and a row, from 0."""

DIRECTIONS: Mapping[str, Point] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}


def space_at(column: int, row: int) -> Space:
    return f"{ascii_lowercase[column]}{row + 1}"


@cache
def point_of(space: Space) -> Point:
    return ascii_lowercase.index(space[0]), int(space[1:]) - 1


def heading(start: Space, end: Space) -> tuple[str, int] | None:
    """The direction and the number of steps from one space to another, if a straight line joins them."""
    (x, y), (to_x, to_y) = point_of(start), point_of(end)
    steps = max(abs(to_x - x), abs(to_y - y))
    for direction, (dx, dy) in DIRECTIONS.items():
        if steps and (x + dx * steps, y + dy * steps) == (to_x, to_y):
            return direction, steps
    return None


class Layout:
    """All that follows from where the tiles lie. Get one from `layout_of`."""

    def __init__(self, tiles: tuple[Space, ...]) -> None:
        points = {(x + dx, y + dy) for x, y in map(point_of, tiles) for dx in (0, 1) for dy in (0, 1)}
        self.spaces: Mapping[Point, Space] = {point: space_at(*point) for point in sorted(points)}
        self.width = 1 + max(x for x, _ in points)
        self.height = 1 + max(y for _, y in points)

    @cached_property
    def lines(self) -> Mapping[Space, tuple[tuple[Space, ...], ...]]:
        """From each space, the floor in each direction as far as the wall. Most pictures do without."""
        return {
            space: tuple(line for step in DIRECTIONS.values() if (line := self._line(point, step)))
            for point, space in self.spaces.items()
        }

    @cached_property
    def neighbours(self) -> Mapping[Space, tuple[Space, ...]]:
        return {space: tuple(line[0] for line in lines) for space, lines in self.lines.items()}

    @cached_property
    def rim(self) -> tuple[Space, ...]:
        """The spaces that touch the rectangle around the dungeon. An empty one is an entrance."""
        return tuple(space for space in self.spaces.values() if self.sides(space))

    def sides(self, space: Space) -> list[str]:
        """The sides of the surrounding rectangle that a space touches."""
        x, y = point_of(space)
        touches = {
            "north": y == 0,
            "east": x == self.width - 1,
            "south": y == self.height - 1,
            "west": x == 0,
        }
        return [side for side, touching in touches.items() if touching]

    def distances(self, start: Space) -> Mapping[Space, int]:
        """How many moves each space is from this one, were the dungeon empty."""
        return _distances(self, start)

    def _line(self, start: Point, step: Point) -> tuple[Space, ...]:
        (x, y), line = start, []
        while (x + step[0], y + step[1]) in self.spaces:
            x, y = x + step[0], y + step[1]
            line.append(self.spaces[x, y])
        return tuple(line)


# Each takes up to 85 kB, and under 2 ms to make again.
@lru_cache(maxsize=16)
def layout_of(tiles: tuple[Space, ...]) -> Layout:
    """The layout of these tiles, each given by its north-west space."""
    return Layout(tiles)


# Room for four dungeons: the computer thinks about one at a time, and a whole one's take 300 kB.
@lru_cache(maxsize=384)
def _distances(layout: Layout, start: Space) -> Mapping[Space, int]:
    found, queue = {start: 0}, [start]
    for space in queue:
        fresh = [other for line in layout.lines[space] for other in line if other not in found]
        found.update(dict.fromkeys(fresh, found[space] + 1))
        queue.extend(fresh)
    return found
