"""The rock that the dungeon is cut from. All of it is scenery, so it is kept dim."""

import math
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

import PIL.Image
from PIL import ImageDraw
from PIL.Image import Image

from games.dungeon.layout import Layout, Space, layout_of, point_of
from render.dungeon.window import Window
from render.kit.cache import cached
from render.kit.colours import Colour, channels, darker, lighter
from render.kit.geometry import Point, placed, polar
from render.kit.sprites import stamp
from render.kit.surface import Surface

_DEEP = "#110d10"
_STRATA = ((4.4, "#181317"), (3.1, "#211a1d"), (2.0, "#2c2325"))
"""How far each band of rock reaches from a tile's middle, in spaces, and its colour."""
_RULING = "#ffffff10"
_RUBBLE, _CRYSTAL, _OLD_BONE, _EYES = "#332a2d", "#3b2e55", "#463e39", "#8f4026"


class _Boulder(NamedTuple):
    tile: Space
    reach: int
    colour: Colour
    outline: list[Point]


def cavern(tiles: tuple[Space, ...], window: Window) -> Image:
    """Ruled faintly, so that the eye can follow a row or column across it."""
    image = PIL.Image.new("P", window.size, channels(_DEEP)[:3])
    pen, origin = ImageDraw.Draw(image), window.middle(0, 0)
    boulders, ornaments = _scenery(tiles)
    for tile, reach, colour, outline in boulders:
        if window.touches(tile, reach):
            pen.polygon(placed(outline, origin, window.cell), colour)
    # The rock is filled many times faster while it is indexed, but the ruling is see-through.
    image = image.convert("RGB")
    pen = ImageDraw.Draw(image, "RGBA")
    for x in range(window.border, image.width, window.cell):
        pen.rectangle((x - 1, 0, x, image.height), _RULING)
    for y in range(window.border, image.height, window.cell):
        pen.rectangle((0, y - 1, image.width, y), _RULING)
    for place, variant in ornaments:
        stamp(image, _ornament(window.cell * 3 // 2, variant), window.middle(*place))
    return image


@lru_cache(maxsize=16)
def _scenery(tiles: tuple[Space, ...]) -> tuple[list[_Boulder], list[tuple[Point, int]]]:
    """The boulders, deepest first, and each ornament's place and variant. All is measured in spaces."""
    scatter, boulders = Random(" ".join(tiles)).random, []
    for (reach, colour), tile in product(_STRATA, tiles):
        (column, row), turn = point_of(tile), 40 * scatter()
        radii = [reach * (0.86 + 0.28 * scatter()) for _ in range(9)]
        outline = [polar((column + 0.5, row + 0.5), radius, turn + 40 * k) for k, radius in enumerate(radii)]
        boulders.append(_Boulder(tile, math.ceil(max(radii) + 1), colour, outline))
    ornaments = [
        ((column + scatter() - 0.5, row + scatter() - 0.5), int(scatter() * 8))
        for column, row in _clearings(layout_of(tiles))
        if scatter() < 0.6
    ]
    return boulders, ornaments


def _clearings(layout: Layout) -> list[tuple[int, int]]:
    """Evenly spaced places that are well away from any floor."""
    near = list(product(range(-2, 3), repeat=2))
    return [
        (column, row)
        for column, row in product(range(1, layout.width - 1, 3), range(1, layout.height - 1, 3))
        if not any((column + dx, row + dy) in layout.spaces for dx, dy in near)
    ]


@cached
def _ornament(size: int, variant: int) -> Image:
    """Crystals, old bones, eyes in the dark or, most often, rubble."""
    surface = Surface(size, size)

    def shape(points: list[Point], colour: Colour) -> None:
        surface.polygon(placed(points, surface.centre, size), colour)

    if variant < 2:
        for lean, length in ((-38, 0.42), (34, 0.48), (8 * variant - 6, 0.66)):
            foot, tip = (0, 0.3), polar((0, 0.3), length, lean)
            shape([foot, polar(foot, 0.76 * length, lean - 14), tip], _CRYSTAL)
            shape([foot, polar(foot, 0.76 * length, lean + 14), tip], darker(_CRYSTAL, 0.3))
    elif variant == 2:
        for bearing in (55, 125, 235, 305):
            surface.line([surface.centre, polar(surface.centre, size * 0.24, bearing)], _OLD_BONE, size / 16)
            for knuckle in (-8, 8):
                surface.circle(polar(surface.centre, size * 0.26, bearing + knuckle), size / 22, _OLD_BONE)
    elif variant == 3:
        for side in (-1, 1):
            shape(
                [(side * 0.06, 0.04), (side * 0.24, -0.07), (side * 0.21, 0.04), (side * 0.14, 0.07)], _EYES
            )
    else:
        scatter = Random(variant).random
        stones = ((-0.08, 0), 0.22), ((0.22, 0.14), 0.12), ((-0.3, 0.24), 0.07)
        for centre, radius in stones[: variant - 3]:
            corners = [polar(centre, radius * (0.75 + 0.35 * scatter()), 20 + 60 * k) for k in range(6)]
            shape(corners, _RUBBLE)
            shape([centre, corners[4], corners[5], corners[0]], lighter(_RUBBLE, 0.06))
    return surface.image
