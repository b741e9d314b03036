"""What the others may do about a player who is late or gone. Only a forfeit happens by itself."""

from bot.model.table import Vote
from bot.tables import sides
from bot.tables.actions import seats
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import CannotClaim, ClocksPaused, NotOverdue, OwnTurnOverdue
from bot.tables.time import availability, clocks
from bot.tables.time.pace import PACES


async def found_gone(change: Change, user: int) -> None:
    """The user has left the server. If the table is waiting for them, it need not wait out the clock."""
    if change.game.is_turn_of(user) and not change.table.clock.left_server:
        change.table.clock.note_left_server()
        await announce(change)


async def announce(change: Change) -> None:
    """Tell the late player, and those who can act on it."""
    table = change.table
    others = [seat for seat in range(len(table.seats)) if seat != change.game.to_act]
    table.clock.telling, table.clock.untold = [], [] if table.tournament else others
    await choose_whom_to_tell(change)
    await change.queue("overdue")


async def choose_whom_to_tell(change: Change) -> bool:
    """Of those who have not heard, pick all who may be disturbed now. Returns whether there are any."""
    table, profiles = change.table, await change.profiles()
    free_at = {
        seat: availability.free_at(profiles[user], change.now)
        for seat in table.clock.untold
        if (user := table.seats[seat].user) is not None
    }
    free = [seat for seat, time in free_at.items() if time <= change.now]
    if free:
        table.clock.telling, table.clock.untold = free, [seat for seat in free_at if seat not in free]
    return bool(free)


async def cover_turn(change: Change, user: int, since: int) -> None:
    table, late = change.table, _late_seat(change, user, since)
    table.seats[late].lapsed = True
    await change.note("covered", table.seats[late].user)
    clocks.cover(table, (late, change.game.rules.turn(change.game.state)))


async def vote(change: Change, user: int, choice: Vote, since: int) -> bool:
    """Cast or change a vote on the late seat. Returns whether that gave the seat away."""
    table, late = change.table, _late_seat(change, user, since)
    is_news = table.clock.cast(user, choice)
    if choice != "wait" and list(table.clock.votes.values()).count(choice) >= majority(change.game):
        if choice == "computer":
            await seats.give_to_computer(change, late, "replaced_by_computer", may_return=True)
        else:
            await seats.give_to_computer(change, late, "replaced_by_volunteer", may_return=True, vacant=True)
        return True
    if is_news:
        await change.queue("votes")
    return False


def majority(game: Game) -> int:
    """More than half of the other people, less any who missed their own last turn and have not voted."""
    voters = [
        seat
        for seat in game.table.seats
        if seat.user not in (None, game.user_to_act)
        and (not seat.lapsed or seat.user in game.table.clock.votes)
    ]
    return len(voters) // 2 + 1


def can_claim(game: Game) -> bool:
    table = game.table
    is_duel = game.seats_in_play == 2 and not sides.teams(game)
    return is_duel and (table.clock.left_server or PACES[table.pace].warning is not None)


async def claim_win(change: Change, user: int, since: int) -> None:
    late = _late_seat(change, user, since)
    if not can_claim(change.game):
        raise CannotClaim
    await seats.take_out(change, late, "claimed")


async def forfeit(change: Change) -> None:
    """The turn has stayed overdue for as long as a tournament allows."""
    late = change.game.to_act
    assert late is not None
    await seats.take_out(change, late, "forfeited")


def _late_seat(change: Change, user: int, since: int) -> int:
    """`since` is that of the clock for which the buttons were made, so that they cannot hit a later turn."""
    game, table = change.game, change.table
    mine, late = game.require_seat(user), game.to_act
    game.require_unparked()
    game.require_friendly()
    if late is None or table.clock.since != since or not table.clock.overdue:
        raise NotOverdue
    if table.paused:
        raise ClocksPaused
    if mine == late:
        raise OwnTurnOverdue
    change.touch()
    return late
