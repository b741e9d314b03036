"""Who is at a table: its host, its guests, its seats and their names."""

import secrets
from collections.abc import Sequence

from bot.model.erasure import fingerprint
from bot.model.guests import GuestList
from bot.model.table import ERASED, Seat, Table
from bot.model.timing import Countdown
from bot.tables.caller import Person
from games import Chance
from games.core.types import Teams


def add_person(table: Table, person: Person) -> None:
    table.seats.append(Seat(user=person.id))
    table.guests.accept(person.id)
    note_name(table, person)


def note_seeker(table: Table, person: Person) -> None:
    table.guests.seekers.append(person.id)
    note_name(table, person)


def note_name(table: Table, person: Person) -> None:
    table.names[person.id] = person.name


def refresh_name(table: Table, person: Person) -> None:
    """Someone has acted, perhaps under a new nickname. A stranger's is not kept."""
    if person.id in table.names:
        note_name(table, person)


def remove_person(table: Table, user: int) -> None:
    """From a lobby. If the host leaves, the next person hosts."""
    table.seats = [seat for seat in table.seats if seat.user != user]
    if table.host == user and table.people:
        table.host = table.people[0]
        table.countdown.host_acted_at, table.countdown.host_knows = None, False
        if table.invite_only:
            table.guests.invited.append(user)
    table.guests.decline(user)
    table.guests.seekers = [other for other in table.guests.seekers if other != user]


def add_computers(table: Table, levels: Sequence[str]) -> None:
    table.seats += [Seat(level=level) for level in levels]


def set_level(table: Table, level: str) -> None:
    table.seats = [Seat(level=level) if seat.level else seat for seat in table.seats]


def remove_computers(table: Table) -> None:
    table.seats = [seat for seat in table.seats if not seat.level]


def seat_for_the_start(table: Table) -> None:
    """Those in the fixed order first, then any others at random. Guests who did not come are forgotten."""
    others, seats = Chance(secrets.token_bytes(16)).shuffled(table.seats), []
    for user in table.guests.order:
        if found := [number for number, seat in enumerate(others) if seat.user == user]:
            seats.append(others.pop(found[0]))
    table.seats = seats + others
    for seat in table.seats:
        seat.founder = seat.user
    table.names = {user: table.names[user] for user in table.people}
    table.guests, table.countdown, table.barred = GuestList(), Countdown(), []


def seat_by_side(table: Table, teams: Teams) -> None:
    """Whoever chose a team gets a seat of it, if it still has one. The rest keep their order."""
    free, placed, rest = dict(enumerate(map(list, teams))), {}, []
    for seat in table.seats:
        if seat.side is not None and free.get(seat.side):
            placed[free[seat.side].pop(0)] = seat
        else:
            rest.append(seat)
        seat.side = None
    table.seats = [placed[n] if n in placed else rest.pop(0) for n in range(len(table.seats))]


def reseat(table: Table, number: int, new: Seat) -> None:
    """The seat changes hands, and keeps its history but not its clock."""
    old = table.seats[number]
    new.founder, new.seen, new.past = old.founder, old.seen, [*old.past, (table.last, old.user)]
    table.seats[number] = new
    table.clocks.pop(number, None)
    table.covers.pop(number, None)
    if old.user is not None:
        table.withdraw_votes(old.user)


def note_move(table: Table, number: int) -> None:
    """The seat's person has just made a move, or taken one back."""
    seat = table.seats[number]
    seat.seen, seat.lapsed, seat.missed = table.last, False, 0


def forget(table: Table, user: int) -> None:
    """Remove the user's id and name from every part of the table. Its result stays as it is."""
    if table.is_open and user in table.names and table.bars(user):
        table.barred.append(fingerprint(table.id, user))
    for seat in table.seats:
        if user in (seat.user, seat.former):
            seat.notes, seat.trial = "", None
        if seat.user == user:
            seat.user, seat.erased = None, True
        if seat.founder == user:
            seat.founder = ERASED
        seat.past = [(upto, ERASED if holder == user else holder) for upto, holder in seat.past]
        if seat.former == user:
            seat.former, seat.may_return = None, False
    if table.host == user:
        table.host = None
    table.guests.forget(user)
    table.names.pop(user, None)
    table.spent.pop(user, None)
    table.withdraw_votes(user)
