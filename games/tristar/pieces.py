"""Sections, tiles and boosts, and the notation that states, moves and the data file share.

A section is a colour's letter and its pips (`o2`), a wild (`w`), or a power (`p:warp`, `w:team`).
A tile is its three corners, clockwise from its point: `o1-p2-b1`.
"""

import re
from functools import cache
from itertools import permutations
from typing import Literal, cast

from msgspec import Struct

Tile = str
Power = Literal["freeze", "warp", "team"]

LANES = range(3)
COLOURS = ("orange", "blue", "pink")
_LETTERS = "obpw"
_SECTION = re.compile(r"[obp][1-3]|[obp]:(warp|freeze)|w|w:team")


class Section(Struct, frozen=True):
    lane: int | None
    """None for a wild."""
    pips: int
    power: Power | None


class Boost(Struct, frozen=True, array_like=True):
    """Extra movement from a starburst or a draft slot."""

    source: Literal["starburst", "draft"]
    lane: int | None
    """None when its owner chooses the ship."""
    spaces: int


def lane_of(letter: str) -> int | None:
    return None if letter == "w" else _LETTERS.index(letter)


@cache
def section(code: str) -> Section:
    if not _SECTION.fullmatch(code):
        raise ValueError(f"{code!r} is not a section. Sections look like o2, w, p:warp, b:freeze or w:team.")
    power = cast(Power, code[2:]) if ":" in code else None
    return Section(lane_of(code[0]), int(code[1]) if code[-1].isdigit() else 0, power)


@cache
def corners(tile: Tile) -> tuple[str, ...]:
    return tuple(tile.split("-"))


def unturned(tile: Tile) -> Tile:
    """The one way that a tile is written while it is off the map, so that equal tiles are equal."""
    return "-".join(sorted(corners(tile), key=lambda code: (_LETTERS.index(code[0]), code)))


@cache
def orientations(tile: Tile) -> tuple[Tile, ...]:
    """Turning and flipping give every order of the corners."""
    return tuple(dict.fromkeys("-".join(order) for order in permutations(corners(tile))))


@cache
def strength(tile: Tile) -> int:
    """Roughly what a tile is worth: its pips, with a wild as good as a middling corner."""
    return sum(section(code).pips or 2 for code in corners(tile))
