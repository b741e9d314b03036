"""Ending a game early: by agreement, or as a moderator."""

from bot.model.log import Note
from bot.model.table import Table
from bot.tables import roster, status
from bot.tables.actions import lobby
from bot.tables.caller import Person
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import ProposalLapsed


async def agree_to_abandon(change: Change, user: int, version: int) -> None:
    """The game ends, unrated, once everyone agrees. A move withdraws the proposal."""
    table = change.table
    change.game.require_seat(user)
    if table.version != version:
        raise ProposalLapsed
    table.touched_at = change.now
    is_news = table.agreements.agree_to_quit(user)
    if not yet_to_agree(change.game):
        await stop(change, "abandoned", user if anyone_may_abandon(table) else None)
    elif is_news:
        await change.queue("quitting")


def anyone_may_abandon(table: Table) -> bool:
    """In a friendly game whose luck may be known."""
    return table.seed_exposed and not table.tournament


def yet_to_agree(game: Game) -> list[int]:
    """While a turn is overdue, its player is not waited for, unless the clocks are paused.

    A tournament waits for everyone, since a game with no winner may send its higher seed on.
    """
    table = game.table
    if anyone_may_abandon(table):
        return []
    absent = [] if table.paused or table.tournament else [table.seats[seat].user for seat in table.late_seats]
    return [user for user in game.people if user not in absent + table.agreements.quitting]


async def end(change: Change, moderator: Person) -> None:
    """Close a lobby or a game, unrated. The chat has checked that the person may."""
    table = change.table
    if table.status == "lobby":
        await lobby.close(change)
        return
    change.game.require_running()
    change.game.require_impartial(moderator.id)
    if moderator.id not in table.names:
        roster.note_name(table, moderator)
    await stop(change, "ended", moderator.id)


async def stop(change: Change, note: Note, user: int | None) -> None:
    """End the game with no winner and no rating."""
    status.end(change.table, "abandoned")
    await change.note(note, user)
