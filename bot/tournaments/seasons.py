"""The end of a ladder's season, and the tournament that is the next."""

import secrets

from msgspec.structs import replace

from bot.model.tournament import Season, Tally, Tournament
from bot.store import tournaments
from bot.tables.manager import Batch
from bot.tables.time.pace import DAY
from bot.tournaments.standings import finish


async def end(batch: Batch, tournament: Tournament, season: Season) -> None:
    """A game under way keeps the ladder going, but not one that is stuck, as in a channel that has gone."""
    season.is_last = all(match.trouble == "stuck" for match in tournament.matches) and not any(
        entrant.tally.played for entrant in tournament.entrants
    )
    if not season.is_last:
        await tournaments.insert(batch.sql, _next(tournament, season, batch.now))
        tournament.matches = []
    finish(tournament)


def _next(tournament: Tournament, season: Season, now: float) -> Tournament:
    """It leaves behind those who have left, and those who have rested all season and were told so.

    The tables that it takes over still name the season that made them, which passes their news on.
    """
    matches = [match for match in tournament.matches if match.table]
    playing = {player for match in matches for player in match.players}
    staying = [
        player
        for player, entrant in enumerate(tournament.entrants)
        if player in playing or not (entrant.out or (entrant.warning == "sent" and not entrant.tally.played))
    ]
    numbers: dict[int | None, int] = {player: number for number, player in enumerate(staying)}
    return replace(
        tournament,
        id=secrets.token_hex(5),
        message=None,
        opened_at=now,
        season=Season(season.ladder, season.days, season.number + 1, now + season.days * DAY),
        entrants=[
            replace(
                entrant,
                tally=Tally(),
                rival=numbers.get(entrant.rival),
                warning=None if entrant.warning == "sending" else entrant.warning,
            )
            for entrant in (tournament.entrants[player] for player in staying)
        ],
        matches=[
            replace(
                match,
                players=[numbers[player] for player in match.players],
                late=numbers.get(match.late),
                also_late=[numbers[player] for player in match.also_late],
            )
            for match in matches
        ],
    )
