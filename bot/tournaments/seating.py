"""Giving each waiting match a table, as far as the server's cap on each person's tables allows."""

import logging
import secrets

from bot.model.guests import GuestList
from bot.model.table import Place, Seat, Table
from bot.model.tournament import LEFT, Match, Tournament
from bot.store import tables
from bot.tables import table_limits
from bot.tables.actions import lobby
from bot.tables.guard import GameFault
from bot.tables.manager import Batch
from bot.tables.tournament_options import chosen_for
from bot.tournaments import limits, no_room
from bot.tournaments.results import note_forfeit, note_unplayable
from games import CATALOG, BadSetup
from games.core.options import settle

log = logging.getLogger(__name__)


async def seat_waiting(batch: Batch, tournament: Tournament) -> None:
    waiting = [match for match in tournament.matches if match.table is None and not match.is_over]
    room = {}
    for player in {player for match in waiting for player in match.players}:
        if (user := tournament.entrants[player].user) is not None:
            room[player] = await table_limits.room_left(batch.sql, tournament.server, user)
    running_time, can_begin = await batch.running_time(tournament.server), True
    absent = no_room.out_of_time(running_time, tournament, room)
    fewest = 1 if tournament.format == "one-round" else 2
    for match in waiting:
        present = [player for player in match.players if not tournament.entrants[player].out]
        if len(present) >= fewest:
            present = [player for player in present if player not in absent]
        if len(present) < fewest:
            _award(tournament, match, present, absent)
        elif all(room[player] > 0 for player in present):
            for player in present:
                room[player] -= 1
            # One try a step is enough, since each may hold up the bot.
            can_begin = can_begin and await open_table(batch, tournament, match, present, absent)
            if not can_begin:
                note_unplayable(match, running_time)
    # A later round's game comes with its own warning, and its own time.
    for player in absent.difference(*(match.players for match in waiting if not match.is_over)):
        no_room.clear(tournament.entrants[player])


def _award(tournament: Tournament, match: Match, present: list[int], absent: set[int]) -> None:
    """A bye, or a win with no game."""
    match.trouble = match.stuck_since = None
    match.places = [1 if player in present else LEFT for player in match.players]
    for player in absent.intersection(match.players).difference(present):
        note_forfeit(tournament, match, player)


async def open_table(
    batch: Batch, tournament: Tournament, match: Match, present: list[int], absent: set[int]
) -> bool:
    """False if the game fails to begin. The computer takes any seat that it cannot do without."""
    rules = CATALOG[tournament.game]
    entrants = [tournament.entrants[player] for player in present]
    names = {entrant.user: entrant.name for entrant in entrants if entrant.user is not None}
    size = max(len(names), rules.players[0], tournament.size if tournament.fills else 0)
    chosen = chosen_for(tournament)
    table = Table(
        id=secrets.token_hex(5),
        server=tournament.server,
        game=tournament.game,
        tournament=tournament.id,
        place=Place(tournament.channel),
        options=settle(rules.options, chosen),
        unchosen=sorted({option.name for option in rules.options} - chosen.keys()),
        pace=tournament.pace,
        language=tournament.language,
        size=size,
        hints=False,
        away_allowance=limits.AWAY_ALLOWANCE,
        host=None,
        seats=[*(Seat(user=user) for user in names), *_computers(size - len(names))],
        names=names,
        guests=GuestList(order=list(names)),
        touched_at=batch.now,
        downtime=await batch.downtime(tournament.server),
    )
    change = await batch.create(table)
    try:
        await lobby.changed(change)
    except (GameFault, BadSetup):
        if not any(each.trouble == "stuck" and each.table is None for each in tournament.matches):
            log.exception(
                "Tournament %s: a game cannot begin, and waits for that to be mended.", tournament.id
            )
        batch.changes.remove(change)
        await tables.delete(batch.sql, table.id)
        return False
    for player in absent.intersection(match.players):
        note_forfeit(tournament, match, player)
    match.players, match.table = present, table.id
    match.trouble = match.stuck_since = None
    return True


def _computers(count: int) -> list[Seat]:
    return [Seat(level=lobby.DEFAULT_LEVEL) for _ in range(count)]
