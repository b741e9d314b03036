"""Points, boxes and outlines, in pixels, with y running down."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        """Halfway down."""
        return (self.top + self.bottom) / 2

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, self.middle

    def inset(self, margin: float) -> "Box":
        return Box(self.left + margin, self.top + margin, self.right - margin, self.bottom - margin)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at that distance and bearing: 0 is up, 90 is right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def towards(start: Point, end: Point, distance: float) -> Point:
    """The point that far from `start` on the way to `end`."""
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def regular(centre: Point, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """A regular polygon with a corner at the top, then turned clockwise by `turn` degrees."""
    return [polar(centre, radius, turn + 360 * corner / sides) for corner in range(sides)]


def star(centre: Point, radius: float, inner: float, rays: int = 5, turn: float = 0) -> list[Point]:
    return [polar(centre, inner if k % 2 else radius, turn + 180 * k / rays) for k in range(2 * rays)]


def placed(outline: Iterable[Point], origin: Point, scale: float = 1) -> list[Point]:
    """An outline drawn about (0, 0), scaled and moved to `origin`."""
    return [(origin[0] + x * scale, origin[1] + y * scale) for x, y in outline]


def mirrored(half: Sequence[Point]) -> list[Point]:
    """A whole outline about (0, 0) from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]
