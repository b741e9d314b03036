"""The squares, and the lines that a disc closes.

A set of squares is a number with a bit for each, in reading order: `a1`, at the top left, is the lowest.
"""

from collections.abc import Iterator

Squares = int

NAMES = [column + row for row in "12345678" for column in "abcdefgh"]
SQUARE = {name: 1 << index for index, name in enumerate(NAMES)}
ALL = (1 << 64) - 1
BESIDE_CORNER = {"a1": "b1 a2 b2", "h1": "g1 h2 g2", "a8": "b8 a7 b7", "h8": "g8 h7 g7"}

# A line that runs sideways cannot pass through an outer column, or it would wrap round to the next row.
_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E
_DIRECTIONS = [(step, ALL if abs(step) == 8 else _INNER_COLUMNS) for step in (1, 7, 8, 9, -1, -7, -8, -9)]


def squares(names: str) -> Squares:
    return sum(SQUARE[name] for name in names.split())


def named(some: Squares) -> list[str]:
    names = []
    while some:
        lowest = some & -some
        names.append(NAMES[lowest.bit_length() - 1])
        some ^= lowest
    return names


def openings(own: Squares, rival: Squares) -> Squares:
    """The empty squares on which a disc would close a line."""
    found = 0
    for _line, end in _lines(own, rival):
        found |= end
    return found & ALL & ~(own | rival)


def flips(own: Squares, rival: Squares, square: Squares) -> Squares:
    """The rival's discs that a disc on that square would flip."""
    return sum(line for line, end in _lines(square, rival) if end & own)


def _lines(starts: Squares, rival: Squares) -> Iterator[tuple[Squares, Squares]]:
    """For each direction, the runs of rival discs beside the starts, and the squares just past them."""
    for step, passable in _DIRECTIONS:
        line, front = 0, _shifted(starts, step) & rival & passable
        while front:
            line |= front
            front = _shifted(front, step) & rival & passable
        yield line, _shifted(line, step) & ~line


def _shifted(some: Squares, step: int) -> Squares:
    return some << step if step > 0 else some >> -step
