"""Reading a server's ratings."""

from collections.abc import Sequence

from bot.model.people import Rating
from bot.store import people
from bot.tables.manager import Manager
from bot.tables.results.ratings import is_provisional, points
from bot.tables.results.recount import recount


async def leaders(manager: Manager, server: int, game: str) -> list[Rating]:
    """Everyone who is rated at that game, the best first, and the provisional after the established."""
    await recount(manager, server)
    return sorted(await people.ratings_at(manager.reader, server, game), key=_merit, reverse=True)


def places(best_first: Sequence[Rating]) -> list[int]:
    """Equal ratings share a place: 1, 1, 3."""
    first_with: dict[tuple[bool, int], int] = {}
    return [first_with.setdefault(_merit(rating), place) for place, rating in enumerate(best_first, start=1)]


def _merit(rating: Rating) -> tuple[bool, int]:
    return not is_provisional(rating.played), points(rating)
