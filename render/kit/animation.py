"""A looping GIF that is sure to fit a size limit, made with only a few frames in memory."""

from collections.abc import Callable, Iterator, Sequence

from PIL import GifImagePlugin, ImageChops, ImageOps
from PIL import Image as Images
from PIL.Image import Image

from render.kit.indexing import indexed

MOST_FRAMES = 300
LAST_FRAME_MS = 4000

_SHARP, _READABLE, _TINY = 2, 3, (4, 8, 16)
"""How many times smaller than the picture a frame is."""
_WHOLE_MS, _SHORTEST_MS, _LONGEST_MS = 60_000, 250, 900
_CLEAR = 255
_TRAILER = b";"


def animate(draw: Callable[[int], Image], pictures: int, limit: int) -> bytes:
    """A GIF of under `limit` bytes, given a way to draw each of that many pictures by its index.

    To fit, it first shrinks to a phone's width, then drops frames evenly, and only then shrinks further.
    The last picture is always there.
    """
    sizes = [draw(index).size for index in {0, pictures - 1}]
    width, height = max(size[0] for size in sizes), max(size[1] for size in sizes)
    frames, shrink, smaller = min(pictures, MOST_FRAMES), _SHARP, iter((_READABLE, *_TINY))
    while True:
        size = -(-width // shrink), -(-height // shrink)
        images = (_fitted(draw(index), shrink, size) for index in _spread(pictures, frames))
        blocks = _within(limit - len(_TRAILER), _blocks(images, frames))
        if len(blocks) == frames:
            return b"".join([*blocks, _TRAILER])
        if shrink != _SHARP and frames > 1:
            frames = max(1, len(blocks) * 4 // 5)
        elif not (shrink := next(smaller, 0)):
            raise ValueError(f"No replay fits in {limit:,} bytes. Allow more.")


def _spread(pictures: int, frames: int) -> Sequence[int]:
    if frames == 1:
        return [pictures - 1]
    return [round(frame * (pictures - 1) / (frames - 1)) for frame in range(frames)]


def _fitted(picture: Image, shrink: int, size: tuple[int, int]) -> Image:
    """A game's pictures may change size as it goes on, and a GIF's frames may not."""
    frame = picture.reduce(shrink).convert("RGB")
    if frame.size == size:
        return frame
    if frame.width > size[0] or frame.height > size[1]:
        frame = ImageOps.contain(frame, size, Images.Resampling.LANCZOS)
    canvas = Images.new("RGB", size, frame.getpixel((0, frame.height - 1)))
    canvas.paste(frame, ((size[0] - frame.width) // 2, 0))
    return canvas


def _within(room: int, blocks: Iterator[bytes]) -> list[bytes]:
    """The leading blocks that together are under that many bytes."""
    kept = []
    for block in blocks:
        room -= len(block)
        if room <= 0:
            break
        kept.append(block)
    return kept


def _blocks(images: Iterator[Image], frames: int) -> Iterator[bytes]:
    """The file, a frame at a time. Pillow's `save_all` would hold every frame until the end."""
    pace = min(max(_WHOLE_MS // frames, _SHORTEST_MS), _LONGEST_MS)
    previous = None
    for number, image in enumerate(images, start=1):
        duration = LAST_FRAME_MS if number == frames else pace
        if previous is None:
            first = indexed(image)
            header, _ = GifImagePlugin.getheader(first, info={"loop": 0})
            yield b"".join([*header, *GifImagePlugin.getdata(first, duration=duration, disposal=1)])
        else:
            yield _change(previous, image, duration)
        previous = image


def _change(previous: Image, image: Image, duration: int) -> bytes:
    """A frame of only the pixels that differ, with a palette of its own."""
    difference = ImageChops.difference(previous, image)
    box = difference.getbbox() or (0, 0, 1, 1)
    red, green, blue = difference.crop(box).split()
    unchanged = ImageChops.lighter(ImageChops.lighter(red, green), blue).point([255] + [0] * 255)
    patch = indexed(image.crop(box), colours=_CLEAR)
    palette = patch.getpalette() or []
    patch.putpalette(palette + [0] * (3 * 256 - len(palette)))
    patch.paste(_CLEAR, mask=unchanged)
    parts = GifImagePlugin.getdata(
        patch, box[:2], duration=duration, disposal=1, transparency=_CLEAR, include_color_table=True
    )
    return b"".join(parts)
