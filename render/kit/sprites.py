"""Pasting sprites, and making one from another."""

import math
from collections.abc import Sequence
from functools import cache

from PIL import Image as Images
from PIL.Image import Image

from render.kit.colours import Colour, channels
from render.kit.geometry import Point

_ANCHORS = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}
_TRIM = "trim"
"""In a trimmed sprite's `info`: its full size, and where in that its top left corner lies."""


def stamp(image: Image, sprite: Image, at: Point, anchor: str = "mm") -> None:
    """Paste a sprite. The anchor says which part of it lies `at`: l, m or r, then t, m or b."""
    (width, height), (left, top) = sprite.info.get(_TRIM) or (sprite.size, (0, 0))
    x, y = round(at[0] - width * _ANCHORS[anchor[0]]), round(at[1] - height * _ANCHORS[anchor[1]])
    corner = x + left, y + top
    if sprite.mode == "RGB":
        image.paste(sprite, corner)
    elif image.mode == "RGBA":
        image.alpha_composite(sprite.convert("RGBA"), corner)
    else:
        image.paste(sprite, corner, sprite)


def stamp_row(
    image: Image,
    sprites: Sequence[Image],
    at: Point,
    align: str = "l",
    *,
    gap: float = 4,
    room: float = math.inf,
) -> float:
    """Set sprites side by side, closer if they would overrun the room, and return their width."""
    solid, gaps = sum(sprite.width for sprite in sprites), max(1, len(sprites) - 1)
    gap = min(gap, (room - solid) / gaps)
    width = solid + gap * (len(sprites) - 1)
    x = at[0] - width * _ANCHORS[align]
    for sprite in sprites:
        stamp(image, sprite, (x, at[1]), "lm")
        x += sprite.width + gap
    return max(0, width)


def paint(image: Image, mask: Image, corner: tuple[int, int], colour: Colour) -> None:
    """Lay a colour on the image through a greyscale stencil."""
    if _TRIM in mask.info:
        _, (left, top) = mask.info[_TRIM]
        corner = corner[0] + left, corner[1] + top
    red, green, blue, opacity = channels(colour)
    if opacity < 255:
        mask = _dimmed(mask, opacity / 255)
    if image.mode == "RGBA":
        layer = Images.new("RGBA", mask.size, (red, green, blue))
        layer.putalpha(mask)
        image.alpha_composite(layer, corner)
    else:
        image.paste((red, green, blue), corner, mask)


def stepped(mask: Image, steps: int) -> Image:
    """A stencil whose edges go from clear to solid in a few steps: as smooth to see, in a smaller file."""
    return Images.frombuffer("L", mask.size, mask.tobytes().translate(_shades(steps)), "raw", "L", 0, 1)


@cache
def _shades(steps: int) -> bytes:
    return bytes(round(round(level * steps / 255) * 255 / steps) for level in range(256))


def trimmed(sprite: Image) -> Image:
    """Without its clear margins, to save memory and time. `stamp` and `paint` place it as if it had them."""
    box = sprite.getbbox() or (0, 0, 1, 1)
    ink = sprite.crop(box)
    ink.info[_TRIM] = sprite.size, box[:2]
    return ink


def stretched(sprite: Image, width: int, height: int) -> Image:
    """Grown to that size by repeating its middle column and row, so that its corners keep their shape."""
    turn = Images.Transpose.TRANSPOSE
    return _heightened(_heightened(sprite.transpose(turn), width).transpose(turn), height)


def _heightened(sprite: Image, height: int) -> Image:
    width, half = sprite.width, sprite.height // 2
    tall = sprite.crop((0, half, width, half + 1)).resize((width, height), Images.Resampling.NEAREST)
    tall.paste(sprite.crop((0, 0, width, half)))
    tall.paste(sprite.crop((0, half, width, sprite.height)), (0, height - sprite.height + half))
    return tall


def _dimmed(mask: Image, opacity: float) -> Image:
    return Images.blend(Images.new("L", mask.size), mask, opacity)


def faded(sprite: Image, opacity: float) -> Image:
    """A see-through copy, for a ghost or for what is out of play."""
    copy = sprite.convert("RGBA")
    copy.putalpha(_dimmed(copy.getchannel("A"), opacity))
    return copy


def scaled(sprite: Image, factor: float) -> Image:
    size = max(1, round(sprite.width * factor)), max(1, round(sprite.height * factor))
    return sprite.resize(size, Images.Resampling.LANCZOS)
