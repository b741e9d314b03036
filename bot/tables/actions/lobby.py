"""Gathering players and starting a game."""

import secrets
from collections.abc import Container, Sequence

from bot.model.guests import GuestList
from bot.model.table import Place, Seat, Table
from bot.model.timing import Countdown
from bot.store import servers, tables
from bot.tables import invitations, roster, sides, status, table_limits
from bot.tables.caller import Caller, Person
from bot.tables.change import Change
from bot.tables.game import Game, HostsDeed, NotHost
from bot.tables.manager import Batch, Manager
from bot.tables.refusals import (
    AlreadyJoined,
    AlreadyStarted,
    LobbyClosed,
    NobodyInvited,
    NoInvitation,
    NoSuchSetting,
    NoSuchSide,
    NotInvited,
    NotJoined,
    RemovedFromLobby,
    SideFull,
    SizeTooSmall,
    TableFull,
    TooFewPlayers,
)
from bot.tables.time import countdown
from bot.tables.time.pace import DEFAULT_PACE, PACES
from games import CATALOG
from games.computer.levels import LEVELS
from games.core.options import Option, settle, still_offered

DEFAULT_LEVEL = "normal"
PRACTICE_LEVEL = "easy"
RECOMMENDED = "*"
"""In place of a value, it leaves an option to the game's recommendation, or the size to whoever comes."""
HINTS = {"auto": None, "on": True, "off": False}


async def open_lobby(
    batch: Batch,
    host: Caller,
    game: str,
    place: Place,
    invited: Sequence[Person] = (),
    invite_only: bool = False,
) -> Change:
    rules = CATALOG[game]
    guests = {person.id: person.name for person in invited if person.id != host.id}
    if invite_only and not guests:
        raise NobodyInvited
    downtime = await batch.downtime(host.server)
    await table_limits.require_free_thread(batch.sql, place)
    await table_limits.require_room(batch.sql, host)
    await table_limits.require_few_false_starts(batch, host)
    table = Table(
        id=secrets.token_hex(5),
        server=host.server,
        place=place,
        game=game,
        options=settle(rules.options, {}),
        unchosen=[option.name for option in rules.options],
        pace=DEFAULT_PACE,
        language=(await servers.load(batch.sql, host.server)).language or host.guild_language,
        size=min(rules.players[-1], len(guests) + 1) if invite_only else rules.players[-1],
        host=host.id,
        seats=[Seat(user=host.id)],
        names={host.id: host.name, **guests},
        guests=GuestList(invited=list(guests)),
        countdown=Countdown(host_acted_at=batch.now),
        invite_only=invite_only,
        covers_absent=True,
        touched_at=batch.now,
        downtime=downtime,
    )
    change = await batch.create(table)
    await invitations.invite(change)
    return change


def set_up_practice(table: Table, level: str) -> None:
    """One person, moving first, with no clock, and as few computers as the game allows."""
    table.pace, table.practice = "relaxed", True
    roster.add_computers(table, [level] * (CATALOG[table.game].players[0] - 1))
    table.guests.order = [seat.user for seat in table.seats]
    table.size = len(table.seats)


def copy_settings(table: Table, earlier: Table) -> None:
    table.options, table.pace, table.hints = table.options | earlier.options, earlier.pace, earlier.hints
    table.unchosen, table.language = [], earlier.language
    table.invite_only, table.covers_absent = earlier.invite_only, earlier.covers_absent is not False
    table.size = len(earlier.seats)


async def change_language(change: Change, language: str) -> None:
    """At any time. The log holds no words, so all that is told from now on is in that language."""
    if language != change.table.language:
        change.table.language = language
        await change.queue("lobby")


async def discard(manager: Manager, table_id: str) -> None:
    """Leave no trace of a table whose lobby could not be posted."""
    async with manager.database.writing() as sql:
        await tables.delete(sql, table_id)


async def join(change: Change, caller: Caller) -> None:
    await _seat(change, caller)
    await changed(change)


async def choose_side(change: Change, caller: Caller, side: int | None) -> None:
    """None leaves it to the lot. Whoever has no seat takes one, as the last to join cannot choose later."""
    table, teams = _lobby(change.game), sides.teams_to_choose(change.game)
    if side not in (None, *range(len(teams))):
        raise NoSuchSide
    others = [seat.side for seat in table.seats if seat.user != caller.id]
    if side is not None and others.count(side) >= len(teams[side]):
        raise SideFull
    if caller.id not in table.people:
        await _seat(change, caller)
    next(seat for seat in table.seats if seat.user == caller.id).side = side
    await changed(change)


async def _seat(change: Change, caller: Caller) -> None:
    table = _lobby(change.game)
    if change.game.seat_of(caller.id) is not None:
        raise AlreadyJoined
    if table.bars(caller.id):
        raise RemovedFromLobby
    if table.invite_only and caller.id not in table.guests.invited:
        raise NotInvited
    _require_free_seat(table)
    await table_limits.require_room(change.sql, caller)
    invitations.require_unheld_seat(table, caller.id, change.now)
    roster.add_person(table, caller)
    await invitations.note_accepted(change, caller.id)


async def decline(change: Change, user: int) -> None:
    """Give up an invitation, and the seat that it holds."""
    if user not in _lobby(change.game).awaited:
        raise NoInvitation
    await invitations.note_declined(change, user)
    await changed(change)


async def put_out(change: Change, user: int) -> None:
    """Take away someone's seat or invitation, for good."""
    table = _lobby(change.game)
    roster.remove_person(table, user)
    table.guests.bar(user)
    await (changed(change) if table.people else close(change))


async def leave(change: Change, user: int) -> None:
    """A lobby with no people closes."""
    table = _lobby(change.game)
    if user not in table.people:
        raise NotJoined
    roster.remove_person(table, user)
    await (changed(change) if table.people else close(change))


async def add_computer(change: Change, user: int) -> None:
    table = require_host(change.game, user, "add_computer")
    _require_free_seat(table)
    table.countdown.host_acted_at = change.now
    _seat_computers(table, 1)
    await changed(change)


def _seat_computers(table: Table, count: int) -> None:
    level = next((seat.level for seat in table.seats if seat.level), DEFAULT_LEVEL)
    roster.add_computers(table, [level] * count)


async def open_settings(change: Change, user: int) -> Table:
    """The host may have more in mind, so the last guest's answer no longer starts the game."""
    table = require_host(change.game, user, "configure")
    if countdown.starts_once_answered(change.game):
        await change.queue("lobby")
    table.countdown.settings_opened, table.countdown.host_acted_at = True, change.now
    return table


async def configure(
    change: Change, user: int, setting: str, value: str, languages: Container[str] = ()
) -> None:
    """Change one of the table's settings or, as `option.<name>`, a game's option."""
    table, rules = await open_settings(change, user), change.game.rules
    match setting.partition("."):
        case ("pace", _, _) if value in PACES:
            table.pace = value
        case ("language", _, _) if value in languages:
            table.language = value
        case ("hints", _, _) if value in HINTS:
            table.hints = HINTS[value]
        case ("absent", _, _) if value in ("computer", "wait"):
            table.covers_absent = value == "computer"
        case ("size", _, _) if value == RECOMMENDED:
            table.size, table.countdown.size_chosen = rules.players[-1], False
        case ("size", _, _) if value in map(str, rules.players):
            if int(value) < len(table.seats):
                raise SizeTooSmall(len(table.seats))
            table.size, table.countdown.size_chosen = int(value), True
        case ("computers", _, _) if value == "none":
            roster.remove_computers(table)
        case ("computers", _, _) if value in LEVELS:
            roster.set_level(table, value)
        case ("option", _, name):
            _choose(table, rules.options, name, value)
        case _:
            raise NoSuchSetting
    await changed(change)


def _choose(table: Table, options: Sequence[Option], name: str, value: str) -> None:
    is_left = value == RECOMMENDED and any(option.name == name for option in options)
    others = {
        other: chosen for other, chosen in still_offered(options, table.options).items() if other != name
    }
    table.options = settle(options, others if is_left else others | {name: value})
    table.unchosen = [other for other in table.unchosen if other != name] + ([name] if is_left else [])


async def cancel(change: Change, user: int) -> None:
    require_host(change.game, user, "cancel")
    await close(change)


async def close(change: Change) -> None:
    status.end(change.table, "cancelled")
    await changed(change)


def require_may_start(change: Change, user: int) -> None:
    table, fewest = _lobby(change.game), change.game.rules.players[0]
    anyone_at = countdown.anyone_may_start_at(change.game)
    if anyone_at is None or change.now < anyone_at or user not in table.people:
        require_host(change.game, user, "start")
    if len(table.seats) < fewest:
        raise TooFewPlayers(fewest)


async def start(change: Change, user: int) -> None:
    require_may_start(change, user)
    change.table.size = len(change.table.seats)
    await changed(change)


async def start_with_computers(change: Change, user: int) -> None:
    """They take only the seats that are still wanting."""
    table = require_host(change.game, user, "add_computer")
    _seat_computers(table, countdown.computers_wanted(change.game))
    await start(change, user)


async def changed(change: Change) -> None:
    """Show the lobby as it now is, and start the game if it has nothing left to wait for."""
    table = change.table
    change.touch()
    table.version += 1
    table.countdown.closing_told = False
    await change.queue("lobby")
    if table.status == "lobby" and (len(table.seats) == table.size or _is_time_to_start(change)):
        await _begin(change)


async def ring(change: Change) -> None:
    """Close the lobby, start its game or call its host, if it is time to."""
    game, table, now = change.game, change.table, change.now
    profiles = await change.profiles()
    # After downtime, the times that it shows have moved.
    await change.queue("lobby")
    if now >= countdown.closes_at(game):
        status.end(table, "expired")
    elif _is_time_to_start(change):
        await changed(change)
    elif countdown.closing_call_at(game, profiles, now) == now:
        table.countdown.closing_told = True
        table.countdown.host_knows |= countdown.has_enough(game)
        await change.queue("closing")
    elif countdown.ready_call_at(game, profiles, now) == now:
        table.countdown.host_knows = True
        await change.queue("ready")


async def put_off_start(change: Change) -> None:
    """Its game could not be set up. The lobby says so, and its host is called once."""
    table = change.table
    if table.countdown.failed_at is None:
        table.countdown.host_knows, table.countdown.host_acted_at = False, None
    table.countdown.failed_at = change.now
    await change.queue("lobby")


def _is_time_to_start(change: Change) -> bool:
    countdown.update(change.game, change.now)
    starts_at = countdown.starts_at(change.game)
    return starts_at is not None and change.now >= starts_at


def require_host(game: Game, user: int, deed: HostsDeed) -> Table:
    table = _lobby(game)
    if user != table.host:
        raise NotHost(game, deed)
    return table


async def _begin(change: Change) -> None:
    table = change.table
    table.size = len(table.seats)
    roster.seat_for_the_start(table)
    if table.hints is None:
        table.hints = len(change.game.people) == 1
    table.began_with_computer = any(seat.level for seat in table.seats)
    table.options, table.unchosen = change.game.options, []
    roster.seat_by_side(table, sides.teams(change.game))
    await change.begin(_new_seed())
    await change.queue("thread")


def _new_seed() -> bytes:
    return secrets.token_bytes(32)


def _lobby(game: Game) -> Table:
    if game.table.status == "running":
        raise AlreadyStarted
    if game.table.status != "lobby":
        raise LobbyClosed
    return game.table


def _require_free_seat(table: Table) -> None:
    if len(table.seats) >= table.size:
        raise TableFull
