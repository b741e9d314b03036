"""Players' names, made safe to draw."""

import re
import unicodedata
from functools import lru_cache

from games.core.translation import reworded
from games.core.types import Names
from render.kit.seats import SEATS, Seats
from render.kit.text import BOLD, fit, has_glyph

_LONGEST = 64


def seat_name(names: Names, seat: int) -> str:
    """What the font can draw of a seat's name; the name of its colour if that is not most of it."""
    return reworded(names[seat], drawable) or SEATS[seat].name


def fitted_name(names: Names, seat: int, size: int, width: float, weight: int = BOLD) -> str:
    """`seat_name`, cut short to a width."""
    return reworded(seat_name(names, seat), lambda form: fit(form, size, width, weight))


def matching_the_picture(name: str, seat: int, seats: Seats) -> str:
    """A name for text. Where pictures must use the seat's colour, that leads here too: "Blue (田中)"."""
    if drawable(name):
        return name
    colour = seats[seat].name
    return reworded(colour, lambda form: f"{form} ({name})") if name.strip() else colour


@lru_cache(maxsize=1024)
def drawable(name: str) -> str:
    """What the font can draw of a name; nothing if that is not most of it."""
    if (aside := re.fullmatch(r"(.+?) \((.*)\)", name)) and not drawable(aside[2]):
        name = aside[1]
    name = unicodedata.normalize("NFKC", name)[:_LONGEST]
    kept = "".join(" " if c.isspace() else c for c in name if c.isspace() or _shows(c))
    letters, kept_letters = sum(map(str.isalpha, name)), sum(map(str.isalpha, kept))
    if 2 * kept_letters < letters or not any(map(str.isalnum, kept)):
        return ""
    return " ".join(kept.split())


def _shows(character: str) -> bool:
    """Control characters could reorder the line, and loose accents pile up over its neighbours."""
    return unicodedata.category(character)[0] not in "CM" and has_glyph(character)
