"""Text in Inter: measured, fitted, wrapped and written. Sizes are in pixels to the em."""

import math
from functools import lru_cache
from importlib.resources import files
from threading import Lock

from PIL import Image as Images
from PIL import ImageDraw, ImageFilter, ImageFont
from PIL.Image import Image

from games.core.phrases import clip
from render.kit.cache import cached
from render.kit.colours import Colour
from render.kit.geometry import Box, Point
from render.kit.sprites import paint, stepped, trimmed

SMALL, BODY, LARGE, TITLE = 34, 38, 44, 52
"""Nothing that a player must read is smaller than `SMALL`, which Discord shows at 10 px."""
REGULAR, MEDIUM, BOLD, HEAVY = 400, 520, 680, 820

_FILE = str(files("fontpkg_inter").joinpath("files", "Inter[opsz,wght].ttf"))
_CAP_HEIGHT = 0.727
_PADDING = 8
_EDGE_STEPS = 4
_NO_GLYPH = "\U0010fffd"
_FREETYPE = Lock()
"""A FreeType face may be used by one thread at a time."""


@lru_cache(maxsize=8)
def _font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    """Each takes nearly a megabyte, and is needed only for words that have not been written lately."""
    font = ImageFont.truetype(_FILE, size)
    # Pictures are seen at a third of their size, so all but titles take the cut made for small print.
    font.set_variation_by_axes([28 if size >= TITLE else 14, weight])
    return font


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, weight: int = BOLD) -> float:
    with _FREETYPE:
        return _font(size, weight).getlength(text)


@lru_cache(maxsize=2048)
def has_glyph(character: str) -> bool:
    """Whether the font can draw it, rather than an empty box."""
    return _letters(character, SMALL, BOLD, 0).tobytes() != _letters(_NO_GLYPH, SMALL, BOLD, 0).tobytes()


@cached
def _letters(text: str, size: int, weight: int, spread: int) -> Image:
    """A stencil of one line. Its baseline starts `_PADDING` from the left and `size` below that margin."""
    margin = _PADDING + spread
    width = math.ceil(text_width(text, size, weight))
    mask = Images.new("L", (width + 2 * margin, round(size * 1.25) + 2 * margin))
    with _FREETYPE:
        font = _font(size, weight)
        ImageDraw.Draw(mask).text((margin, margin + size), text, 255, font, anchor="ls")
    # A stroked variable font shows its overlapping contours, so a halo is the letters grown instead.
    if spread:
        mask = mask.filter(ImageFilter.MaxFilter(2 * spread + 1)).filter(ImageFilter.SMOOTH)
    return trimmed(stepped(mask, _EDGE_STEPS))


def write(
    image: Image,
    at: Point,
    text: str,
    size: int,
    colour: Colour,
    *,
    weight: int = BOLD,
    anchor: str = "mm",
    max_width: float | None = None,
    halo: Colour | None = None,
) -> float:
    """Write one line, cut short to `max_width`, and return its width. A halo lifts it off a busy ground.

    The anchor is l, m or r, then t (the top of capitals), m (their middle) or b (the baseline).
    """
    text = " ".join(text.splitlines())
    if max_width is not None:
        text = fit(text, size, max_width, weight)
    width = text_width(text, size, weight)
    left = at[0] - width * {"l": 0, "m": 0.5, "r": 1}[anchor[0]]
    baseline = at[1] + size * _CAP_HEIGHT * {"t": 1, "m": 0.5, "b": 0}[anchor[1]]
    for ink, spread in ((halo, 3), (colour, 0)):
        if ink:
            margin = _PADDING + spread
            corner = round(left) - margin, round(baseline) - size - margin
            paint(image, _letters(text, size, weight, spread), corner, ink)
    return width


@lru_cache(maxsize=1024)
def fit(text: str, size: int, width: float, weight: int = BOLD) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    return clip(text, width, lambda part: text_width(part, size, weight))


def largest_size(text: str, sizes: tuple[int, ...], width: float, weight: int = BOLD) -> int:
    """The first of the sizes at which the text fits the width, or else the last."""
    return next((size for size in sizes if text_width(text, size, weight) <= width), sizes[-1])


def wrap(text: str, size: int, width: float, weight: int = REGULAR) -> list[str]:
    """The text broken between words into lines that fit."""
    lines: list[str] = []
    for passage in text.splitlines():
        line = ""
        for word in passage.split():
            if line and text_width(f"{line} {word}", size, weight) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
        lines.append(line)
    return [fit(line, size, width, weight) for line in lines]


def line_height(size: int) -> int:
    return round(size * 1.3)


def paragraph(
    image: Image, box: Box, text: str, size: int, colour: Colour, *, weight: int = REGULAR, align: str = "l"
) -> float:
    """Write wrapped text from the top of the box, aligned l, m or r, and return the y at which it ends."""
    x, y = {"l": box.left, "m": box.centre[0], "r": box.right}[align], box.top
    for line in wrap(text, size, box.width, weight):
        write(image, (x, y + line_height(size) / 2), line, size, colour, weight=weight, anchor=align + "m")
        y += line_height(size)
    return y
