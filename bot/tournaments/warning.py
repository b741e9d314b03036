"""Telling entrants in the channel, once, why they are getting no game."""

from collections.abc import Iterable

from bot.model.delivery import DeliveryKind
from bot.model.tournament import Entrant, Tournament
from bot.store import outbox, people
from bot.tables.manager import Batch
from bot.tables.time.availability import is_quiet
from bot.tables.time.pace import PACES

_MOST_IN_A_WARNING = 50
"""Their mentions must fit one message."""


async def warn(batch: Batch, tournament: Tournament, due: Iterable[Entrant], kind: DeliveryKind) -> None:
    """Queue a warning, unless one is on its way. Only a live tournament does not wait out quiet hours."""
    untold = {entrant.user: entrant for entrant in due if entrant.user and not entrant.warning}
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
        await outbox.add(batch.sql, tournament, kind, batch.now)


def being_warned(tournament: Tournament) -> list[int]:
    """The users whom the warning in the outbox is for."""
    return [each.user for each in tournament.entrants if each.user and each.warning == "sending"]


def note_warned(tournament: Tournament) -> None:
    for entrant in tournament.entrants:
        if entrant.warning:
            entrant.warning = "sent"
