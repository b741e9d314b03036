"""Entrants whose game cannot start, since they are at the server's cap on tables: how long it waits."""

from bot.model.tournament import Entrant, Tournament
from bot.tournaments import limits


def out_of_time(running_time: float, tournament: Tournament, room: dict[int, int]) -> set[int]:
    """Those who have been too long at the cap. Tables of this tournament that fill it are not their fault."""
    playing = {p for match in tournament.matches if match.table and not match.is_over for p in match.players}
    too_long_ago, found = running_time - limits.time_to_make_room(tournament.pace), set()
    for player, entrant in enumerate(tournament.entrants):
        if room.get(player, 1) > 0 or player in playing or entrant.out:
            clear(entrant)
        elif entrant.no_room_since is None or entrant.warning != "sent":
            entrant.no_room_since = running_time
        elif entrant.no_room_since <= too_long_ago:
            found.add(player)
    return found


def clear(entrant: Entrant) -> None:
    entrant.no_room_since = entrant.warning = None
