"""What the others may do about a player who is late or gone, and what happens if they do nothing."""

from bot.model.log import Note
from bot.model.table import Vote
from bot.tables.actions import seats
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import CannotClaim, ClocksPaused, NotOverdue, OwnTurnOverdue
from bot.tables.time import availability, clocks
from bot.tables.time.pace import PACES

_MISSES_TO_LOSE_A_SEAT = 3


async def found_gone(change: Change, user: int) -> None:
    """The user has left the server. If the table is waiting for them, it need not wait out the clock."""
    for seat, awaited in change.game.awaited_people.items():
        if awaited == user and not change.table.clocks[seat].left_server:
            change.table.clocks[seat].note_left_server()
            await announce(change, seat)


async def announce(change: Change, late: int) -> None:
    """Tell the late player, and those who can act on it."""
    table, clock = change.table, change.table.clocks[late]
    others = [seat for seat in range(len(table.seats)) if seat not in table.late_seats]
    clock.telling, clock.untold = [], [] if table.tournament else others
    await choose_whom_to_tell(change, late)
    await change.queue("overdue", seat=late)


async def choose_whom_to_tell(change: Change, late: int) -> bool:
    """Of those who have not heard, pick all who may be disturbed now. Returns whether there are any."""
    table, clock, profiles = change.table, change.table.clocks[late], await change.profiles()
    free_at = {
        seat: availability.free_at(profiles[user], change.now)
        for seat in clock.untold
        if (user := table.seats[seat].user) is not None
    }
    free = [seat for seat, time in free_at.items() if time <= change.now]
    if free:
        clock.telling, clock.untold = free, [seat for seat in free_at if seat not in free]
    return bool(free)


async def cover_turn(change: Change, user: int, since: int, seat: int | None = None) -> None:
    await _cover(change, _late_seat(change, user, since, seat), "covered")


async def play_for_absent(change: Change, late: int) -> None:
    """The turn has stayed overdue for as long as the others can be kept waiting."""
    # The next player's turn must not begin at a table that is about to go dormant.
    change.touch()
    if is_last_chance(change.game, late):
        await seats.give_to_computer(change, late, "missed_too_many", may_return=True)
    else:
        change.table.seats[late].missed += 1
        await _cover(change, late, "missed")


def is_last_chance(game: Game, late: int) -> bool:
    """Whether missing this turn too gives the seat to the computer."""
    return game.table.seats[late].missed + 1 >= _MISSES_TO_LOSE_A_SEAT


async def _cover(change: Change, late: int, note: Note) -> None:
    seat = change.table.seats[late]
    seat.lapsed = True
    await change.note(note, seat.user)
    clocks.cover(change.game, late)


async def vote(change: Change, user: int, choice: Vote, since: int, seat: int | None = None) -> bool:
    """Cast or change a vote on a late seat. Returns whether that gave the seat away."""
    late = _late_seat(change, user, since, seat)
    clock = change.table.clocks[late]
    is_news = clock.cast(user, choice)
    if choice == "wait" and clocks.put_off_cover(change.table, clock):
        is_news = True
    if choice != "wait" and list(clock.votes.values()).count(choice) >= majority(change.game, late):
        if choice == "computer":
            await seats.give_to_computer(change, late, "replaced_by_computer", may_return=True)
        else:
            await seats.give_to_computer(change, late, "replaced_by_volunteer", may_return=True, vacant=True)
        return True
    if is_news:
        await change.queue("votes", seat=late)
    return False


def majority(game: Game, late: int) -> int:
    """More than half of the other people, less any who are late or missed a turn, and have not voted."""
    table = game.table
    voters = [
        seat
        for number, seat in enumerate(table.seats)
        if seat.user is not None
        and (seat.user in table.clocks[late].votes or not (seat.lapsed or number in table.late_seats))
    ]
    return len(voters) // 2 + 1


def can_claim(game: Game, late: int) -> bool:
    table = game.table
    return game.seats_in_play == 2 and (
        table.clocks[late].left_server or PACES[table.pace].warning is not None
    )


async def claim_win(change: Change, user: int, since: int, seat: int | None = None) -> None:
    late = _late_seat(change, user, since, seat)
    if not can_claim(change.game, late):
        raise CannotClaim
    await seats.take_out(change, late, "claimed")


async def forfeit(change: Change, late: int) -> None:
    """The turn has stayed overdue for as long as a tournament allows."""
    if change.game.is_everyone_late:
        await seats.forfeit_all(change)
    else:
        await seats.take_out(change, late, "forfeited")


def _late_seat(change: Change, user: int, since: int, seat: int | None) -> int:
    """`since` is that of the clock for which the buttons were made, so that they cannot hit a later turn."""
    game, table = change.game, change.table
    mine, late = game.require_seat(user), game.seat_or_mover(seat)
    game.require_unparked()
    game.require_friendly()
    if late not in table.late_seats or table.clocks[late].since != since:
        raise NotOverdue
    if table.paused:
        raise ClocksPaused
    if mine in table.late_seats:
        raise OwnTurnOverdue
    change.touch()
    return late
