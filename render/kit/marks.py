"""Marks that mean the same in every game.

What may be chosen is ringed or tagged in the palette's `choice` colour. A last move is an arrow or a dashed
ring in its seat's colour. A preview is an arrow in the `choice` colour.
"""

import math

from PIL.Image import Image

from render.kit.colours import DARK_INK, Colour, fade, ink_on
from render.kit.geometry import Box, Point, towards
from render.kit.sprites import cached, stamp
from render.kit.surface import Surface
from render.kit.text import HEAVY, SMALL, text_width, write

_GLOW = 12


@cached(megabytes=2)
def ring(radius: int, colour: Colour, width: int = 6) -> Image:
    """A glowing ring around something that may be chosen."""
    surface = Surface(2 * (radius + _GLOW), 2 * (radius + _GLOW))
    for spread in (9, 6, 3):
        surface.circle(surface.centre, radius + spread, outline=fade(colour, 0.12), width=width + 2 * spread)
    surface.circle(surface.centre, radius, outline=colour, width=width)
    return surface.image


@cached(megabytes=2)
def frame(width: int, height: int, colour: Colour, radius: int = 10) -> Image:
    """The `ring` of a square cell or a card."""
    surface = Surface(width + 2 * _GLOW, height + 2 * _GLOW)
    box = Box.around(surface.centre, width, height)
    for spread in (6, 3):
        surface.rectangle(box.inset(-spread), None, fade(colour, 0.15), 5 + spread, radius=radius + spread)
    surface.rectangle(box, None, colour, 5, radius=radius)
    return surface.image


@cached(megabytes=2)
def dashed_ring(radius: int, colour: Colour, width: int = 5) -> Image:
    """Where something was, or what a last move touched."""
    surface = Surface(2 * (radius + width), 2 * (radius + width))
    dashes = max(6, round(radius / 3.5))
    for dash in range(dashes):
        surface.arc(surface.centre, radius, 360 * dash / dashes, 360 * (dash + 0.5) / dashes, colour, width)
    return surface.image


@cached(megabytes=2)
def tag(text: str, colour: Colour, size: int = SMALL) -> Image:
    """A number or a short label on a pill of that colour."""
    height = round(size * 1.45)
    surface = Surface(max(height, text_width(text, size, HEAVY) + size * 0.7), height)
    surface.rectangle((0, 0, *surface.image.size), colour, DARK_INK, 2.5, radius=height / 2)
    write(surface.image, surface.centre, text, size, ink_on(colour), weight=HEAVY)
    return surface.image


def trail(image: Image, start: Point, end: Point, colour: Colour, *, width: int = 10, gap: float = 0) -> None:
    """The arrow of a move, stopping `gap` short of its end. Arrows of one length and bearing are cached."""
    end = towards(end, start, min(gap, math.dist(start, end)))
    dx, dy = round(end[0] - start[0]), round(end[1] - start[1])
    stamp(image, _arrow(dx, dy, colour, width), (start[0] + dx / 2, start[1] + dy / 2))


@cached(megabytes=6)
def _arrow(dx: int, dy: int, colour: Colour, width: int) -> Image:
    surface = Surface(abs(dx) + 3 * width + 8, abs(dy) + 3 * width + 8)
    x, y = surface.centre
    surface.arrow((x - dx / 2, y - dy / 2), (x + dx / 2, y + dy / 2), colour, width, outline=DARK_INK)
    return surface.image


def progress_bar(image: Image, box: Box, share: float, colour: Colour, track: Colour) -> None:
    """A bar that is `share` full, from 0 to 1."""
    width, height = round(box.width), round(box.height)
    stamp(image, plate(width, height, track, radius=height // 2), box[:2], "lt")
    if share > 0:
        filled = round(height + (width - height) * min(share, 1))
        stamp(image, plate(filled, height, colour, radius=height // 2), box[:2], "lt")


@cached(megabytes=8)
def plate(
    width: int, height: int, fill: Colour, outline: Colour | None = None, edge: int = 2, radius: int = 18
) -> Image:
    """A rounded panel to put things on."""
    surface = Surface(width, height)
    surface.rectangle((0, 0, width, height), fill, outline, edge, radius=radius)
    return surface.image
