"""Putting a picture into at most 256 colours, without dithering."""

from collections.abc import Sequence
from itertools import compress
from typing import cast

from PIL import Image as Images
from PIL import ImageChops
from PIL.Image import Image

Rgb = tuple[int, int, int]

CELL = 4
"""Pillow cannot tell apart colours that lie in one cube of this many levels."""

_SAMPLE_EVERY = 7
_COMMONEST, _FLAT_COLOURS = 110, 160
_UNLIKE = 32
_FLAT_SAMPLES = 3

_CHECK_EVERY = 14
_MEAN_ERROR, _PLAIN_ERROR, _MOST_STRAYS = 2.5, 32, 2
"""The root mean square error allowed; an error that is plain to see, and how many samples may have it."""


class ColourTable:
    """The colours of an indexed picture. Pillow remembers which is nearest to what, in half a megabyte."""

    def __init__(self, levels: Sequence[int]) -> None:
        self._levels = bytes(levels)
        # Pillow gives each cell of colours the entry nearest to the cell's darkest corner. Looking up with
        # the corners themselves makes every flat colour find its own entry, rather than a neighbour's.
        self._corners = Images.new("P", (1, 1))
        self._corners.putpalette([level - level % CELL for level in levels])
        self._corners.load()

    def applied_to(self, image: Image) -> Image:
        result = image.quantize(palette=self._corners, dither=Images.Dither.NONE)
        result.putpalette(self._levels)
        return result

    def suits(self, image: Image) -> bool:
        """Whether a sample of an RGB image is close to these colours on the whole, and in its details too."""
        sample = _sample(image, _CHECK_EVERY)
        counts = ImageChops.difference(sample, self.applied_to(sample).convert("RGB")).histogram()
        errors = [(place % 256, count) for place, count in compress(enumerate(counts), counts)]
        strays = sum(count for error, count in errors if error >= _PLAIN_ERROR)
        squares = sum(count * error**2 for error, count in errors)
        return strays <= _MOST_STRAYS and squares <= _MEAN_ERROR**2 * sum(counts)


def indexed(image: Image, colours: int = 256) -> Image:
    """An RGB image in colours of its own."""
    return ColourTable(_own_colours(image, colours)).applied_to(image)


def colour_counts(image: Image, every: int) -> list[tuple[int, Rgb]]:
    """How often each colour comes in every so many rows and columns."""
    sample = _sample(image, every)
    return cast(list[tuple[int, Rgb]], sample.getcolors(sample.width * sample.height))


def _sample(image: Image, every: int) -> Image:
    return image.resize((-(-image.width // every), -(-image.height // every)), Images.Resampling.NEAREST)


def _own_colours(image: Image, colours: int) -> list[int]:
    """The image's commonest colours exactly, then an even spread of the rest, which are its edges.

    Pillow's own methods take several times as long, or merge neighbouring shades into visible bands.
    """
    counted = colour_counts(image, _SAMPLE_EVERY)
    repeated = sorted((pair for pair in counted if pair[0] >= _FLAT_SAMPLES), reverse=True)
    flat = _flat([colour for _, colour in repeated])
    distinct = Images.new("RGB", (len(counted), 1))
    distinct.putdata([colour for _, colour in counted])
    spread = distinct.quantize(colours - len(flat), Images.Quantize.FASTOCTREE).getpalette() or []
    return [level for colour in flat for level in colour] + spread


def _flat(commonest: list[Rgb]) -> list[Rgb]:
    """The last places go to colours unlike any so far, or the shades of a glow would crowd out a badge."""
    kept: list[Rgb] = []
    for cube, places in ((CELL, _COMMONEST), (_UNLIKE, _FLAT_COLOURS)):
        taken = {(red // cube, green // cube, blue // cube) for red, green, blue in kept}
        for red, green, blue in commonest:
            if len(kept) < places and (corner := (red // cube, green // cube, blue // cube)) not in taken:
                taken.add(corner)
                kept.append((red, green, blue))
    return kept
