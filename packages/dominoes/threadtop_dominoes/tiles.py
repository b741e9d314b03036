"""The double-six set, and the line that is made of it."""

import re
from collections.abc import Iterable

Tile = tuple[int, int]
"""In a hand the lower half is first; in the line, the one nearer the left end."""
Tiles = tuple[Tile, ...]

TILES: Tiles = tuple(
    sorted(
        ((low, high) for high in range(7) for low in range(high + 1)),
        key=lambda tile: (tile[0] == tile[1], sum(tile), tile[1]),
    )
)
"""In rising order of their claim to open: by weight, and then the doubles."""
ENDS = ("left", "right")


def name(tile: Tile) -> str:
    return f"{tile[0]}-{tile[1]}"


def named(names: str) -> Tiles:
    return tuple((int(each[0]), int(each[2])) for each in names.split())


def upright(tile: Tile) -> Tile:
    """As it is in a hand."""
    return min(tile), max(tile)


def typed_tile(text: str) -> Tile | None:
    """Any two digits, whatever is around them."""
    halves = re.findall("[0-9]", text)
    return upright((int(halves[0]), int(halves[1]))) if len(halves) == 2 else None


def pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def open_ends(line: Tiles) -> tuple[int, int]:
    return line[0][0], line[-1][1]


def plays(hand: Tiles, line: Tiles) -> list[tuple[Tile, str]]:
    """Where both ends show one number it makes no difference which is used, so only the left is offered."""
    left, right = open_ends(line)
    ends = {right: "right", left: "left"}
    return [(tile, end) for tile in hand for number, end in reversed(ends.items()) if number in tile]


def extended(line: Tiles, tile: Tile, end: str) -> Tiles:
    number = open_ends(line)[ENDS.index(end)]
    other = sum(tile) - number
    return ((other, number), *line) if end == "left" else (*line, (number, other))
