"""The words of moves, in the current language. A tile is also read as the panel names it."""

from functools import cache

from games.core.language import current_language
from games.core.spelling import Spellings
from games.core.translation import declined
from games.tristar.components import COMPONENTS
from games.tristar.geometry import CELLS, points_up
from games.tristar.pieces import COLOURS, corners, orientations
from games.tristar.words import pgettext
from games.tristar.words.names import colour_name, section_name, tile_as_laid, tile_name


def spellings() -> Spellings:
    return {
        # Translators: typed before a cell and a tile. One word in lower case, unlike the other move words.
        "place": pgettext("move word", "place"),
        # Translators: "draft 2" takes the second tile on offer.
        "draft": pgettext("move word", "draft"),
        # Translators: "boost pink" moves that ship.
        "boost": pgettext("move word", "boost"),
        # Translators: typed alone, to give up a hand that fits nowhere.
        "discard": pgettext("move word", "discard"),
        **{colour: colour_name(lane) for lane, colour in enumerate(COLOURS)},
        **_tiles(current_language()),
    }


@cache
def _tiles(language: str) -> Spellings:
    """Each section, and each way round of each tile: in a hand, and as it lies on either kind of cell."""
    ways = [way for tile in dict.fromkeys(COMPONENTS.tiles) for way in orientations(tile)]
    up, down = (next(cell for cell in CELLS if points_up(cell) == is_up) for is_up in (True, False))
    return {code: section_name(code) for way in ways for code in corners(way)} | {
        way: declined(tile_name(way), {"up": tile_as_laid(way, up), "down": tile_as_laid(way, down)})
        for way in ways
    }
