"""Keeping what was drawn once. All games share one bound, so a new game adds nothing to the memory used.

A decorated function's arguments must be hashable. What it draws is kept apart for each language.
"""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import Lock
from typing import ParamSpec, TypeVar

import cachetools
from isal import isal_zlib
from PIL import Image as Images
from PIL.Image import Image

from games.core.language import current_language
from render.kit.indexing import indexed

P = ParamSpec("P")
Kept = TypeVar("Kept")

_BYTES_PER_ENTRY = 1536
_LARGEST = 400_000
_LOCK = Lock()


class _Layer:
    """A picture in 256 colours, compressed."""

    def __init__(self, image: Image) -> None:
        image = indexed(image)
        self.data = isal_zlib.compress(image.tobytes())
        self.size, self.palette, self.info = image.size, bytes(image.getpalette() or ()), image.info


@lru_cache(maxsize=8)
def _unpacked(kept: _Layer) -> Image:
    """It takes a sixth of a picture's time, so the few layers that are in use stay unpacked."""
    image = Images.frombytes("P", kept.size, isal_zlib.decompress(kept.data))
    image.putpalette(kept.palette)
    image.info = kept.info
    return image


@lru_cache(maxsize=2)
def _in_full_colour(kept: _Layer) -> Image:
    """Quicker to copy, but four times the size: only for the layers of the turn that is being played."""
    return _unpacked(kept).convert("RGB")


def _sprite_bytes(sprite: Image) -> float:
    size = sprite.width * sprite.height * (1 if sprite.mode in ("L", "P") else 4) + _BYTES_PER_ENTRY
    return size if size <= _LARGEST else math.inf


# Apart, so that a run of new sprites cannot push out the layers, which are far slower to draw again.
SPRITES = cachetools.LRUCache[Hashable, Image](45_000_000, _sprite_bytes)
LAYERS = cachetools.LRUCache[Hashable, _Layer](5_000_000, lambda kept: len(kept.data) + _BYTES_PER_ENTRY)


def cached(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Keep a sprite for `stamp`, if it is no larger than about 300 px square.

    It is shared between threads, so never draw on it.
    """
    return _cached_in(SPRITES, draw, _premultiplied)


def layer(draw: Callable[P, Image]) -> Callable[P, Image]:
    """Keep an opaque picture for `canvas`, in 256 colours."""
    packed = _cached_in(LAYERS, draw, _Layer)

    @wraps(draw)
    def unpack(*args: P.args, **kwargs: P.kwargs) -> Image:
        return _in_full_colour(packed(*args, **kwargs))

    return unpack


def canvas(kept: Image, height: int | None = None) -> Image:
    """A copy of a layer to draw on, or of that many of its rows from the top."""
    return kept.crop((0, 0, kept.width, height or kept.height))


def _cached_in(
    cache: cachetools.LRUCache[Hashable, Kept], draw: Callable[P, Image], pack: Callable[[Image], Kept]
) -> Callable[P, Kept]:
    def key(*args: Hashable, **kwargs: Hashable) -> Hashable:
        return draw, current_language(), args, *kwargs.items()

    @cachetools.cached(cache, key, _LOCK)
    @wraps(draw, updated=())
    def packed(*args: P.args, **kwargs: P.kwargs) -> Kept:
        return pack(draw(*args, **kwargs))

    return packed


def _premultiplied(sprite: Image) -> Image:
    """Pillow pastes three times as fast when the colours are already multiplied by their opacity."""
    return sprite.convert("RGBa") if sprite.mode == "RGBA" else sprite
