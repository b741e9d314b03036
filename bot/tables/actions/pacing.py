"""Pausing a game's clocks, starting them again, and changing its pace."""

from bot.model.table import PausedBy
from bot.tables.actions import turns
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import ClocksPaused, ClocksRunning, NoSuchSetting, PausedByModerator, SamePace
from bot.tables.time import clocks
from bot.tables.time.pace import DAY, PACES

PAUSE = "pause"


async def agree(change: Change, user: int, wish: str) -> bool:
    """Propose a pause or a pace, or agree to it. Returns whether everyone now has, so that it is done."""
    table = change.table
    change.game.require_seat(user)
    change.game.require_unparked()
    change.game.require_friendly()
    if wish != PAUSE and wish not in PACES:
        raise NoSuchSetting
    if wish == PAUSE and table.paused:
        raise ClocksPaused
    if wish == table.pace:
        raise SamePace
    await turns.wake(change, user)
    # An old offer to play live must not be taken up while whoever made it sleeps.
    life = DAY if wish == PAUSE else PACES[wish].allowance
    is_news = table.agreements.back(user, wish, change.now, life)
    if yet_to_agree(change.game):
        if is_news:
            await change.queue("clocks")
        return False
    if wish == PAUSE:
        await _pause(change, "players")
    else:
        table.agreements.proposal = None
        table.pace = wish
        clocks.suit_new_pace(table)
        await _carry_on(change, user)
    return True


def yet_to_agree(game: Game) -> list[int]:
    proposal = game.table.agreements.proposal
    return [user for user in game.people if proposal and user not in proposal.agreed]


async def pause_as_moderator(change: Change, moderator: int) -> None:
    """The chat has checked that the person may."""
    change.game.require_running()
    change.game.require_impartial(moderator)
    if change.table.paused == "moderator":
        raise ClocksPaused
    await _pause(change, "moderator")


def require_may_resume(game: Game, user: int, *, is_moderator: bool) -> None:
    game.require_running()
    if not game.table.paused:
        raise ClocksRunning
    if not is_moderator:
        if game.table.paused == "moderator":
            raise PausedByModerator
        game.require_seat(user)


async def resume(change: Change, user: int, *, is_moderator: bool = False) -> None:
    """The clocks go on from where they stood."""
    require_may_resume(change.game, user, is_moderator=is_moderator)
    change.table.paused = None
    await _carry_on(change, user)


async def _pause(change: Change, by: PausedBy) -> None:
    change.table.agreements.proposal = None
    change.table.paused = by
    await change.queue("clocks")


async def _carry_on(change: Change, user: int) -> None:
    """Each awaited player is told before their clock runs, unless this was their own doing."""
    table = change.table
    table.touched_at = change.now
    await change.queue("clocks")
    for seat, awaited in change.game.awaited_people.items():
        clock = table.clocks[seat]
        if awaited != user and clock.announced and not (table.paused or clock.overdue or clock.away):
            clock.reminding = True
            await change.queue("running", seat=seat)
