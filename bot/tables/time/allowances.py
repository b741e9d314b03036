"""The extra time that a table grants each person: a reserve, and an allowance of Away."""

from msgspec.structs import replace

from bot.model.people import Profile
from bot.model.table import Table
from bot.model.timing import Spent
from bot.tables.time.availability import is_away
from bot.tables.time.pace import PACES


def reserve_left(table: Table, user: int) -> float:
    return _seconds(PACES[table.pace].reserve * (1 - table.spent.get(user, Spent()).reserve))


def away_left(table: Table, user: int) -> float:
    if not PACES[table.pace].waits_for_people:
        return 0.0
    return _seconds(table.away_allowance - table.spent.get(user, Spent()).away)


def is_excused(table: Table, user: int, profile: Profile, now: float) -> bool:
    """Whether the person is away, and this table waits for them."""
    return is_away(profile, now) and away_left(table, user) > 0


def computer_stands_in(table: Table, profile: Profile) -> bool:
    """Whether the computer may play for the person while they are away. A tournament has no substitutes."""
    return profile.computer_covers and table.tournament is None


def charge(table: Table, now: float) -> None:
    """Bring what the awaited have used up to date. It is read off their clocks, so it can be repeated."""
    whole = PACES[table.pace].reserve
    for seat, clock in table.clocks.items():
        if (user := table.seats[seat].user) is None:
            continue
        if clock.in_reserve and whole:
            left = clock.left if clock.due is None else clock.due - now
            table.spent[user] = replace(table.spent.get(user, Spent()), reserve=1 - max(left, 0) / whole)
        if clock.away_ends is not None:
            used = max(table.away_allowance - max(clock.away_ends - now, 0), 0)
            table.spent[user] = replace(table.spent.get(user, Spent()), away=used)


def _seconds(left: float) -> float:
    """Less than a second is nothing, so that rounding keeps no allowance alive."""
    return left if left >= 1 else 0.0
