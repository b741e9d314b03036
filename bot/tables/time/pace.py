"""How long a turn may take."""

from msgspec import Struct

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Pace(Struct, frozen=True):
    allowance: float
    """The time for a turn or, where there is no limit, between reminders."""
    warning: float | None
    """How long before the deadline the reminder comes; None where there is no deadline."""
    typical: float
    """A guess at the time between turns, for telling a lobby how long its game will last."""
    reserve: float = 0.0
    """Each player's time for the whole game, which runs only once a turn's own is spent."""
    grace: float = DAY
    """How long a turn may stay overdue at a tournament's table before it forfeits the game."""
    waits_for_people: bool = True
    """Whether quiet hours and Away hold the clock."""
    hosts_lead: float = HOUR
    """For how long only its host may start a lobby that has enough players."""
    starts_after: float | None = DAY
    """How long such a lobby waits before it starts by itself; None where its players must be there."""


PACES = {
    "live": Pace(
        10 * MINUTE,
        3 * MINUTE,
        MINUTE / 2,
        reserve=10 * MINUTE,
        grace=5 * MINUTE,
        waits_for_people=False,
        hosts_lead=5 * MINUTE,
        starts_after=None,
    ),
    "daily": Pace(DAY, 4 * HOUR, 6 * HOUR, reserve=2 * DAY),
    "relaxed": Pace(3 * DAY, None, 12 * HOUR),
}
DEFAULT_PACE = "daily"

LOBBY_LIFE = 3 * DAY
CANCELLED_LOBBY_LIFE = MINUTE
"""Long enough for those who are looking to read that it was cancelled."""
DORMANT_AFTER = 30 * DAY
LONGEST_AWAY = 30 * DAY
LONGEST_PUT_OFF = 16 * HOUR
"""How long quiet hours can hold back one reminder or deadline, however often they are changed."""
