"""Keeping what was drawn once. All games share one bound, so a new game adds nothing to the memory used.

A decorated function's arguments must be hashable. What it draws is kept apart for each language.
"""

import math
from collections.abc import Callable, Hashable
from functools import wraps
from io import BytesIO
from threading import Lock
from typing import Any, ParamSpec, Self, TypeVar

import cachetools
from PIL import Image as Images
from PIL.Image import Image

from games.core.language import current_language
from render.kit.encoding import encode
from render.kit.indexing import indexed
from render.kit.png import quick_png

P = ParamSpec("P")
Drawn = TypeVar("Drawn")
Kept = TypeVar("Kept", bound=Image | bytes)

_BYTES_PER_ENTRY = 1536
_LOCK = Lock()

Shelf = cachetools.LRUCache[Hashable, Image | bytes]


def new_shelf(capacity: int, largest: int) -> Shelf:
    """Room for the most recently used things, up to `capacity` bytes. None over `largest` bytes is kept."""
    return Shelf(capacity, getsizeof=lambda kept: size if (size := _bytes(kept)) <= largest else math.inf)


# Apart, so that a run of new sprites cannot push out the layers, which are far slower to draw again.
SPRITES = new_shelf(capacity=18_500_000, largest=400_000)
LAYERS = new_shelf(capacity=10_500_000, largest=2_000_000)
# For its size, a line of text is slower to make than any other sprite.
LETTERING = new_shelf(capacity=3_500_000, largest=400_000)
# Every size of table in every language has layers of its own. Those not in use wait here as files.
SPARE_LAYERS = new_shelf(capacity=3_000_000, largest=400_000)
# Most of these belong to one table, and would go on filling any spare room long after its game had ended.
PACKED = new_shelf(capacity=2_000_000, largest=400_000)


class _Filed(bytes):
    """An RGB picture as a PNG of 256 colours, with the `info` that a file would lose."""

    info: dict[Any, Any]

    def __new__(cls, image: Image) -> Self:
        image = indexed(image)
        file = super().__new__(cls, quick_png(image))
        file.info = image.info
        return file

    def opened(self) -> Image:
        image = Images.open(BytesIO(self)).copy()
        image.info = self.info
        return image


def cached(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Keep a sprite for `stamp`, if it is no larger than about 300 px square.

    It is shared between threads, so never draw on it.
    """
    return _keeping(SPRITES, draw, _premultiplied)


def lettering(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Keep the stencil of a line of text."""
    return _keeping(LETTERING, draw, _premultiplied)


def layer(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Keep an opaque picture for `canvas`. It is in 256 colours, which take a quarter of the memory."""
    return _keeping(LAYERS, _keeping(SPARE_LAYERS, draw, _Filed), _Filed.opened)


def packed_layer(draw: Callable[P, Image]) -> Callable[P, Image]:
    """A `layer` of which there are many. It is kept as a file: a tenth of the size, and 2 ms to unpack."""
    recall = _keeping(PACKED, draw, lambda image: encode(image)[0])

    @wraps(draw)
    def unpack(*args: P.args, **kwargs: P.kwargs) -> Image:
        return Images.open(BytesIO(recall(*args, **kwargs)))

    return unpack


def canvas(kept: Image, height: int | None = None) -> Image:
    """A copy of a layer to draw on, or of that many of its rows from the top."""
    return (kept.crop((0, 0, kept.width, height)) if height else kept).convert("RGB")


def _keeping(shelf: Shelf, draw: Callable[P, Drawn], pack: Callable[[Drawn], Kept]) -> Callable[P, Kept]:
    def key(*args: Hashable, **kwargs: Hashable) -> Hashable:
        return draw, current_language(), args, *kwargs.items()

    @cachetools.cached(shelf, key, _LOCK)
    @wraps(draw, updated=())
    def recall(*args: P.args, **kwargs: P.kwargs) -> Kept:
        return pack(draw(*args, **kwargs))

    return recall


def _premultiplied(sprite: Image) -> Image:
    """Pillow pastes three times as fast when the colours are already multiplied by their opacity."""
    return sprite.convert("RGBa") if sprite.mode == "RGBA" else sprite


def _bytes(kept: Image | bytes) -> int:
    if isinstance(kept, bytes):
        return len(kept) + _BYTES_PER_ENTRY
    return kept.width * kept.height * (1 if kept.mode in ("L", "P") else 4) + _BYTES_PER_ENTRY
