"""The step that turns results into tables.

It is one transaction: results are noted, the next round is paired and its tables are made together, or not at
all. It can be repeated at any time, and whatever calls for it sets the tournament's alarm in its own commit.
"""

import asyncio
from copy import deepcopy

from bot.model.tournament import Tournament
from bot.store import outbox, tournaments
from bot.tables.manager import Batch, Manager
from bot.tables.time.pace import HOUR
from bot.tournaments import ladder, limits, pairing, warning
from bot.tournaments.organising import close_sign_up
from bot.tournaments.results import follow_tables
from bot.tournaments.seating import seat_waiting
from bot.tournaments.standings import finish
from games import CATALOG


async def advance(manager: Manager, tournament_id: str) -> None:
    async with manager.batch() as batch:
        tournament = await tournaments.load(batch.sql, tournament_id)
        if tournament is None or tournament.game not in CATALOG:
            await tournaments.wake(batch.sql, tournament_id, batch.now + HOUR)
            return
        if (current := await tournaments.current(batch.sql, tournament)) is not tournament:
            await tournaments.wake(batch.sql, current.id)
        before = deepcopy(tournament)
        if tournament.stage == "sign_up" and batch.now >= _sign_up_ends(tournament):
            await _end_sign_up(batch, tournament)
        if tournament.stage == "running":
            _withdraw_the_erased(tournament)
        await follow_tables(manager, batch, tournament)
        alarm = None
        if tournament.season:
            alarm = await ladder.play_on(batch, tournament, tournament.season)
        elif tournament.stage == "running":
            await _play_on(batch, tournament)
            at_the_cap = (entrant for entrant in tournament.entrants if entrant.no_room_since is not None)
            await warning.warn(batch, tournament, at_the_cap, "no_room")
        if tournament != before:
            await tournaments.update(batch.sql, tournament)
            await outbox.add(batch.sql, tournament, "message", batch.now)
        if tournament.stage == "finished" != before.stage:
            await outbox.add(batch.sql, tournament, "result", batch.now)
        alarms = filter(None, (alarm, _next_alarm(batch, tournament)))
        await tournaments.wake(batch.sql, tournament_id, min(alarms, default=None))


def _sign_up_ends(tournament: Tournament) -> float:
    return tournament.starts_at or tournament.opened_at + limits.SIGN_UP_LIFE


async def _end_sign_up(batch: Batch, tournament: Tournament) -> None:
    if tournament.starts_at is None:
        tournament.stage = "expired"
    elif len(tournament.active) < limits.fewest_to_start(tournament.format):
        tournament.stage = "too_few"
    else:
        await close_sign_up(batch.sql, tournament)


def _withdraw_the_erased(tournament: Tournament) -> None:
    """Only those with more to play. The others keep the place that they have earned."""
    if tournament.season:
        for entrant in tournament.entrants:
            if entrant.user is None and entrant.out != "removed":
                entrant.out = "erased"
        return
    has_rounds_left = tournament.round < pairing.round_count(tournament)
    for player in tournament.active:
        entrant = tournament.entrants[player]
        if entrant.user is None and (
            has_rounds_left or not all(match.is_over for match in tournament.matches_of(player))
        ):
            entrant.out = "erased"


async def _play_on(batch: Batch, tournament: Tournament) -> None:
    """A round of nothing but byes is over at once, so this may pair several."""
    await seat_waiting(batch, tournament)
    while all(match.is_over for match in tournament.matches):
        # A large Swiss takes long enough to hold up the bot's answers.
        matches = await asyncio.to_thread(pairing.next_matches, tournament)
        if not matches:
            finish(tournament)
            return
        tournament.matches += matches
        await seat_waiting(batch, tournament)


def _next_alarm(batch: Batch, tournament: Tournament) -> float | None:
    """A table says when it has news. Room under a cap, and a table that stays stuck, must be looked for."""
    if tournament.stage == "sign_up":
        return _sign_up_ends(tournament)
    unfinished = [match for match in tournament.matches if not match.is_over]
    if tournament.is_open and any(match.table is None for match in unfinished):
        return batch.now + min(HOUR, limits.time_to_make_room(tournament.pace) / 20)
    return batch.now + HOUR if any(match.table and match.trouble == "stuck" for match in unfinished) else None
