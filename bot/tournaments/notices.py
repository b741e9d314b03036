"""What becomes of a tournament when the sender has done one of its deliveries, or cannot."""

from bot.model.delivery import Delivery
from bot.store import outbox, tournaments
from bot.tables.manager import Manager
from bot.tournaments.warning import note_warned


async def delivered(
    manager: Manager, tournament_id: str, delivery: Delivery, made: int | None = None
) -> None:
    """Strike it off. `made` is the id of the tournament's message, if that has just been posted."""
    async with manager.database.writing() as sql:
        await outbox.remove(sql, delivery)
        if (made or delivery.kind in ("no_room", "resting")) and (
            tournament := await tournaments.load(sql, tournament_id)
        ):
            if made:
                tournament.message = made
            else:
                note_warned(tournament)
            await tournaments.update(sql, tournament)


async def lose_message(manager: Manager, tournament_id: str, delivery: Delivery) -> None:
    """The message was deleted, or cannot be posted. Nobody can join a sign-up without one, so it closes."""
    async with manager.database.writing() as sql:
        await outbox.remove(sql, delivery)
        if tournament := await tournaments.load(sql, tournament_id):
            if tournament.stage == "sign_up":
                tournament.stage = "cancelled"
            elif tournament.stage == "running" and tournament.message:
                await outbox.add(sql, tournament, "message", manager.now())
            elif not tournament.is_open:
                # An edit that was waiting would post it again.
                await outbox.clear_messages(sql, tournament_id)
            tournament.message = None
            await tournaments.update(sql, tournament)
