"""The sky map: where things lie on it, and all of it that never changes."""

import random
from functools import cache
from importlib.resources import files

import msgspec
from PIL.Image import Image

from games.allstars.components import FIELDS, MAPS, Field
from games.allstars.play import FISSIONS
from games.allstars.words import _, noun, pgettext
from games.allstars.words.names import field_name
from render.allstars.pieces import NIGHT, PALETTE, card_back, crystals, gem, label
from render.kit.cache import cached, layer
from render.kit.colours import WHITE, Colour, fade, mix
from render.kit.geometry import Point, placed, polar
from render.kit.layout import HEADER, TALLEST, WIDTH, backdrop
from render.kit.sprites import paint, stamp, stamp_row
from render.kit.surface import Surface
from render.kit.text import MEDIUM, SMALL, write

_RADII = (0, 102, 264, 390)
_RIM = 10
_STRETCH = 1.335
"""The map is an oval, as names are wider than they are tall."""
MIDDLE = (WIDTH / 2, HEADER + _RADII[-1] + _RIM)
BOTTOM = HEADER + 2 * (_RADII[-1] + _RIM) + 8
_TINTS = {"gather": "#1b4470", "fusion": "#9c4f24", "fission": "#7d2a55", "event": "#43308f"}
_FIGURES = msgspec.json.decode(
    files("render.allstars").joinpath("constellations.json").read_bytes(), type=dict[str, list[list[Point]]]
)
"""A freehand stick figure for each field, within 1 of (0, 0). Each stroke joins bright stars."""
_FUSION = "#ffab4a"
_ASIDE = 20.5
"""In the outer ring, how many degrees the rockets and the figure lie to either side of the name."""


def _at(radius: float, bearing: float) -> Point:
    x, y = polar((0, 0), radius, bearing)
    return MIDDLE[0] + x * _STRETCH, MIDDLE[1] + y


def _bearing(field: Field) -> int:
    return field.hour * 15


def _heart(field: Field, aside: float = 0) -> Point:
    radius = (_RADII[field.ring] + _RADII[field.ring + 1]) / 2 if field.ring else 0
    return _at(radius, _bearing(field) + aside)


def _arc(radius: float, start: int, end: int) -> list[Point]:
    return [_at(radius, bearing) for bearing in range(start, end + 1, 2)]


def _outline(field: Field, inset: int = 0) -> list[Point]:
    if not field.ring:
        return _arc(_RADII[1] - inset, 0, 358)
    inner, outer, bearing = _RADII[field.ring] + inset, _RADII[field.ring + 1] - inset, _bearing(field)

    def edge(radius: float) -> list[Point]:
        half = 30 - 52 * inset / radius
        return [_at(radius, bearing + half * step / 15) for step in range(-15, 16)]

    return edge(outer) + edge(inner)[::-1]


def berths(field: Field, rockets: int) -> list[Point]:
    """Where that many rockets stand on a field."""
    if field.ring == 2 and rockets > 1:
        places = [(_ASIDE, -26), (_ASIDE, 26), (-_ASIDE, -26), (-_ASIDE, 26)]
        radius = (_RADII[2] + _RADII[3]) / 2
        return [_at(radius + out, _bearing(field) + aside) for aside, out in places[:rockets]]
    if field.ring == 2:
        return [_heart(field, _ASIDE)]
    x, y = _heart(field)
    step = 56 if rockets < 3 else 46
    return [(x + step * (place - (rockets - 1) / 2), y + 52) for place in range(rockets)]


def crossing(start: Field, end: Field) -> tuple[Point, Point]:
    """A short line over the border between two neighbouring fields."""
    inner, outer = sorted((start, end), key=lambda field: (field.ring, field.hour))
    turn = (_bearing(outer) - _bearing(inner) + 180) % 360 - 180
    if inner.ring == outer.ring:
        radius = _RADII[inner.ring + 1] - 44
        bearing, reach = _bearing(inner) + turn / 2, turn / 60 * 1500 / radius
        ends = _at(radius, bearing - reach), _at(radius, bearing + reach)
    else:
        radius = _RADII[outer.ring]
        # Straight above and below the centre, an arrow would lie on a name.
        aside = 18 * (outer.hour % 12 == 0)
        bearing = _bearing(inner) + turn * 0.6 if inner.ring else _bearing(outer) + aside
        ends = _at(radius - 27, bearing), _at(radius + 27, bearing)
    return ends if start is inner else ends[::-1]


def highlight(image: Image, field: Field, colour: Colour) -> None:
    paint(image, _highlight_stencil(field.id), _corner(field.id), colour)


@cache
def _corner(field: str) -> tuple[int, int]:
    points = _outline(FIELDS[field])
    return round(min(point[0] for point in points)), round(min(point[1] for point in points))


@cached
def _highlight_stencil(field: str) -> Image:
    """A stencil, which takes a quarter of a sprite's memory."""
    left, top = _corner(field)
    points = placed(_outline(FIELDS[field], 5), (-left, -top))
    surface = Surface(max(point[0] for point in points) + 8, max(point[1] for point in points) + 8)
    surface.polygon(points, fade(WHITE, 0.05), WHITE, 6)
    return surface.image.getchannel("A")


@layer
def sky(map_name: str) -> Image:
    """The map, at the top of the tallest board."""
    surface = Surface.over(backdrop(PALETTE, TALLEST, stars=96))
    rim = _arc(_RADII[-1] + _RIM, 0, 358)
    surface.polygon(rim, fade("#4aa8ff", 0.3), blur=14)
    surface.polygon(rim, NIGHT, PALETTE.accent, 3)
    for tick in range(0, 360, 3):
        length = _RIM if tick % 15 == 0 else _RIM / 2
        surface.line([_at(_RADII[-1], tick), _at(_RADII[-1] + length, tick)], fade(PALETTE.accent, 0.7))
    for field in MAPS[map_name].values():
        surface.polygon(_outline(field), mix(NIGHT, _TINTS[field.kind], 0.5 if field.ring == 2 else 0.68))
    _starfield(surface)
    for field in MAPS[map_name].values():
        surface.polygon(_outline(field), outline=mix(NIGHT, PALETTE.accent, 0.62), width=2.5)
        _stick_figure(surface, field)
        _legend(surface.image, field)
    stamp(surface.image, gem("∞", _FUSION), (14, BOTTOM - 112), "lm")
    # Translators: two short lines in a corner of the map.
    for line, words in enumerate(_("unlimited\nfusion").splitlines()):
        at = (14, BOTTOM - 64 + 36 * line)
        write(surface.image, at, words, SMALL, PALETTE.muted, weight=MEDIUM, anchor="lm")
    return surface.image


def _starfield(surface: Surface) -> None:
    """The Milky Way runs from Cygnus through Cassiopeia and Perseus to Orion."""
    course = [(330, 278), (230, 305), (180, 355), (195, 50), (320, 92)]
    for radius, bearing in course:
        surface.circle(_at(radius, bearing), 70, fade("#a9c8ff", 0.1), blur=34)
    scatter = random.Random(1).random
    for _speck in range(260):
        at, size = _at(_RADII[-1] * scatter() ** 0.5, 360 * scatter()), scatter()
        surface.circle(at, 0.8 + size, fade(WHITE, 0.15 + 0.3 * size))


def _stick_figure(surface: Surface, field: Field) -> None:
    """In the outer ring there is room beside the name; elsewhere the figure lies where the rockets land."""
    x, y = _heart(field)
    origin, size, light = (_heart(field, -_ASIDE), 42, 0.9) if field.ring == 2 else ((x, y + 52), 26, 0.6)
    for stroke in _FIGURES[field.id]:
        points = placed(stroke, origin, size)
        surface.line(points, fade("#bcd8ff", 0.5 * light), 2)
        for point in points:
            surface.circle(point, 3.4, fade(WHITE, light))


def _legend(image: Image, field: Field) -> None:
    x, y = _heart(field)
    y -= (52, 46, 22)[field.ring]
    # A translation gives a long name a shorter form, called `map`.
    write(image, (x, y), format(field_name(field.id), "map"), SMALL, PALETTE.ink)
    extras = {
        "fusion": [gem("∞", _FUSION)],
        "fission": [label(pgettext("on the map", "{count} fissions", count=FISSIONS), "#ffb3d4")],
        "event": [card_back(42), label(noun("card"), "#d3c8ff")],
    }
    stamp_row(image, [*crystals(field.gain), *extras.get(field.kind, [])], (x, y + 43), "m")
