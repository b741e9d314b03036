"""Ratings, per game and server."""

from collections.abc import Sequence

from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from bot.model.people import Rating
from bot.model.table import ERASED, Seat, Table
from bot.store import log, people
from bot.store.sql import Sql
from bot.tables.game import Game
from games import CATALOG

# OpenSkill's Plackett-Luce model can rate third place above two who share the first.
_MODEL = BradleyTerryFull()

NEWCOMER = 1000


def points(rating: Rating) -> int:
    """A cautious estimate of skill, scaled so that a newcomer has 1,000."""
    return round(NEWCOMER + 40 * (rating.mu - 3 * rating.sigma))


async def points_at(sql: Sql, server: int, game: str) -> dict[int, int]:
    """By user, for those who have a rating."""
    return {rating.user: points(rating) for rating in await people.ratings_at(sql, server, game)}


def is_rated(table: Table) -> bool:
    """Only a game that began among people counts, and not one with hints or whose luck may be known."""
    is_contest = CATALOG[table.game].rated and len(table.seats) > 1
    return is_contest and not (
        table.hints or table.began_with_computer or table.seed_exposed or table.tampered
    )


async def counts(sql: Sql, table: Table) -> bool:
    """Whether the game would be rated if it ended now: not until everyone who began it has moved."""
    return is_rated(table) and await _all_have_played(sql, table)


async def _all_have_played(sql: Sql, table: Table) -> bool:
    """Each in person: what the computer or a volunteer played for them does not count."""
    moved = {
        entry.step.seat
        for number, entry in enumerate(await log.entries(sql, table.id, 0, table.last), start=1)
        if entry.step
        and entry.step.move is not None
        and not entry.covered
        and _was_founders(table.seats[entry.step.seat], number)
    }
    return len(moved) == len(table.seats)


def _was_founders(seat: Seat, entry: int) -> bool:
    return next((holder for upto, holder in seat.past if entry <= upto), seat.user) == seat.founder


def after_game(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [
        replace(old, mu=new.mu, sigma=new.sigma, played=old.played + 1, won=old.won + (place == 1))
        for old, [new], place in zip(before, after, places, strict=True)
    ]


async def record(sql: Sql, game: Game) -> None:
    """Rate a finished game for those who began it. One who no longer holds their seat counts as last.

    One who has been erased counts as a newcomer, so that erasure takes no win from a rival.
    """
    table = game.table
    ranks, last = game.ranks, len(table.seats) + 1
    places = [
        (seat.founder, place if seat.user == seat.founder else last)
        for seat, place in zip(table.seats, ranks, strict=True)
        if seat.founder is not None
    ]
    if len(places) < 2 or 1 not in ranks or not await counts(sql, table):
        return
    before = [await _rating(sql, game, user) for user, _ in places]
    for rating in after_game(before, [place for _, place in places]):
        if rating.user != ERASED:
            await people.save_rating(sql, table.server, replace(rating, name=table.names[rating.user]))


async def _rating(sql: Sql, game: Game, user: int) -> Rating:
    known = await people.ratings_of(sql, game.table.server, user)
    newcomer = Rating(game.table.game, user, "", _MODEL.mu, _MODEL.sigma, 0, 0)
    return next((rating for rating in known if rating.game == game.table.game), newcomer)
