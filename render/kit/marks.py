"""Marks that mean the same in every game.

What may be chosen is ringed or tagged in the palette's `choice` colour. A last move is an arrow or a dashed
ring in its seat's colour. A preview is an arrow in the `choice` colour.
"""

from PIL.Image import Image

from render.kit.cache import cached
from render.kit.colours import CLEAR, DARK_INK, Colour, channels, fade, ink_on
from render.kit.geometry import Box
from render.kit.sprites import stamp, stretched
from render.kit.surface import Surface
from render.kit.text import HEAVY, SMALL, text_width, write

_GLOW = 12


@cached
def ring(radius: int, colour: Colour, width: int = 6) -> Image:
    """A glowing ring around something that may be chosen."""
    surface = Surface(2 * (radius + _GLOW), 2 * (radius + _GLOW))
    for spread in (9, 6, 3):
        surface.circle(surface.centre, radius + spread, outline=fade(colour, 0.12), width=width + 2 * spread)
    surface.circle(surface.centre, radius, outline=colour, width=width)
    return surface.image


@cached
def frame(width: int, height: int, colour: Colour, radius: int = 10) -> Image:
    """The `ring` of a square cell or a card."""
    least = _least_side(radius + 5)
    corners = _small_frame(min(width, least), min(height, least), colour, radius)
    return stretched(corners, width + 2 * _GLOW, height + 2 * _GLOW)


@cached
def _small_frame(width: int, height: int, colour: Colour, radius: int) -> Image:
    surface = Surface(width + 2 * _GLOW, height + 2 * _GLOW)
    box = Box.around(surface.centre, width, height)
    for spread in (6, 3):
        surface.rectangle(box.inset(-spread), None, fade(colour, 0.15), 5 + spread, radius=radius + spread)
    surface.rectangle(box, None, colour, 5, radius=radius)
    return surface.image


@cached
def dashed_ring(radius: int, colour: Colour, width: int = 5) -> Image:
    """Where something was, or what a last move touched."""
    surface = Surface(2 * (radius + width), 2 * (radius + width))
    dashes = max(6, round(radius / 3.5))
    for dash in range(dashes):
        surface.arc(surface.centre, radius, 360 * dash / dashes, 360 * (dash + 0.5) / dashes, colour, width)
    return surface.image


@cached
def tag(text: str, colour: Colour, size: int = SMALL) -> Image:
    """A number or a short label on a pill of that colour."""
    height = round(size * 1.3)
    surface = Surface(max(height, text_width(text, size, HEAVY) + size * 0.6), height)
    surface.rectangle((0, 0, *surface.image.size), colour, DARK_INK, 2.5, radius=height / 2)
    write(surface.image, surface.centre, text, size, ink_on(colour), weight=HEAVY)
    return surface.image


def progress_bar(image: Image, box: Box, share: float, colour: Colour, track: Colour) -> None:
    """A bar that is `share` full, from 0 to 1."""
    width, height = round(box.width), round(box.height)
    stamp(image, plate(width, height, track, radius=height // 2), box[:2], "lt")
    if share > 0:
        filled = round(height + (width - height) * min(share, 1))
        stamp(image, plate(filled, height, colour, radius=height // 2), box[:2], "lt")


@cached
def plate(
    width: int, height: int, fill: Colour, outline: Colour | None = None, edge: int = 2, radius: int = 18
) -> Image:
    """A rounded panel to put things on."""
    least = _least_side(radius + edge)
    corners = _small_plate(min(width, least), min(height, least), fill, outline, edge, radius)
    return stretched(corners, width, height)


def draw_plate(
    image: Image,
    box: Box,
    fill: Colour | None,
    outline: Colour | None = None,
    edge: int = 2,
    radius: int = 18,
) -> None:
    """What stamping a `plate` gives, but with solid colours only the corners are blended, and kept."""
    width, height, left, top = round(box.width), round(box.height), round(box.left), round(box.top)
    if any(colour and channels(colour)[3] < 255 for colour in (fill, outline)):
        stamp(image, plate(width, height, fill or CLEAR, outline, edge, radius), (left, top), "lt")
        return
    right, bottom, least = left + width, top + height, _least_side(radius + edge)
    side, rim = min(max(radius, edge), width // 2, height // 2), edge if outline else 0
    small = min(width, least), min(height, least), fill or CLEAR, outline, edge, radius
    for x, across in ((left, "l"), (right, "r")):
        for y, down in ((top, "t"), (bottom, "b")):
            stamp(image, _corner(small, side, across + down), (x, y), across + down)
    for colour, x0, y0, x1, y1 in (
        (fill, left + side, top + rim, right - side, top + side),
        (fill, left + rim, top + side, right - rim, bottom - side),
        (fill, left + side, bottom - side, right - side, bottom - rim),
        (outline, left + side, top, right - side, top + rim),
        (outline, left + side, bottom - rim, right - side, bottom),
        (outline, left, top + side, left + rim, bottom - side),
        (outline, right - rim, top + side, right, bottom - side),
    ):
        if colour:
            image.paste(channels(colour), (x0, y0, x1, y1))


@cached
def _corner(small: tuple[int, int, Colour, Colour | None, int, int], side: int, which: str) -> Image:
    whole = _small_plate(*small)
    left, top = (whole.width - side) * (which[0] == "r"), (whole.height - side) * (which[1] == "b")
    return whole.crop((left, top, left + side, top + side))


@cached
def _small_plate(
    width: int, height: int, fill: Colour, outline: Colour | None, edge: int, radius: int
) -> Image:
    surface = Surface(width, height)
    surface.rectangle((0, 0, width, height), fill, outline, edge, radius=radius)
    return surface.image


def _least_side(corner: int) -> int:
    """Room for two corners and a straight stretch between them."""
    return 2 * corner + 3
