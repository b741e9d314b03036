"""Writing a PNG with ISA-L's deflate, which takes a quarter of the time of Pillow's for the same size."""

import struct

from isal import isal_zlib
from PIL.Image import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def quick_png(image: Image) -> bytes:
    """The file for an opaque image with a palette."""
    width, height = image.size
    # Each row begins with the number of its filter: 0, for none. A longer stride puts a 0 after each.
    rows, packer = memoryview(image.tobytes("raw", "P", width + 1)), isal_zlib.compressobj()
    chunks = {
        b"IHDR": struct.pack(">IIBBxxx", width, height, _BITS, _INDEXED),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": packer.compress(b"\0") + packer.compress(rows[:-1]) + packer.flush(),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
