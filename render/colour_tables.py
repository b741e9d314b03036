"""Ready-made colours for each sheet of the games that come with Threadtop.

Choosing a picture's own colours takes as long as drawing it, and these, fitted at leisure, are truer. A game
without any, or a picture that they do not suit, still gets its own. After a change of artwork,
`python -m render.testing.colour_tables` fits them again.
"""

from functools import cache
from pathlib import Path

import msgspec

from render.kit.indexing import ColourTable

FILE = Path(__file__).with_suffix(".json")
"""By game and sheet, the colours as `rrggbb rrggbb ...`."""


def ready_made(game: str, sheet: str) -> ColourTable | None:
    return _tables().get((game, sheet))


@cache
def _tables() -> dict[tuple[str, str], ColourTable]:
    games = msgspec.json.decode(FILE.read_bytes(), type=dict[str, dict[str, str]])
    return {
        (game, sheet): ColourTable(bytes.fromhex(colours))
        for game, sheets in games.items()
        for sheet, colours in sheets.items()
    }
