"""Who holds a seat: resigning, substitutes, and coming back."""

from typing import Literal

from bot.model.log import Note
from bot.model.table import Seat, Table
from bot.tables import roster, sides
from bot.tables.actions import endings, turns
from bot.tables.actions.lobby import DEFAULT_LEVEL
from bot.tables.caller import Caller
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import AlreadySeated, NoOpenSeat
from bot.tables.results import ratings
from bot.tables.table_limits import require_room, require_unbanned
from bot.tables.time import clocks

Substitute = Literal["nobody", "computer", "volunteer"]


async def resign(change: Change, user: int, substitute: Substitute) -> None:
    seat = change.game.require_seat(user)
    if substitute != "nobody":
        change.game.require_friendly()
    await turns.wake(change, user)
    change.touch()
    if substitute == "nobody":
        await take_out(change, seat, "resigned")
    elif substitute == "computer":
        await give_to_computer(change, seat, "resigned_to_computer")
    else:
        await give_to_computer(change, seat, "resigned_to_volunteer", vacant=True)


async def is_resigning_rated(manager: Manager, game: Game) -> bool:
    return await ratings.counts(manager.reader, game.table)


async def take_out(change: Change, number: int, note: Note) -> None:
    """The seat's side leaves, as its rules provide. While a partner plays on, only the person does."""
    user, gone = change.table.seats[number].user, _left_by(change.table, number, note)
    if has_partner_left_to_play(change.game, number):
        gone.level = DEFAULT_LEVEL
        await _hand_over(change, number, gone, note, user)
        await change.note("kept_for_partner")
        return
    notes = change.table.seats[number].notes
    roster.reseat(change.table, number, gone)
    await change.leave(number, note, user)
    for other in sides.side_of(change.game, number):
        if other != number:
            await _follow_partner_out(change, other)
    await end_if_deserted(change)
    if gone.former and not change.table.is_open:
        # They were there to the end.
        gone.notes = notes


async def forfeit_all(change: Change) -> None:
    """The rules would make a winner of the last to leave, so the game ends without them."""
    table = change.table
    for number in table.late_seats:
        await change.note("forfeited", table.seats[number].user)
        roster.reseat(table, number, _left_by(table, number, "forfeited"))
    await end_if_deserted(change)


def _left_by(table: Table, number: int, note: Note) -> Seat:
    seat, clock = table.seats[number], table.clocks.get(number)
    why: Literal["late", "left_server"] = "left_server" if clock and clock.left_server else "late"
    return Seat(
        former=seat.user or seat.former,
        resigned=note == "resigned",
        forfeit=why if note == "forfeited" else None,
    )


def has_partner_left_to_play(game: Game, number: int) -> bool:
    """Whether another seat of its side is a person's."""
    return any(game.table.seats[other].user for other in sides.side_of(game, number) if other != number)


async def _follow_partner_out(change: Change, number: int) -> None:
    old = change.table.seats[number]
    roster.reseat(change.table, number, Seat(former=old.former, resigned=old.resigned, forfeit=old.forfeit))
    if change.table.is_open:
        await change.leave(number)


async def give_to_computer(
    change: Change, number: int, note: Note, *, vacant: bool = False, may_return: bool = False
) -> None:
    old = change.table.seats[number]
    new = Seat(level=DEFAULT_LEVEL, former=old.user, may_return=may_return, vacant=vacant)
    await _hand_over(change, number, new, note, old.user)
    await end_if_deserted(change)


async def end_if_deserted(change: Change) -> None:
    """Computers do not play on for nobody. While someone may still take their seat back, they wait."""
    table = change.table
    if table.status != "running" or any(seat.user is not None for seat in table.seats):
        return
    if any(seat.may_return for seat in table.seats):
        table.dormant = True
    else:
        await endings.stop(change, "deserted", None)


def seat_open_to(game: Game, user: int) -> int | None:
    """The seat that the user may take from the computer: their own back, or a vacant one."""
    table = game.table
    if table.status != "running" or game.seat_of(user) is not None:
        return None
    own = [number for number, seat in enumerate(table.seats) if seat.former == user and seat.may_return]
    # Someone who has sat at this table knows a seat's secrets, and so cannot take another.
    vacant = [] if table.bars(user) else [number for number, seat in enumerate(table.seats) if seat.vacant]
    return next(iter(own + vacant), None)


async def take_seat(change: Change, caller: Caller) -> None:
    game, table = change.game, change.table
    game.require_running()
    number = seat_open_to(game, caller.id)
    if number is None:
        if game.seat_of(caller.id) is not None:
            raise AlreadySeated
        raise NoOpenSeat
    is_return = table.seats[number].former == caller.id
    await (require_unbanned if is_return else require_room)(change.sql, caller)
    change.touch()
    roster.note_name(table, caller)
    await _hand_over(
        change, number, Seat(user=caller.id), "returned" if is_return else "volunteered", caller.id
    )


async def _hand_over(change: Change, number: int, new: Seat, note: Note, user: int | None) -> None:
    roster.reseat(change.table, number, new)
    await change.note(note, user)
    clocks.follow(change.game)
