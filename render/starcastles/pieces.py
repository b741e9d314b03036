"""The pieces, seen from the side, so that every one in a stack shows its owner's colour and shape."""

from collections.abc import Iterator

from msgspec import Struct
from PIL.Image import Image

from games.starcastles.state import BASE, BATTLEMENT, LAYERS, SPIRE, Stack
from render.kit.cache import cached
from render.kit.colours import BLACK, DARK_INK, WHITE, Colour, darker, fade, lighter
from render.kit.geometry import Point, mirrored, placed
from render.kit.seats import SEATS, emblem
from render.kit.sprites import stamp, trimmed
from render.kit.surface import Surface

GROUND = 28
"""How far below its point a stack stands."""

_CANVAS = (140, 112)
_FOOT = (70, 92)
_EDGE_INK = "#0b0b20"
_STONE = "#7f80b5"


class _Shape(Struct, frozen=True):
    """The right half of a piece that stands on (0, 0), from the foot up."""

    side: tuple[Point, ...]
    trim: tuple[Point, ...]
    """The part that catches the light."""
    shadow_line: tuple[Point, ...]
    """Where the wall turns away from the light."""
    height: int
    """Where the next piece stands."""


# A castle is low enough for its spire to pass between the bases of the row behind, and hide neither.
_SHAPES = {
    BASE: _Shape(
        side=((49, 0), (49, -8), (46, -10), (42, -29), (45, -30), (45, -37)),
        trim=((45, -30), (45, -37)),
        shadow_line=((30, 0), (25, -38)),
        height=37,
    ),
    BATTLEMENT: _Shape(
        side=((32, 0), (32, -19), (39, -26), (39, -47), (24, -47), (24, -37), (9, -37), (9, -47)),
        trim=((39, -41), (39, -47), (24, -47), (24, -41), (9, -41), (9, -47)),
        shadow_line=((22, 0), (22, -19), (28, -26), (28, -48)),
        height=37,
    ),
    SPIRE: _Shape(
        side=((23, 0), (23, -35), (27, -35), (9, -48), (0, -66)),
        trim=((27, -35), (9, -48), (0, -66)),
        shadow_line=((17, 0), (17, -35), (10, -35), (0, -67)),
        height=66,
    ),
}
_RISE = _SHAPES[BASE].height + _SHAPES[BATTLEMENT].height
"""How far above the ground the highest piece stands."""
_STAND = _FOOT[0], _FOOT[1] + _RISE - GROUND
"""Where its point is in a stack's sprite."""


def _outline(side: tuple[Point, ...]) -> list[Point]:
    return placed(mirrored(side), _FOOT)


@cached
def _piece_sprite(kind: str, seat: int) -> Image:
    outline = _outline(_SHAPES[kind].side)
    silhouette = Surface(*_CANVAS)
    silhouette.polygon(outline, WHITE)
    wall = _wall(kind, SEATS[seat].colour)
    wall.putalpha(silhouette.image.getchannel("A"))
    surface = Surface(*_CANVAS)
    surface.polygon(outline, outline=_EDGE_INK, width=6)
    stamp(surface.image, wall, surface.centre)
    emblem(surface, seat, (_FOOT[0], _FOOT[1] - 18), 15.5)
    return trimmed(surface.image)


def _wall(kind: str, colour: Colour) -> Image:
    """The paintwork, lit from the left, that the piece is cut out of."""
    shape, wall = _SHAPES[kind], Surface(*_CANVAS, colour)
    wall.polygon(_outline(shape.trim), lighter(colour, 0.32))
    wall.polygon(placed([*shape.shadow_line, (70, -90), (70, 0)], _FOOT), fade(BLACK, 0.18))
    if kind == SPIRE:
        wall.line(_outline(shape.trim[:1]), darker(colour, 0.5), 2)
    if kind == BASE:
        _masonry(wall, darker(colour, 0.3))
    return wall.image


def _masonry(wall: Surface, mortar: Colour) -> None:
    for side in (-1, 1):
        for joint in ([(22, -10), (49, -10)], [(22, -21), (46, -21)], [(34, -10), (34, -21)]):
            wall.line(placed([(side * x, y) for x, y in joint], _FOOT), mortar, 1.5)


@cached
def _halo(kind: str, colour: Colour) -> Image:
    surface, outline = Surface(*_CANVAS), _outline(_SHAPES[kind].side)
    for width, opacity in ((30, 0.25), (18, 1)):
        surface.polygon(outline, outline=fade(colour, opacity), width=width)
    return trimmed(surface.image)


@cached
def _shadow(kind: str) -> Image:
    surface = Surface(2 * _SHAPES[kind].side[0][0] + 26, 22)
    surface.ellipse((0, 0, *surface.image.size), fade(_EDGE_INK, 0.45))
    return surface.image


@cached
def spotlight(colour: Colour) -> Image:
    """A pool of light for a stack to stand in."""
    surface = Surface(146, 62)
    surface.ellipse((0, 0, 146, 62), fade(colour, 0.45), colour, 5)
    return surface.image


def _tiers(stack: Stack, point: Point) -> Iterator[tuple[str, int, Point]]:
    """Each piece from the bottom up, with its owner and the corner of its sprite."""
    x, y = point[0] - _FOOT[0], point[1] + GROUND - _FOOT[1]
    for kind, owner in zip(LAYERS, stack, strict=True):
        if owner is not None:
            yield kind, owner, (x, y)
            y -= _SHAPES[kind].height


def draw_stack(
    image: Image, stack: Stack, point: Point, lit: tuple[str, ...] = (), light: Colour = WHITE
) -> None:
    """The pieces on a point, with a halo round the kinds that are `lit`."""
    # Mixed stacks are of too many kinds to keep.
    if len({*stack} - {None}) > 1:
        _draw_pieces(image, stack, point, lit, light)
    else:
        stamp(image, _stack_sprite(stack, lit, light), (point[0] - _STAND[0], point[1] - _STAND[1]), "lt")


@cached
def _stack_sprite(stack: Stack, lit: tuple[str, ...], light: Colour) -> Image:
    image = Surface(_CANVAS[0], _CANVAS[1] + _RISE).image
    _draw_pieces(image, stack, _STAND, lit, light)
    return trimmed(image)


def _draw_pieces(image: Image, stack: Stack, point: Point, lit: tuple[str, ...], light: Colour) -> None:
    tiers = list(_tiers(stack, point))
    stamp(image, _shadow(tiers[0][0]), (point[0], point[1] + GROUND))
    for kind, _, corner in tiers:
        if kind in lit:
            stamp(image, _halo(kind, light), corner, "lt")
    for kind, owner, corner in tiers:
        stamp(image, _piece_sprite(kind, owner), corner, "lt")


@cached
def key_castle() -> Image:
    """A small castle that is nobody's, to name the pieces by."""
    surface = Surface(76, 100)
    for tier, kind in enumerate(LAYERS):
        outline = placed(_outline(_SHAPES[kind].side), (-8, 36 - 24.5 * tier), 0.66)
        surface.polygon(outline, _STONE, _EDGE_INK, 3)
    return surface.image


@cached
def gem_sprite(seat: int, size: int) -> Image:
    """A cut stone, `size` across. A large one bears its owner's shape."""
    surface, colour = Surface(size, size), SEATS[seat].colour
    outline = [(-0.52, -0.72), (0.52, -0.72), (0.92, -0.22), (0, 0.9), (-0.92, -0.22)]
    facets = (
        ([(-0.52, -0.72), (0.52, -0.72), (0.92, -0.22), (-0.92, -0.22)], lighter(colour, 0.3)),
        ([(-0.52, -0.72), (-0.42, -0.22), (-0.92, -0.22)], lighter(colour, 0.65)),
        ([(0.52, -0.72), (0.42, -0.22), (0.92, -0.22)], colour),
        ([(-0.92, -0.22), (-0.42, -0.22), (0, 0.9)], lighter(colour, 0.2)),
        ([(0.92, -0.22), (0.42, -0.22), (0, 0.9)], darker(colour, 0.3)),
    )
    edge = placed(outline, surface.centre, size * 0.48)
    surface.polygon(edge, outline=DARK_INK, width=size / 12)
    surface.polygon(edge, colour)
    for facet, shade in facets:
        surface.polygon(placed(facet, surface.centre, size * 0.48), shade)
    surface.polygon(edge, outline=WHITE, width=size / 36)
    if size > 60:
        emblem(surface, seat, (size / 2, size * 0.42), size * 0.16)
    return surface.image
