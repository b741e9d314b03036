"""The colours of the lanes, and the small signs that appear all over the table."""

import math

from PIL.Image import Image

from games.tristar.pieces import Boost, Power, Section, section
from render.kit.cache import cached
from render.kit.colours import DARK_INK, NEBULA, WHITE, Colour, darker, fade, lighter, mix
from render.kit.geometry import Point, placed, polar, regular, star
from render.kit.surface import BusySurface, Surface
from render.kit.text import HEAVY, SMALL, text_width, write

PALETTE = NEBULA
LANE_COLOURS = ("#ffb640", "#1d52d0", "#f0509c")
"""Light, dark and middling, so that a corner with a numeral and no pips can be told in greyscale."""
LANE_INKS = ("#3b1a05", WHITE, WHITE)
LANE_TINTS = ("#ffb85c", "#7dbaff", "#ff8cc2")
"""Light enough for text on the dark table."""
WILD = "#f4f0ff"
ICE = "#c9f3ff"
GOLD = "#ffd75e"
SEAM = "#120a1f"

_PIP_SHAPES = (regular((0, 0), 0.95, 24), regular((0, 0), 1.15, 4), regular((0, 0.22), 1.25, 3))
"""Discs for orange, diamonds for blue and triangles for pink, so that colour is never the only cue."""


def lane_colour(lane: int | None) -> Colour:
    return WILD if lane is None else LANE_COLOURS[lane]


def lane_ink(lane: int | None, *, dim: bool = False) -> Colour:
    if lane is None:
        return DARK_INK
    return mix(LANE_TINTS[lane], SEAM, 0.15) if dim else LANE_INKS[lane]


def pip(surface: Surface, lane: int, centre: Point, radius: float, colour: Colour) -> None:
    surface.polygon(placed(_PIP_SHAPES[lane], centre, radius), colour)


def tri_star(surface: Surface, centre: Point, radius: float, turn: float = 0) -> None:
    """The sign of a wild: a ray in each lane's colour."""
    for lane, colour in enumerate(LANE_COLOURS):
        bearing = turn + 120 * lane
        left, right = (polar(centre, radius * 0.33, bearing + side) for side in (-60, 60))
        surface.polygon([centre, left, polar(centre, radius, bearing), right], colour)


def snowflake(surface: Surface, centre: Point, radius: float, colour: Colour) -> None:
    for bearing in range(0, 360, 60):
        fork = polar(centre, radius * 0.58, bearing)
        surface.line([centre, polar(centre, radius, bearing)], colour, radius / 5)
        twigs = [polar(fork, radius * 0.36, bearing - 55), fork, polar(fork, radius * 0.36, bearing + 55)]
        surface.line(twigs, colour, radius / 7)


@cached
def power_icon(power: Power, lane: int | None, size: int) -> Image:
    """A medallion in the colour that sets the power off."""
    surface, radius = BusySurface(size, size), size / 2
    centre, ink = surface.centre, lane_ink(lane)
    surface.circle(centre, radius, SEAM)
    surface.circle(centre, radius * 0.92, GOLD if power == "team" else lane_colour(lane), WHITE, size / 20)
    if power == "freeze":
        snowflake(surface, centre, radius * 0.62, ink)
    elif power == "warp":
        for shift in (-0.45, 0.05):
            chevron = [(shift, -0.42), (shift + 0.42, 0), (shift, 0.42)]
            surface.line(placed(chevron, centre, radius), ink, size / 9)
    else:
        for bar in (((-0.45, 0), (0.45, 0)), ((0, -0.45), (0, 0.45))):
            surface.line(placed(bar, centre, radius), DARK_INK, size / 6.5)
    return surface.image


@cached
def starburst(size: int) -> Image:
    """Every face-down starburst looks like this."""
    surface, radius = BusySurface(size, size), size / 2 - 2
    surface.polygon(star(surface.centre, radius, radius * 0.55, 8), GOLD, darker(GOLD, 0.6), 2)
    surface.polygon(star(surface.centre, radius * 0.55, radius * 0.3, 8), lighter(GOLD, 0.8))
    return surface.image


@cached
def chip(lane: int | None, text: str, *, filled: bool = True, frozen: bool = False) -> Image:
    """A number after its lane's pip."""
    ink = lane_ink(lane) if filled or lane is None else LANE_TINTS[lane]
    width = math.ceil(text_width(text, SMALL, HEAVY)) + 30
    image = _bare_chip(lane, width, ink, filled, frozen).convert("RGBA")
    write(image, (25, image.height / 2), text, SMALL, ink, weight=HEAVY, anchor="lm")
    return image


@cached
def _bare_chip(lane: int | None, width: int, ink: Colour, filled: bool, frozen: bool) -> Image:
    height = 38
    surface, sign = BusySurface(width, height), (14, height / 2)
    if filled:
        surface.rectangle((0, 0, width, height), lane_colour(lane), fade(WHITE, 0.35), 1.5, radius=11)
    if frozen:
        snowflake(surface, sign, 11, ink if filled else ICE)
    elif lane is None:
        tri_star(surface, (sign[0], sign[1] + 2), 14)
    else:
        pip(surface, lane, sign, 7.5, ink)
    return surface.image


@cached
def corner_chip(code: str) -> Image:
    """A tile's corner as a square, where there is no room for the tile."""
    part, surface = section(code), BusySurface(36, 38)
    surface.rectangle((0, 0, 36, 38), lane_colour(part.lane), radius=6)
    mark_section(surface, part, surface.centre, SMALL)
    return surface.image


def mark_section(
    surface: Surface, part: Section, at: Point, size: int, turn: float = 0, *, dim: bool = False
) -> None:
    """A numeral for the pips, or the sign of a wild."""
    if part.lane is None:
        tri_star(surface, at, size * 0.56, turn)
    else:
        write(surface.image, at, str(part.pips), size, lane_ink(part.lane, dim=dim), weight=HEAVY)


def boost_chip(boost: Boost) -> Image:
    return chip(boost.lane, f"+{boost.spaces}")
