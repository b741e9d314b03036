"""Colours, and the palettes that give each game its mood."""

from functools import lru_cache

from msgspec import Struct
from PIL import ImageColor

Colour = str
"""`#rrggbb`, or `#rrggbbaa` for one that is see-through."""

WHITE = "#ffffff"
BLACK = "#000000"
CLEAR = "#00000000"
DARK_INK = "#14152b"
GOOD = "#6fe3a0"
DANGER = "#ff7a70"


class Palette(Struct, frozen=True):
    """Light ink on a dark table, against which all six seats stand out."""

    backdrop: Colour
    glow: Colour
    """The backdrop where the light falls, in the middle of the picture."""
    panel: Colour
    line: Colour
    muted: Colour
    """Text of second importance."""
    ink: Colour = "#fbf6ea"
    accent: Colour = "#f3c877"
    """Titles and ornament."""
    choice: Colour = "#5ff2e4"
    """What may be chosen now, and nothing else. No seat has this colour."""


TWILIGHT = Palette(backdrop="#0f1030", glow="#2a2763", panel="#232452", line="#4c4d8f", muted="#b9b9e2")
TORCHLIGHT = Palette(backdrop="#16100e", glow="#37271e", panel="#30241e", line="#634c3c", muted="#cdb9a3")
NEBULA = Palette(backdrop="#170c26", glow="#3a1b4d", panel="#301d47", line="#644688", muted="#ccb8e2")
DEEP_SPACE = Palette(backdrop="#06121f", glow="#10304a", panel="#142c43", line="#365c7d", muted="#a9c5dc")


@lru_cache(maxsize=1024)
def channels(colour: Colour) -> tuple[int, int, int, int]:
    """Red, green, blue and opacity, each from 0 to 255."""
    red, green, blue, *opacity = ImageColor.getrgb(colour)
    return red, green, blue, opacity[0] if opacity else 255


@lru_cache(maxsize=1024)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The opaque colour that is `share` of the way from one to the other."""
    pairs = zip(channels(colour)[:3], channels(other)[:3], strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in pairs)


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, BLACK, share)


def fade(colour: Colour, opacity: float) -> Colour:
    """The colour made see-through: 0 is invisible, 1 is solid."""
    return f"{colour[:7]}{round(opacity * 255):02x}"


def grey_level(colour: Colour) -> float:
    """How light the colour is in greyscale, from 0 to 255."""
    red, green, blue, _ = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def ink_on(colour: Colour) -> Colour:
    """Dark ink or white, whichever reads better on the colour."""
    return DARK_INK if grey_level(colour) > 135 else WHITE
