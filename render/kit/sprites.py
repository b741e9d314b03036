"""Keeping what was drawn once, and pasting it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL import Image as Images
from PIL.Image import Image

from render.kit.colours import Colour, channels
from render.kit.geometry import Point

P = ParamSpec("P")

_BYTES_PER_ENTRY = 1024
_ANCHORS = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}


def cached(megabytes: float) -> Callable[[Callable[P, Image]], Callable[P, Image]]:
    """Keep a function's most recently used images, up to that much memory; a whole picture takes about 5.

    The arguments must be hashable. The images are shared between threads: copy one before drawing on it.
    """

    def decorate(draw: Callable[P, Image]) -> Callable[P, Image]:
        shelf = _Shelf(round(megabytes * 2**20))

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (args, tuple(kwargs.items()))
            if (image := shelf.get(key)) is None:
                image = draw(*args, **kwargs)
                shelf.put(key, image)
            return image

        return recall

    return decorate


class _Shelf:
    """Bounded by bytes, which `functools.lru_cache` cannot be. The newest image always stays."""

    def __init__(self, capacity: int) -> None:
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._room = capacity
        self._lock = Lock()

    def get(self, key: Hashable) -> Image | None:
        with self._lock:
            if key in self._images:
                self._images.move_to_end(key)
            return self._images.get(key)

    def put(self, key: Hashable, image: Image) -> None:
        with self._lock:
            if key in self._images:
                return
            self._images[key] = image
            self._room -= _bytes(image)
            while self._room < 0 and len(self._images) > 1:
                self._room += _bytes(self._images.popitem(last=False)[1])


def _bytes(image: Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _BYTES_PER_ENTRY


def stamp(image: Image, sprite: Image, at: Point, anchor: str = "mm") -> None:
    """Paste a sprite. The anchor says which part of it lies `at`: l, m or r, then t, m or b."""
    corner = (
        round(at[0] - sprite.width * _ANCHORS[anchor[0]]),
        round(at[1] - sprite.height * _ANCHORS[anchor[1]]),
    )
    if sprite.mode != "RGBA":
        image.paste(sprite, corner)
    elif image.mode == "RGBA":
        image.alpha_composite(sprite, corner)
    else:
        image.paste(sprite, corner, sprite)


def paint(image: Image, mask: Image, corner: tuple[int, int], colour: Colour) -> None:
    """Lay a colour on the image through a greyscale stencil."""
    red, green, blue, opacity = channels(colour)
    if opacity < 255:
        mask = mask.point([level * opacity // 255 for level in range(256)])
    if image.mode == "RGBA":
        layer = Images.new("RGBA", mask.size, (red, green, blue))
        layer.putalpha(mask)
        image.alpha_composite(layer, corner)
    else:
        image.paste((red, green, blue), corner, mask)


def faded(sprite: Image, opacity: float) -> Image:
    """A see-through copy, for a ghost or for what is out of play."""
    copy = sprite.convert("RGBA")
    copy.putalpha(copy.getchannel("A").point([round(level * opacity) for level in range(256)]))
    return copy


def scaled(sprite: Image, factor: float) -> Image:
    size = max(1, round(sprite.width * factor)), max(1, round(sprite.height * factor))
    return sprite.resize(size, Images.Resampling.LANCZOS)
