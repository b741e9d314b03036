"""The tournaments that somebody has won."""

from bot.model.tournament import Tournament
from bot.store import tournaments
from bot.tables.manager import Manager
from bot.tournaments.standings import champions


async def titles_of(manager: Manager, server: int, user: int) -> list[Tournament]:
    """In that server, the latest first."""
    won = []
    for tournament_id in await tournaments.entered_by(manager.reader, user):
        found = await tournaments.load(manager.reader, tournament_id)
        if found and found.server == server and found.stage == "finished" and _is_champion(found, user):
            won.append(found)
    return sorted(won, key=lambda tournament: -tournament.opened_at)


def _is_champion(tournament: Tournament, user: int) -> bool:
    return any(tournament.entrants[player].user == user for player in champions(tournament))
