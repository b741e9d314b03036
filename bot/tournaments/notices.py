"""The tournaments' outbox as the chat uses it: take the next notice, and report what became of it."""

from bot.model.tournament import Notice
from bot.store import tournaments
from bot.tables.manager import Manager
from bot.tournaments.no_room import note_warned


async def take_next(manager: Manager, tournament_id: str) -> Notice | None:
    """The next notice, as it was before this attempt: `attempted_at` is None the first time."""
    notice = await tournaments.first_notice(manager.reader, manager.shards, tournament_id)
    if notice and notice.attempted_at is None:
        async with manager.database.one_statement() as sql:
            await tournaments.mark_attempted(sql, notice, manager.now())
    return notice


async def delivered(manager: Manager, tournament_id: str, notice: Notice, made: int | None = None) -> None:
    """Strike it off. `made` is the id of the tournament's message, if that has just been posted."""
    async with manager.database.writing() as sql:
        await tournaments.remove_notice(sql, notice)
        if (made or notice.kind == "no_room") and (tournament := await tournaments.load(sql, tournament_id)):
            if made:
                tournament.message = made
            else:
                note_warned(tournament)
            await tournaments.update(sql, tournament)


async def lose_message(manager: Manager, tournament_id: str, notice: Notice) -> None:
    """The message was deleted, or cannot be posted. Nobody can join a sign-up without one, so it closes."""
    async with manager.database.writing() as sql:
        await tournaments.remove_notice(sql, notice)
        if tournament := await tournaments.load(sql, tournament_id):
            if tournament.stage == "sign_up":
                tournament.stage = "cancelled"
            elif tournament.stage == "running" and tournament.message:
                await tournaments.queue(sql, tournament_id, "message")
            elif not tournament.is_open:
                # An edit that was waiting would post it again.
                await tournaments.remove_notices(sql, tournament_id, "message")
            tournament.message = None
            await tournaments.update(sql, tournament)
