"""Every installed game's artist, by the game's id."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name

from games.catalog import INSTALLED, Catalog
from games.core.package_checks import Unfit
from games.core.types import BOARD
from render.artist import AnyArtist, Artist
from render.kit.seats import SEATS, Seats, SeatStyle


class Artists(Mapping[str, AnyArtist]):
    """Each is loaded when it is first asked for. One that fails takes its game out of the catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._loaded: dict[str, AnyArtist] = {}

    def __getitem__(self, game: str) -> AnyArtist:
        if game not in self._loaded:
            name = self._catalog.artist_name(game)
            with self._catalog.loading(game):
                self._loaded[game] = _load(name, self._catalog[game].players[-1])
        return self._loaded[game]

    def __iter__(self) -> Iterator[str]:
        return (game for game in self._catalog if game in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _load(name: str, players: int) -> AnyArtist:
    artist = resolve_name(name)
    if not isinstance(artist, Artist):
        raise Unfit("what it names as its artist is not an instance of render.Artist")
    if [(sheet.name, sheet.private) for sheet in artist.sheets[:1]] != [(BOARD, False)]:
        raise Unfit("its artist's first sheet must be games.BOARD, and not private")
    if not isinstance(artist.seats, tuple) or len(artist.seats) < players:
        raise Unfit(f"its artist's seats must be a tuple with a style for each of {players} seats")
    if not all(isinstance(style, SeatStyle) for style in artist.seats):
        raise Unfit("each of its artist's seats must be a render.kit.SeatStyle")
    return artist


ARTISTS = Artists(INSTALLED)


def seats_of(game: str) -> Seats:
    """How the game's seats are named and shown. A table of a game that is gone is still listed."""
    return ARTISTS[game].seats if game in ARTISTS else SEATS


def playable_games() -> list[str]:
    """The ids of the games that load whole. A program that hosts games asks at its start."""
    return list(ARTISTS)
