"""Entrants whose game cannot start, since they are at the server's cap on tables: a warning, then a limit."""

from bot.model.tournament import Entrant, Tournament
from bot.store import outbox, people
from bot.tables.manager import Batch
from bot.tables.time.availability import is_quiet
from bot.tables.time.pace import PACES
from bot.tournaments import limits

_MOST_IN_A_WARNING = 50
"""Their mentions must fit one message."""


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


async def warn(batch: Batch, tournament: Tournament) -> None:
    """Queue a warning, unless one is on its way. Only a live tournament does not wait out quiet hours."""
    untold = {
        e.user: e for e in tournament.entrants if e.user and e.no_room_since is not None and not e.warning
    }
    if not untold or being_warned(tournament):
        return
    profiles = await people.profiles(batch.sql, untold)
    users = [user for user in untold if not is_quiet(profiles[user], batch.now)]
    # A message is silent for everyone or for nobody, so those in their quiet hours get one of their own.
    if not users and not PACES[tournament.pace].waits_for_people:
        users = list(untold)
    for user in users[:_MOST_IN_A_WARNING]:
        untold[user].warning = "sending"
    if users:
        await outbox.add(batch.sql, tournament, "no_room", batch.now)


def being_warned(tournament: Tournament) -> list[int]:
    """The users whom the warning in the outbox is for."""
    return [each.user for each in tournament.entrants if each.user and each.warning == "sending"]


def note_warned(tournament: Tournament) -> None:
    for entrant in tournament.entrants:
        if entrant.warning:
            entrant.warning = "sent"
