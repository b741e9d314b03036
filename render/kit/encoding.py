"""From an image to a file that is quick to make and to send."""

from io import BytesIO
from typing import cast

from PIL import Image as Images
from PIL.Image import Image

from render.kit.png import quick_png

_Rgb = tuple[int, int, int]

_BUDGET = 200_000
_SAMPLE_EVERY = 7
_COMMONEST, _FLAT_COLOURS = 110, 160
_UNLIKE = 32
_FLAT_SAMPLES = 3
_CELL = 4
"""Pillow cannot tell apart colours that lie in one cube of this many levels."""


def encode(image: Image) -> tuple[bytes, str]:
    """The file's bytes and its extension.

    Flat art is half the size as a PNG of 256 colours that it is as a JPEG, and its edges stay clean. Only a
    picture that comes out over the budget is packed again, more slowly.
    """
    if image.mode != "RGB":
        image = image.convert("RGB")
    image = indexed(image)
    if len(data := quick_png(image)) <= _BUDGET:
        return data, "png"
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue(), "png"


def indexed(image: Image, colours: int = 256) -> Image:
    """An RGB image in a palette of its own, without dithering."""
    levels = _palette(image, colours)
    # Pillow gives each cell of colours the entry nearest to the cell's darkest corner. Looking up with the
    # corners themselves makes every flat colour find its own entry, rather than a neighbour's.
    corners = Images.new("P", (1, 1))
    corners.putpalette([level - level % _CELL for level in levels])
    result = image.quantize(palette=corners, dither=Images.Dither.NONE)
    result.putpalette(levels)
    return result


def _palette(image: Image, colours: int) -> list[int]:
    """The image's commonest colours exactly, then an even spread of the rest, which are its edges.

    Pillow's own methods take several times as long, or merge neighbouring shades into visible bands.
    """
    size = -(-image.width // _SAMPLE_EVERY), -(-image.height // _SAMPLE_EVERY)
    sample = image.resize(size, Images.Resampling.NEAREST)
    counted = cast(list[tuple[int, _Rgb]], sample.getcolors(size[0] * size[1]))
    repeated = sorted((pair for pair in counted if pair[0] >= _FLAT_SAMPLES), reverse=True)
    flat = _flat([colour for _, colour in repeated])
    distinct = Images.new("RGB", (len(counted), 1))
    distinct.putdata([colour for _, colour in counted])
    spread = distinct.quantize(colours - len(flat), Images.Quantize.FASTOCTREE).getpalette() or []
    return [level for colour in flat for level in colour] + spread


def _flat(commonest: list[_Rgb]) -> list[_Rgb]:
    """The last places go to colours unlike any so far, or the shades of a glow would crowd out a badge."""
    kept: list[_Rgb] = []
    for cube, places in ((_CELL, _COMMONEST), (_UNLIKE, _FLAT_COLOURS)):
        taken = {(red // cube, green // cube, blue // cube) for red, green, blue in kept}
        for red, green, blue in commonest:
            if len(kept) < places and (corner := (red // cube, green // cube, blue // cube)) not in taken:
                taken.add(corner)
                kept.append((red, green, blue))
    return kept
