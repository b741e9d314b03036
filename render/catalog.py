"""Every game's artist, by the game's id."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec

from games import CATALOG
from render.artist import AnyArtist

ARTISTS: Mapping[str, AnyArtist] = {
    game: import_module(f"render.{game}.artist").ARTIST for game in CATALOG if find_spec(f"render.{game}")
}
