"""What a tournament allows. Entrants are told the times before they join."""

from bot.model.tournament import Format
from bot.tables.time.pace import DAY, PACES
from games import CATALOG

FEWEST_ENTRANTS = 2
MOST_OPEN_IN_A_SERVER = 10
MOST_ROUNDS = 12
LONGEST_NAME = 60

AWAY_ALLOWANCE = 3 * DAY
FURTHEST_START = 30 * DAY
SIGN_UP_LIFE = 30 * DAY
LONGEST_STUCK = 3 * DAY
"""After this, a table at which nobody can play is ended with no result."""
FORFEITS_TO_DROP = 2
"""In a Swiss, where each further round would wait for the same absent player."""

SEASON_DAYS = 30
SEASON_LENGTHS = range(7, 91)
LADDER_SIGN_UP = DAY
WAIT_FOR_A_NEW_RIVAL = DAY


def most_entrants(format_: Format) -> int:
    return 12 if format_ == "league" else 128


def table_sizes(game: str, format_: Format) -> list[int]:
    takes_more = format_ not in ("league", "ladder")
    return [size for size in CATALOG[game].players if size == 2 or (size > 2 and takes_more)]


def paces(format_: Format) -> list[str]:
    """A ladder's game may start at any hour, so it cannot be live."""
    timed = [name for name, pace in PACES.items() if pace.warning is not None]
    return ["daily"] if format_ == "ladder" else timed


def fewest_to_start(format_: Format) -> int:
    return 0 if format_ == "ladder" else FEWEST_ENTRANTS


def time_to_make_room(pace: str) -> float:
    """How long a game waits for someone who is at the server's cap on tables."""
    return PACES[pace].allowance + PACES[pace].reserve
