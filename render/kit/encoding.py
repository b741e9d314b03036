"""From an image to a file that is quick to make and to send."""

from io import BytesIO
from typing import cast

from PIL import Image as Images
from PIL.Image import Image

_Rgb = tuple[int, int, int]

_BUDGET = 200_000
_QUICK, _THOROUGH = 2, 6
_SAMPLE_EVERY = 7
_FLAT_COLOURS = 150
_FLAT_SAMPLES = 4


def encode(image: Image) -> tuple[bytes, str]:
    """The file's bytes and its extension.

    Flat art is half the size as a PNG of 256 colours that it is as a JPEG, and its edges stay clean. Only a
    picture that comes out over the budget is packed again, more slowly.
    """
    if image.mode != "RGB":
        image = image.convert("RGB")
    indexed = to_palette(image, palette_for(image))
    for effort in (_QUICK, _THOROUGH):
        file = BytesIO()
        indexed.save(file, "PNG", compress_level=effort)
        if file.tell() <= _BUDGET:
            break
    return file.getvalue(), "png"


def to_palette(image: Image, palette: Image) -> Image:
    return image.quantize(palette=palette, dither=Images.Dither.NONE)


def palette_for(image: Image, colours: int = 256) -> Image:
    """The image's commonest colours exactly, then an even spread of the rest, which are its edges.

    Pillow's own methods take several times as long, or merge neighbouring shades into visible bands.
    """
    size = -(-image.width // _SAMPLE_EVERY), -(-image.height // _SAMPLE_EVERY)
    sample = image.resize(size, Images.Resampling.NEAREST)
    counted = cast(list[tuple[int, _Rgb]], sample.getcolors(size[0] * size[1]))
    # Pillow maps colours to a palette in cells four levels wide, so one entry for each cell is enough.
    flat: dict[_Rgb, _Rgb] = {}
    for _, (red, green, blue) in sorted((c for c in counted if c[0] >= _FLAT_SAMPLES), reverse=True):
        if len(flat) < _FLAT_COLOURS:
            flat.setdefault((red // 4, green // 4, blue // 4), (red, green, blue))
    distinct = Images.new("RGB", (len(counted), 1))
    distinct.putdata([colour for _, colour in counted])
    spread = distinct.quantize(colours - len(flat), Images.Quantize.FASTOCTREE).getpalette() or []
    palette = Images.new("P", (1, 1))
    palette.putpalette([level for colour in flat.values() for level in colour] + spread)
    return palette
