"""Ratings, per game and server."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.model.people import Outcome, Rating, Result
from bot.model.table import ERASED, Seat, Table
from bot.store import log, people, results
from bot.store.sql import Sql
from bot.tables.game import Game
from games import CATALOG
from games.core.sides import is_draw, sides_of, teams_of

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

NEWCOMER = 1000
_GAMES_TO_BE_ESTABLISHED = 5


@cache
def _model() -> "BradleyTerryFull":
    """OpenSkill's Plackett-Luce model can rate third place above two who share the first."""
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull()


def is_provisional(played: int) -> bool:
    return played < _GAMES_TO_BE_ESTABLISHED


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
    last_holder = ERASED if seat.erased else seat.user
    return next((holder for upto, holder in seat.past if entry <= upto), last_holder) == seat.founder


def after_game(before: Sequence[Rating], places: Sequence[int], sides: Sequence[int] = ()) -> list[Rating]:
    """Only the skill changes, not the counts. `sides` numbers each one's team; without it all play alone.

    A team has the place of its best placed. Whoever has a worse one is rated as if it had lost to all.
    """
    sides = sides or range(len(before))
    teams = {side: [n for n, each in enumerate(sides) if each == side] for side in sides}
    team_places = {side: min(places[n] for n in team) for side, team in teams.items()}
    after = []
    for number, (old, side, place) in enumerate(zip(before, sides, places, strict=True)):
        own = place if place == team_places[side] else max(places) + 1
        skills = [[_model().rating(before[n].mu, before[n].sigma) for n in team] for team in teams.values()]
        ranks = [float(each) for each in (team_places | {side: own}).values()]
        new = _model().rate(skills, ranks=ranks)[list(teams).index(side)][teams[side].index(number)]
        after.append(replace(old, mu=new.mu, sigma=new.sigma))
    return after


async def results_of(sql: Sql, game: Game) -> list[Result]:
    """For those who began a finished game, if it is rated. One who no longer holds their seat is last."""
    table, ranks = game.table, game.ranks
    if 1 not in ranks or not await counts(sql, table):
        return []
    with game.essential():
        first: Outcome = "drawn" if is_draw(game.rules, ranks, game.options) else "won"
        sides = sides_of(teams_of(game.rules, len(ranks), game.options), len(ranks))
    found = []
    for side, numbers in enumerate(sides):
        for number in numbers:
            seat = table.seats[number]
            place = ranks[number] if seat.user == seat.founder else len(ranks) + 1
            if seat.founder is not None:
                found.append(Result(seat.founder, table.game, side, place, first if place == 1 else "lost"))
    return found if len({result.side for result in found}) > 1 else []


async def record(sql: Sql, game: Game) -> None:
    """Rate a finished game. One who was erased counts as a newcomer, and so takes no win from a rival."""
    table, found = game.table, await results_of(sql, game)
    if not found:
        return
    before = [await _rating(sql, game, result.user) for result in found]
    after = after_game(before, [result.place for result in found], [result.side for result in found])
    for result, old, skill in zip(found, before, after, strict=True):
        if result.user == ERASED:
            continue
        new = replace(
            skill,
            name=table.names[result.user],
            played=old.played + 1,
            won=old.won + (result.outcome == "won"),
            drawn=old.drawn + (result.outcome == "drawn"),
        )
        await people.save_rating(sql, table.server, new)
        gain = points(new) - points(old)
        await results.add(sql, table, replace(result, played=new.played, points=points(new), gain=gain))


async def _rating(sql: Sql, game: Game, user: int) -> Rating:
    known = await people.ratings_of(sql, game.table.server, user)
    newcomer = Rating(game.table.game, user, "", _model().mu, _model().sigma, 0, 0)
    return next((rating for rating in known if rating.game == game.table.game), newcomer)
