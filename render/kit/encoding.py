"""From an image to a file that is quick to make and to send."""

from io import BytesIO

from PIL.Image import Image

from render.kit.indexing import ColourTable, indexed
from render.kit.png import quick_png

_BUDGET = 150_000
_SLOWER_LEVELS = (3, 6)


def encode(image: Image, ready_made: ColourTable | None = None) -> tuple[bytes, str]:
    """The file's bytes and its extension. It is in the ready-made colours if they suit it, else in its own.

    Flat art is half the size as a PNG of 256 colours that it is as a JPEG, and its edges stay clean. Only a
    picture that comes out over the budget is packed again, more slowly.
    """
    if image.mode != "RGB":
        image = image.convert("RGB")
    image = ready_made.applied_to(image) if ready_made and ready_made.suits(image) else indexed(image)
    data = quick_png(image)
    for level in _SLOWER_LEVELS:
        if len(data) > _BUDGET:
            image.save(file := BytesIO(), "PNG", compress_level=level)
            data = file.getvalue()
    return data, "png"
