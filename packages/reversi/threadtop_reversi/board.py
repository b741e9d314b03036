"""The squares, and the lines that a disc closes.

A set of squares is a number with a bit for each, in reading order: `a1`, at the top left, is the lowest.
"""

Squares = int

NAMES = [column + row for row in "12345678" for column in "abcdefgh"]
SQUARE = {name: 1 << index for index, name in enumerate(NAMES)}
ALL = (1 << 64) - 1
BESIDE_CORNER = {"a1": "b1 a2 b2", "h1": "g1 h2 g2", "a8": "b8 a7 b7", "h8": "g8 h7 g7"}

# A line that runs sideways cannot pass through an outer column, or it would wrap round to the next row.
_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E
_DIRECTIONS = [(step, ALL if step == 8 else _INNER_COLUMNS) for step in (1, 7, 8, 9)]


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
    for step, passable in _DIRECTIONS:
        up, down = _runs(own, rival & passable, step)
        found |= up << step | down >> step
    return found & ALL & ~(own | rival)


def flips(own: Squares, rival: Squares, square: Squares) -> Squares:
    """The rival's discs that a disc on that square would flip."""
    found = 0
    for step, passable in _DIRECTIONS:
        up, down = _runs(square, rival & passable, step)
        found |= (up if up << step & own else 0) | (down if down >> step & own else 0)
    return found


def _runs(starts: Squares, rival: Squares, step: int) -> tuple[Squares, Squares]:
    """The unbroken runs of rival discs that lead away from the starts: by that step, and against it."""
    up = front = starts << step & rival
    while front := front << step & rival:
        up |= front
    down = front = starts >> step & rival
    while front := front >> step & rival:
        down |= front
    return up, down
