"""The dungeon itself: walls, flagstones, doorways and torches."""

from itertools import pairwise

from PIL.Image import Image

from games.dungeon.layout import DIRECTIONS, Layout, Space, layout_of, point_of
from render.dungeon.cavern import cavern
from render.dungeon.figures import glow, icon
from render.dungeon.window import Window
from render.kit.cache import cached, canvas, layer
from render.kit.colours import BLACK, WHITE, Colour, darker, fade, lighter, mix
from render.kit.geometry import Box, placed
from render.kit.sprites import stamp, trimmed
from render.kit.surface import Surface

_FLAGSTONES = ("#8a7860", "#766450")
_MORTAR = "#5d4e3e"
_WALL, _JOINT = "#5b5f6b", "#26252b"
_WALL_SHARE = 0.3
"""A wall's thickness, as a share of a space."""
_QUARTER_TURNS = {"north": 0, "west": 1, "south": 2, "east": 3}
_CLOCKWISE = {"north": "east", "east": "south", "south": "west", "west": "north"}
_VARIANTS = 12
_BLEMISHES = {1: "upper crack", 4: "lower crack", 7: "moss"}
"""By variant. The other flagstones are plain."""


def masonry(tiles: tuple[Space, ...], window: Window, *, doors: bool = True) -> Image:
    """A picture to draw on. A table's whole map is kept, but not its close-ups, which change every turn."""
    layout = layout_of(tiles)
    whole = (window.columns, window.rows) == (layout.width, layout.height)
    return canvas(_kept(tiles, window, doors)) if whole else _built(tiles, window, doors)


@layer
def _kept(tiles: tuple[Space, ...], window: Window, doors: bool) -> Image:
    return _built(tiles, window, doors)


def _built(tiles: tuple[Space, ...], window: Window, doors: bool) -> Image:
    layout, cell = layout_of(tiles), window.cell
    image = cavern(tiles, window)
    floor = [space for space in layout.spaces.values() if window.touches(space, 1)]
    walls = [(space, side) for space in floor for side in _QUARTER_TURNS if _has_wall(layout, space, side)]
    for space, side in walls:
        if _has_wall(layout, space, _CLOCKWISE[side]):
            stamp(image, _cornerstone(cell, side), window.centre(space))
    for space, side in walls:
        stamp(image, _wall(cell, side, _variant(space) % 3), window.centre(space))
    for space in floor:
        shade, variant = sum(point_of(space)) % 2, _variant(space)
        stamp(image, _flagstone(cell, shade, variant % 4, _BLEMISHES.get(variant)), window.centre(space))
    for space, side in walls:
        if doors and side in layout.sides(space):
            stamp(image, _door(cell, side), window.centre(space))
        elif side in ("north", "west"):
            stamp(image, _shadow(cell, side), window.centre(space))
    for (column, row), space in layout.spaces.items():
        if row and (column + row) % 4 == 1 and _has_wall(layout, space, "north") and window.touches(space, 2):
            stamp(image, glow(cell, fade("#ffab4a", 0.11)), window.middle(column - 0.5, row - 0.7))
            stamp(image, icon("torch", round(cell * 0.62)), window.middle(column - 0.5, row - 0.78))
    return image


def _variant(space: Space) -> int:
    column, row = point_of(space)
    return (column * column * 7 + row * row * 3 + column * row + row) // 2 % _VARIANTS


def _has_wall(layout: Layout, space: Space, side: str) -> bool:
    (column, row), (dx, dy) = point_of(space), DIRECTIONS[side]
    return (column + dx, row + dy) not in layout.spaces


@cached
def _flagstone(cell: int, shade: int, greyness: int, blemish: str | None) -> Image:
    """The two shades alternate, as on a chessboard, so that diagonals can be followed."""
    surface, joint = Surface(cell, cell, _MORTAR), max(1, cell / 36)
    colour = mix(_FLAGSTONES[shade], "#7c7466", greyness / 9)
    slab = Box(0, 0, cell, cell).inset(joint)
    surface.rectangle(slab, colour, radius=cell / 12)
    if blemish == "upper crack":
        crack = [(0.66, 0.04), (0.6, 0.2), (0.72, 0.3), (0.68, 0.42)]
        surface.line(placed(crack, (0, 0), cell), darker(colour, 0.25), joint)
    elif blemish == "lower crack":
        crack = [(0.04, 0.68), (0.2, 0.72), (0.26, 0.84), (0.4, 0.88)]
        surface.line(placed(crack, (0, 0), cell), darker(colour, 0.25), joint)
    elif blemish == "moss":
        for x, y, size in ((0.86, 0.86, 0.1), (0.72, 0.9, 0.06), (0.9, 0.7, 0.05)):
            surface.circle((x * cell, y * cell), size * cell, "#66733f")
    return surface.image


def _around(cell: int) -> tuple[Surface, float]:
    """A surface for what lies along a space's north side, and how far in from its corner the space begins."""
    margin = round(cell * 0.5)
    return Surface(cell + 2 * margin, cell + 2 * margin), margin


def _turned_to(surface: Surface, side: str) -> Image:
    return trimmed(surface.image.rotate(90 * _QUARTER_TURNS[side]))


def _dressed_stone(surface: Surface, box: Box, colour: Colour) -> None:
    surface.rectangle(box.inset(-1), _JOINT)
    surface.rectangle(box.inset(box.height / 18), colour, radius=box.height / 5)


@cached
def _wall(cell: int, side: str, variant: int) -> Image:
    surface, margin = _around(cell)
    joints = margin, margin + cell * (0.4, 0.5, 0.62)[variant], margin + cell
    for number, (left, right) in enumerate(pairwise(joints)):
        box = Box(left, margin - cell * _WALL_SHARE, right, margin)
        _dressed_stone(surface, box, lighter(_WALL, (number + variant) % 3 * 0.06))
    return _turned_to(surface, side)


@cached
def _cornerstone(cell: int, side: str) -> Image:
    """The block after a wall's end, at an outer corner."""
    (surface, margin), thick = _around(cell), cell * _WALL_SHARE
    _dressed_stone(
        surface, Box(margin + cell, margin - thick, margin + cell + thick, margin), lighter(_WALL, 0.12)
    )
    return _turned_to(surface, side)


@cached
def _shadow(cell: int, side: str) -> Image:
    surface, margin = _around(cell)
    for depth in (0.08, 0.16):
        surface.rectangle((margin, margin, margin + cell, margin + cell * depth), fade(BLACK, 0.18))
    return _turned_to(surface, side)


@cached
def _door(cell: int, side: str) -> Image:
    """An archway in the wall, with steps that lead up to daylight."""
    surface, margin = _around(cell)
    origin = margin + cell / 2, margin

    def band(half_width: float, top: float, bottom: float, colour: Colour) -> None:
        corners = [(-half_width, top), (half_width, top), (half_width, bottom), (-half_width, bottom)]
        surface.polygon(placed(corners, origin, cell), colour)

    band(0.5, -0.35, 0, _JOINT)
    band(0.48, -0.34, -0.01, lighter(_WALL, 0.25))
    band(0.34, -0.35, 0, "#6b5638")
    for step, colour in enumerate(("#fff3cf", "#ecd29b", "#c6a772")):
        band(0.31, -0.35 + 0.12 * step, -0.255 + 0.12 * step, colour)
    for depth in (0.14, 0.28, 0.42):
        spill = [(-0.31, 0), (0.31, 0), (0.31 + depth / 4, depth), (-0.31 - depth / 4, depth)]
        surface.polygon(placed(spill, origin, cell), fade(mix(WHITE, "#ffd88a", 0.6), 0.1))
    return _turned_to(surface, side)
