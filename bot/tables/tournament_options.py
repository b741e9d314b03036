"""The game options of a tournament, whose game may have been upgraded since they were chosen."""

from bot.model.tournament import Tournament
from bot.tables.guard import rules_of
from games.core.options import settle, still_offered


def chosen_for(tournament: Tournament) -> dict[str, str]:
    """The organiser's choices that the game still offers."""
    return still_offered(rules_of(tournament.game).options, tournament.options)


def options_of(tournament: Tournament) -> dict[str, str]:
    """Those of a full table."""
    rules = rules_of(tournament.game)
    return settle(rules.options, {**rules.recommended(tournament.size), **chosen_for(tournament)})
