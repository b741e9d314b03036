"""Tiles, and the strips that show a section from outside a cell. A sprite is centred on its cell or strip."""

import math
from collections.abc import Collection
from itertools import permutations

from PIL.Image import Image

from games.tristar.pieces import Tile, corners, section
from render.kit.cache import cached
from render.kit.colours import GOOD, Colour, darker, lighter, mix
from render.kit.geometry import Point, polar, regular
from render.kit.sprites import faded, stamp, trimmed
from render.kit.surface import BusySurface, Surface
from render.kit.text import LARGE, SMALL
from render.tristar.icons import SEAM, WILD, lane_colour, lane_ink, mark_section, pip, power_icon, tri_star

HALF_SIDES = tuple(permutations(range(3), 2))
"""Each half of a cell's outline: the corner that it lies at, and the corner at that side's other end."""

FACE = 0.895
"""How much of a tile's side is coloured; the rest is its dark edge."""

STRIP_DEPTH = 0.26
_PIPS_FROM = 200
"""The side from which pips can be counted at the size that Discord shows. Smaller tiles have numerals."""
_DIMMED = 0.58
_HALO_MARGIN = 14


def reach(side: float) -> float:
    """From a cell's centre to a corner."""
    return side / math.sqrt(3)


def corner_bearing(up: bool, corner: int) -> int:
    return (0 if up else 180) + 120 * corner


def triangle(centre: Point, side: float, up: bool) -> list[Point]:
    return regular(centre, reach(side), 3, corner_bearing(up, 0))


def _cell_surface(side: float, margin: int = 0) -> Surface:
    return BusySurface(2 * math.ceil(side / 2 + margin), 2 * math.ceil(reach(side) + margin))


def stamp_tile(image: Image, tile: Tile, side: int, at: Point, *, up: bool = True) -> None:
    stamp(image, blank(side, up, SEAM), at)
    stamp_corners(image, tile, side, at, up=up)


def stamp_corners(
    image: Image, tile: Tile, side: int, at: Point, *, up: bool, dim: Collection[int] = ()
) -> None:
    """A tile without its dark edge. There are hundreds of ways for a tile to lie, but few kinds of corner."""
    for corner, code in enumerate(corners(tile)):
        stamp(image, _kite(code, side, corner_bearing(up, corner), corner in dim), at)


def _numeral_size(side: int) -> int:
    return LARGE if side >= 156 else SMALL


def _shade(lane: int | None, dim: bool) -> Colour:
    return mix(lane_colour(lane), SEAM, _DIMMED * dim)


@cached
def blank(side: int, up: bool, fill: Colour, outline: Colour | None = None) -> Image:
    surface = _cell_surface(side, 2)
    surface.polygon(triangle(surface.centre, side, up), fill, outline, 3)
    return trimmed(surface.image)


@cached
def _kite(code: str, side: int, bearing: int, dim: bool) -> Image:
    """A corner's third of a tile, cut like a crystal, with its share of the tile's outline."""
    part, surface = section(code), _cell_surface(side, 2)
    centre, colour, radius = surface.centre, _shade(part.lane, dim), reach(side * FACE)
    point = polar(centre, radius, bearing)
    left, right = (polar(centre, radius / 2, bearing + turn) for turn in (-60, 60))
    surface.polygon([centre, left, point, right], lighter(colour, 0.03))
    surface.polygon([centre, point, right], darker(colour, 0.05))
    surface.line([left, point, right], mix(WILD, SEAM, _DIMMED * dim), 2.5 if side < _PIPS_FROM else 3.5)
    middle = polar(centre, radius * 0.4, bearing)
    if side < _PIPS_FROM:
        mark_section(surface, part, middle, _numeral_size(side), bearing, dim=dim)
        return trimmed(surface.image)
    if part.lane is None:
        tri_star(surface, middle, side * 0.165, bearing)
        return trimmed(surface.image)
    spread, turn = {1: (0, 0), 2: (0.08, 90), 3: (0.094, 0)}[part.pips]
    if part.pips == 3:
        middle = polar(centre, radius * 0.44, bearing)
    for at in regular(middle, side * spread, part.pips, bearing + turn):
        pip(surface, part.lane, at, side * (0.072 if part.pips == 1 else 0.057), lane_ink(part.lane, dim=dim))
    return trimmed(surface.image)


@cached
def halo(side: int, up: bool, colour: Colour, width: int = 6) -> Image:
    """A bright outline for a cell."""
    surface = _cell_surface(side, _HALO_MARGIN)
    outline = triangle(surface.centre, side + 6, up)
    surface.polygon(outline, outline=SEAM, width=width + 6)
    surface.polygon(outline, outline=colour, width=width)
    return trimmed(surface.image)


def half_side(centre: Point, side: float, up: bool, corner: int, other: int) -> tuple[Point, int]:
    """The middle of a half-side, and the bearing that leads out of the cell from there."""
    points = triangle(centre, side, up)
    (x, y), (far_x, far_y) = points[corner], points[other]
    outwards = (corner_bearing(up, 3 - corner - other) + 180) % 360
    return (x + (far_x - x) / 4, y + (far_y - y) / 4), outwards


def stamp_strip(image: Image, code: str, side: int, at: Point, outwards: int, *, dim: bool = False) -> None:
    """Draw a section against the outside of a half-side."""
    stamp(image, _strip(code, side, outwards, dim), polar(at, side * STRIP_DEPTH / 2 + 2, outwards))


@cached
def _strip(code: str, side: int, outwards: int, dim: bool) -> Image:
    size = 2 * math.ceil(side * 0.3)
    part, surface = section(code), BusySurface(size, size)
    centre, colour = surface.centre, _shade(part.lane, dim)

    def spot(along: float, out: float = 0) -> Point:
        return polar(polar(centre, along * side, outwards + 90), out * side, outwards)

    end, edge = 0.238, STRIP_DEPTH / 2 - 0.005
    surface.polygon([spot(-end, -edge), spot(end, -edge), spot(end, edge), spot(-end, edge)], colour)
    if part.power:
        icon = power_icon(part.power, part.lane, round(side * 0.34))
        stamp(surface.image, faded(icon, 0.5) if dim else icon, spot(0, 0.04))
    elif part.lane is None:
        tri_star(surface, spot(0, -0.035), side * 0.135, outwards)
    elif side < _PIPS_FROM:
        mark_section(surface, part, centre, _numeral_size(side), dim=dim)
    else:
        for index in range(part.pips):
            at = spot(0.148 * (index - (part.pips - 1) / 2))
            pip(surface, part.lane, at, side * 0.055, lane_ink(part.lane, dim=dim))
    return trimmed(surface.image)


def stamp_clasp(image: Image, centre: Point, side: int, up: bool, corner: int, other: int) -> None:
    """Mark a match across a half-side. The clasp lies along the seam, where it covers no pip."""
    at, outwards = half_side(centre, side, up, corner, other)
    stamp(image, _clasp(side, outwards), at)


@cached
def _clasp(side: int, outwards: int) -> Image:
    surface = Surface(side // 2, side // 2)
    ends = [polar(surface.centre, side * 0.14, outwards + turn) for turn in (-90, 90)]
    surface.line(ends, SEAM, side * 0.075)
    surface.line(ends, GOOD, side * 0.05)
    return trimmed(surface.image)
