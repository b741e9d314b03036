"""Every game's artist, by the game's id."""

from collections.abc import Mapping

from render.allstars.artist import ARTIST as ALLSTARS
from render.artist import AnyArtist
from render.dungeon.artist import ARTIST as DUNGEON
from render.starcastles.artist import ARTIST as STARCASTLES
from render.tristar.artist import ARTIST as TRISTAR

ARTISTS: Mapping[str, AnyArtist] = {
    "starcastles": STARCASTLES,
    "dungeon": DUNGEON,
    "tristar": TRISTAR,
    "allstars": ALLSTARS,
}
