"""A ladder's part of the step: results are counted, and whoever is free gets a game."""

from bot.model.people import Rating
from bot.model.tournament import Entrant, Match, Season, Tally, Tournament
from bot.store import people, tournaments
from bot.tables import table_limits
from bot.tables.manager import Batch
from bot.tables.results import ratings
from bot.tables.time.availability import is_away
from bot.tables.time.pace import DAY, HOUR
from bot.tournaments import ladder_pairing, seasons, warning
from bot.tournaments.seating import open_table


async def play_on(batch: Batch, tournament: Tournament, season: Season) -> float | None:
    """Returns when it must next be looked at, if it is still running."""
    await _put_results_away(batch, tournament, season)
    if tournament.stage != "running":
        return None
    if season.ends_at is None:
        season.ends_at = batch.now + season.days * DAY
    elif batch.now >= season.ends_at:
        await seasons.end(batch, tournament, season)
        return None
    idle = _idle(tournament)
    free = await _free(batch, tournament, idle)
    await _seat(batch, tournament, free)
    all_told = await _tell_the_resting(batch, tournament)
    alarms = [ladder_pairing.repeats_at(tournament.entrants[player]) for player in _idle(tournament)]
    # Nothing tells of the end of Away or of quiet hours, or of room under the cap.
    if len(free) < len(idle) or not all_told:
        alarms.append(batch.now + HOUR)
    return min(alarm for alarm in (*alarms, season.ends_at) if alarm > batch.now)


async def _put_results_away(batch: Batch, tournament: Tournament, season: Season) -> None:
    """A finished match is counted and leaves the tournament's row, which therefore does not grow."""
    for match in [match for match in tournament.matches if match.is_over]:
        entrants = [tournament.entrants[player] for player in match.players]
        for entrant in entrants:
            entrant.free_since = batch.now
        count_result(match, entrants)
        season.finished += 1
        await tournaments.add_past_match(batch.sql, tournament.id, season.finished, match)
        tournament.matches.remove(match)


def count_result(match: Match, entrants: list[Entrant]) -> None:
    """A game with no winner counts for nothing."""
    places = match.places or []
    if 1 not in places:
        return
    before = [Rating("", 0, "", each.tally.mu, each.tally.sigma, 0, 0) for each in entrants]
    after = ratings.after_game(before, places)
    is_drawn = places.count(1) > 1
    for player, entrant, place, rating in zip(match.players, entrants, places, after, strict=True):
        tally = entrant.tally
        entrant.tally = Tally(
            mu=rating.mu,
            sigma=rating.sigma,
            rating=ratings.points(rating),
            played=tally.played + 1,
            won=tally.won + (place == 1 and not is_drawn),
            drawn=tally.drawn + is_drawn,
            forfeits=tally.forfeits + (player in match.forfeits),
        )


async def _tell_the_resting(batch: Batch, tournament: Tournament) -> bool:
    """Returns whether all have been told. Nothing is lost by waiting until someone is back from Away."""
    untold = {e.user: e for e in tournament.entrants if e.user and e.resting and not (e.out or e.warning)}
    profiles = await people.profiles(batch.sql, untold) if untold else {}
    here = [entrant for user, entrant in untold.items() if not is_away(profiles[user], batch.now)]
    await warning.warn(batch, tournament, here, "resting")
    return all(entrant.warning for entrant in untold.values())


def _idle(tournament: Tournament) -> dict[int, int]:
    """The user of each entrant who wants a game and has none."""
    playing = {player for match in tournament.matches if match.table for player in match.players}
    return {
        player: entrant.user
        for player, entrant in enumerate(tournament.entrants)
        if entrant.user is not None and not (entrant.out or entrant.resting or player in playing)
    }


async def _free(batch: Batch, tournament: Tournament, idle: dict[int, int]) -> dict[int, tuple[int, ...]]:
    """Those who are neither away nor at the cap on tables, with the server's rating and the season's."""
    free: dict[int, tuple[int, ...]] = {}
    profiles = await people.profiles(batch.sql, idle.values())
    rated = await ratings.points_at(batch.sql, tournament.server, tournament.game)
    for player, entrant in enumerate(tournament.entrants):
        user = idle.get(player)
        if user is None or is_away(profiles[user], batch.now):
            entrant.no_room_since = None
        elif await table_limits.room_left(batch.sql, tournament.server, user) > 0:
            entrant.no_room_since = None
            free[player] = rated.get(user, ratings.NEWCOMER), entrant.tally.rating
        elif entrant.no_room_since is None:
            entrant.no_room_since = await batch.running_time(tournament.server)
    return free


async def _seat(batch: Batch, tournament: Tournament, free: dict[int, tuple[int, ...]]) -> None:
    """A match whose game cannot begin is shown as stuck until the next step, which pairs afresh."""
    matches = [match for match in tournament.matches if match.table]
    for match in ladder_pairing.pair(tournament.entrants, free, batch.now):
        matches.append(match)
        if not await open_table(batch, tournament, match, match.players, set()):
            match.trouble = "stuck"
            break
        ladder_pairing.note_meeting(tournament.entrants, match)
    tournament.matches = matches
