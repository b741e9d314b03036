"""Removing a player, giving a game a result, and bans. The chat has checked that the person may."""

from contextlib import suppress

from bot.model.errors import Unreadable
from bot.model.log import Note
from bot.model.table import Table
from bot.store import bans, seeks
from bot.tables import roster, sides, table_limits
from bot.tables.actions import endings, lobby, seats, turns
from bot.tables.caller import Caller, Person
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchTable, NotAtTable, OwnSeat, OwnTable, TooManyBans, TournamentSeat
from games.core.ranking import rank

MOST_BANS = 500


def has_sat(table: Table, user: int) -> bool:
    return any(user in (seat.user, seat.former, *(held for _, held in seat.past)) for seat in table.seats)


def removable(table: Table) -> list[int]:
    """Those who have a seat, an invitation to one, or the right to take theirs back."""
    returning = [seat.former for seat in table.seats if seat.may_return and seat.former is not None]
    return table.people + table.awaited + returning


def require_removable(game: Game, user: int, by: int) -> None:
    if game.table.status != "lobby":
        game.require_running()
    if game.table.tournament:
        raise TournamentSeat
    if user not in removable(game.table):
        raise NotAtTable
    if user == by:
        raise OwnSeat


async def remove_from_lobby(change: Change, user: int, by: int, *, is_moderator: bool) -> None:
    if not is_moderator:
        lobby.require_host(change.game, by, "remove")
    require_removable(change.game, user, by)
    await lobby.put_out(change, user)


async def replace_seat(change: Change, user: int, moderator: int, *, vacant: bool) -> None:
    """The computer takes the user's seat, perhaps until a volunteer does. They cannot take it back."""
    game, table = change.game, change.table
    game.require_running()
    require_removable(game, user, moderator)
    await turns.wake(change, moderator)
    change.touch()
    note_meddling(table, moderator)
    if table.place.private:
        await change.queue("expel")
    note: Note = "removed_for_volunteer" if vacant else "removed_for_computer"
    if (number := game.seat_of(user)) is not None:
        await seats.give_to_computer(change, number, note, vacant=vacant)
        return
    number = [seat.former if seat.may_return else None for seat in table.seats].index(user)
    table.seats[number].may_return, table.seats[number].vacant = False, vacant
    await change.note(note, user)
    await seats.end_if_deserted(change)


def note_meddling(table: Table, moderator: int) -> None:
    """They are putting a player out. If they have sat here themselves, the game is no longer rated."""
    table.tampered = table.tampered or has_sat(table, moderator)


async def end_with_result(change: Change, moderator: Person, winner: int | None) -> None:
    """That seat's side wins or, with None, the places are those of the last post. The game is not rated."""
    game, table = change.game, change.table
    game.require_running()
    if has_sat(table, moderator.id):
        raise OwnTable
    if winner is None:
        table.awarded = list(game.rules.ranks(game.shown_state))
    elif won := next((side for side in possible_winners(game) if winner in side), None):
        table.awarded = list(rank([(n in won, not seat.has_left) for n, seat in enumerate(table.seats)]))
    else:
        raise NotAtTable
    roster.note_name(table, moderator)
    await endings.stop(change, "ended_as_it_stood" if winner is None else "awarded", moderator.id)


def possible_winners(game: Game) -> list[tuple[int, ...]]:
    return [side for side in sides.all_sides(game) if not game.table.seats[side[0]].has_left]


async def ban(manager: Manager, server: int, user: int) -> list[Game]:
    """The user also leaves the server's lobbies and seeks. Returns the games that they are still in."""
    async with manager.database.writing() as sql:
        if len(set(await bans.in_server(sql, server)) - {user}) >= MOST_BANS:
            raise TooManyBans(MOST_BANS)
        await bans.add(sql, server, user)
        await seeks.remove_in_server(sql, server, user)
    playing = []
    for game in await manager.games_with(user):
        if game.table.server == server and user in game.people + game.table.awaited:
            with suppress(Unreadable, NoSuchTable):
                async with manager.changing(game.table.id) as change:
                    if change.table.status == "lobby":
                        roster.remove_person(change.table, user)
                        await (lobby.changed if change.table.people else lobby.close)(change)
                    else:
                        playing.append(change.game)
    return playing


async def undo_ban(manager: Manager, server: int, user: int) -> bool:
    """False if there was none."""
    async with manager.database.writing() as sql:
        return await bans.remove(sql, server, user)


async def require_welcome(manager: Manager, caller: Caller) -> None:
    """For what takes no seat. Taking one asks this itself."""
    await table_limits.require_unbanned(manager.reader, caller)


async def banned(manager: Manager, server: int) -> list[int]:
    return await bans.in_server(manager.reader, server)
