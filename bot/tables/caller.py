"""Who is asking."""

import unicodedata

from msgspec import Struct

_LONGEST_NAME = 32
_JOINER = "\N{ZERO WIDTH JOINER}"


class Person(Struct, frozen=True):
    id: int
    name: str


class Caller(Person, frozen=True):
    server: int


def tidy_name(name: str) -> str:
    """One short line, without the invisible characters that could reorder or hide the text around it."""
    spaced = " ".join(name.split())
    visible = "".join(c for c in spaced if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return visible.strip(f" {_JOINER}")[:_LONGEST_NAME] or "Player"
