"""Building the dungeon, with the builders' choices made at random."""

from games.core.chance import Chance
from games.dungeon.layout import DIRECTIONS, Point, Space, space_at
from games.dungeon.state import SUITS, VALUES

COMPASS = tuple(DIRECTIONS[side] for side in ("north", "east", "south", "west"))
"""The direction that each suit of tile stands for."""

_SW, _NW, _NE, _SE = (0, 1), (0, 0), (1, 0), (1, 1)
_CORNERS = {2: (_SW, _NE), 3: (_SW, _NW, _NE), 4: (_SW, _NW, _NE, _SE)}


def lay_tiles(directions: list[Point], chance: Chance) -> list[Point]:
    """A first tile, then one for each direction: beside the latest, or else beyond the far edge that way."""
    tiles = [(0, 0)]
    for dx, dy in directions:
        x, y = tiles[-1]
        if (x + dx, y + dy) in tiles:
            farthest = max(x * dx + y * dy for x, y in tiles)
            x, y = chance.pick([(x, y) for x, y in tiles if x * dx + y * dy == farthest])
        tiles.append((x + dx, y + dy))
    return tiles


def build(players: int, chance: Chance) -> tuple[tuple[Space, ...], tuple[tuple[Space, int], ...]]:
    """The tiles, and a coin on each in the corner of the seat that laid it."""
    _first, *directions = chance.shuffled(COMPASS * len(VALUES))
    laid = lay_tiles(directions, chance)
    west, north = min(x for x, _ in laid), min(y for _, y in laid)
    tiles = [(2 * (x - west), 2 * (y - north)) for x, y in laid]
    if max(y for _, y in tiles) > max(x for x, _ in tiles):
        # Which suit means which direction is arbitrary, and a wide map is easier to show than a tall one.
        tiles = [(y, x) for x, y in tiles]
    values = chance.shuffled([*VALUES] * len(SUITS))
    coins = []
    for number, ((x, y), value) in enumerate(zip(tiles, values, strict=True)):
        dx, dy = _CORNERS[players][number % players]
        coins.append((space_at(x + dx, y + dy), value))
    return tuple(space_at(*tile) for tile in tiles), tuple(coins)
