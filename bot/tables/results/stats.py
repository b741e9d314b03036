"""Reading how one person has fared, and what one game came to."""

from msgspec import Struct

from bot.model.people import Outcome, Rating, Result
from bot.store import people, results
from bot.tables.manager import Manager
from bot.tables.results.recount import recount

_GAMES_OF_FORM = 5


class GameStats(Struct, frozen=True):
    rating: Rating
    form: list[Outcome]
    """The latest last."""


async def stats_of(manager: Manager, server: int, user: int) -> list[GameStats]:
    """For each game at which they are rated."""
    await recount(manager, server)
    found = []
    for rating in await people.ratings_of(manager.reader, server, user):
        latest = await results.latest(manager.reader, server, user, rating.game, _GAMES_OF_FORM)
        found.append(GameStats(rating, [result.outcome for result in reversed(latest)]))
    return found


async def record_between(manager: Manager, server: int, user: int, rival: int) -> tuple[int, int, int]:
    """In how many rated games the user has finished ahead of the rival, level and behind."""
    await recount(manager, server)
    return await results.between(manager.reader, server, user, rival)


async def results_at(manager: Manager, table_id: str) -> list[Result]:
    return await results.of_table(manager.reader, table_id)
