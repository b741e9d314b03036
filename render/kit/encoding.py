"""From an image to a file that is quick to make and to send."""

from io import BytesIO

from PIL.Image import Image

_BUDGET = 200_000
_QUALITIES = (88, 80, 72)


def encode(image: Image) -> tuple[bytes, str]:
    """The file's bytes and its extension.

    JPEG with colour at full resolution keeps coloured text sharp and gradients smooth, where a palette would
    band. Only a picture that comes out over the budget is encoded again, more coarsely.
    """
    if image.mode != "RGB":
        image = image.convert("RGB")
    for quality in _QUALITIES:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling="4:4:4", optimize=True)
        if file.tell() <= _BUDGET:
            break
    return file.getvalue(), "jpg"
