"""Playing again."""

from bot.model.table import Place, Table
from bot.store import bans
from bot.tables import roster, sides, table_limits
from bot.tables.actions import lobby
from bot.tables.caller import Caller, Person
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.manager import Batch
from bot.tables.refusals import RematchForOthers, RematchTooSoon
from bot.tables.results import history


async def rematch(batch: Batch, table_id: str, caller: Caller) -> Game:
    """Open a lobby for the same players and settings, in the next seating; or join it, if it is there."""
    old = await batch.change(table_id)
    if old.table.is_open:
        raise RematchTooSoon
    if caller.id not in _last_players(old.table):
        raise RematchForOthers
    unwelcome = await _unwelcome(batch, old.table)
    if caller.id in unwelcome:
        await table_limits.require_unbanned(batch.sql, caller)
        raise RematchForOthers
    if old.table.rematch:
        existing = await batch.change(old.table.rematch)
        if existing.table.status == "lobby" and existing.game.seat_of(caller.id) is None:
            await lobby.join(existing, caller)
        if existing.table.status not in ("cancelled", "expired"):
            return existing.game
    new = await _open_rematch(batch, old.game, caller, unwelcome)
    old.table.rematch = new.table.id
    return new.game


def _last_players(table: Table) -> list[int | None]:
    """The person who last held each seat. A seat with none stays the computer's."""
    return [seat.user or seat.former for seat in table.seats]


def _next_seating(game: Game) -> list[int]:
    """The old seats in their new order: moved on by the least that keeps partners together."""
    teams, count = {frozenset(side) for side in sides.all_sides(game)}, len(game.table.seats)
    shift = next(
        shift
        for shift in range(1, count + 1)
        if all(frozenset((seat + shift) % count for seat in team) in teams for team in teams)
    )
    return [(seat + shift) % count for seat in range(count)]


async def _unwelcome(batch: Batch, table: Table) -> set[int]:
    """Those whom a moderator removed from the game, and those whom its server has banned."""
    removed = await history.removed_players(batch.sql, table)
    return removed.union(await bans.in_server(batch.sql, table.server))


async def _open_rematch(batch: Batch, game: Game, caller: Caller, unwelcome: set[int]) -> Change:
    """The seat of someone who is unwelcome is left free."""
    was = game.table
    order = _last_players(was)
    guests = [Person(user, was.names[user]) for user in order if user is not None and user not in unwelcome]
    place = Place(was.place.channel, private=was.place.private)
    if was.place.in_place:
        place = Place(was.place.channel, was.place.thread, in_place=True, private=was.place.private)
    change = await lobby.open_lobby(batch, caller, was.game, place, guests)
    lobby.copy_settings(change.table, was)
    change.table.guests.order = [order[seat] for seat in _next_seating(game) if order[seat] not in unwelcome]
    computers = [seat for seat, user in zip(was.seats, order, strict=True) if user is None]
    roster.add_computers(change.table, [seat.level or lobby.DEFAULT_LEVEL for seat in computers])
    await lobby.changed(change)
    return change
