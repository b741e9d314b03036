"""The arrow of a move. A long, slanting one would be a sprite of nearly nothing, so it is kept in slices."""

import math

from PIL.Image import Image, Resampling, Transform

from render.kit.cache import cached
from render.kit.colours import DARK_INK, Colour
from render.kit.geometry import Point, towards
from render.kit.sprites import stamp, trimmed
from render.kit.surface import Surface

_SLICE = 64
_MARGIN = 4


def trail(image: Image, start: Point, end: Point, colour: Colour, *, width: int = 10, gap: float = 0) -> None:
    """The arrow of a move, stopping `gap` short of its end. Arrows of one length and bearing are cached."""
    end = towards(end, start, min(gap, math.dist(start, end)))
    dx, dy = round(end[0] - start[0]), round(end[1] - start[1])
    if not (dx or dy):
        return
    x, y, reach = round(start[0]), round(start[1]), _reach(width)
    for top in range(min(0, dy) - reach, max(0, dy) + reach, _SLICE):
        left, _right = _span(dx, dy, reach, top)
        stamp(image, _slice(dx, dy, colour, width, top), (x + left, y + top), "lt")


def _reach(width: int) -> int:
    """How far an arrow's ink can lie from its line."""
    return math.ceil(1.5 * width) + _MARGIN


def _span(dx: int, dy: int, reach: int, top: int) -> tuple[int, int]:
    """The columns, from an arrow's start, that the slice from that row down must cover."""
    shares = [min(max(y / dy, 0), 1) for y in (top - reach, top + _SLICE + reach)] if dy else [0, 1]
    left, right = sorted(round(share * dx) for share in shares)
    return left - reach, right + reach


@cached
def _slice(dx: int, dy: int, colour: Colour, width: int, top: int) -> Image:
    """Cut from a level arrow as it is turned, since a shape costs as much as the upright box around it."""
    length, reach = math.hypot(dx, dy), _reach(width)
    (left, right), cos, sin = _span(dx, dy, reach, top), dx / length, dy / length
    turn = (cos, sin, _MARGIN + left * cos + top * sin, -sin, cos, reach - left * sin + top * cos)
    level = _level(round(length), colour, width)
    return trimmed(level.transform((right - left, _SLICE), Transform.AFFINE, turn, Resampling.BILINEAR))


@cached
def _level(length: int, colour: Colour, width: int) -> Image:
    surface = Surface(length + 2 * _MARGIN, 2 * _reach(width))
    y = surface.centre[1]
    surface.arrow((_MARGIN, y), (_MARGIN + length, y), colour, width, outline=DARK_INK)
    return surface.image
