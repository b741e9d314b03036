"""The text of a file, however an editor or a shell has saved it."""

from typing import NamedTuple

# Left to choose among all that it knows, the library reads "Muñoz" in Windows-1252 as "Muńoz".
_ENCODINGS = "ascii utf_8 utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be cp1252"


class Decoded(NamedTuple):
    text: str
    is_unicode: bool
    """Otherwise it was read as Windows-1252, which cannot be told from other code pages."""


def decoded(data: bytes, judged_by: int = 4096) -> Decoded | None:
    """None if the bytes are not text in Unicode or Windows-1252.

    Of the encodings that fit all the bytes, it takes the one in which the first `judged_by` read best.
    """
    from charset_normalizer import from_bytes

    match = from_bytes(
        data, steps=1, chunk_size=judged_by, cp_isolation=_ENCODINGS.split(), preemptive_behaviour=False
    ).best()
    return None if match is None else Decoded(str(match), match.encoding != "cp1252")
