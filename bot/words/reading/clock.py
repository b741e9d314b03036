"""Times of day, and quiet hours."""

import re
from itertools import product
from typing import Self

from msgspec import Struct

from bot.words import _, ngettext
from bot.words.reading.plain import Unclear, reworded

TIME = r"(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d)?)? ?(am|pm|h)?"

_MINUTES_A_DAY = 24 * 60
_LONGEST_QUIET = 16 * 60
_DEAD_OF_NIGHT = 4 * 60
_EVENING = 19 * 60


class ClockTime(Struct, frozen=True):
    """What a written time could be, in minutes after midnight."""

    readings: tuple[int, ...]
    """Empty if there is no such time. "7" is 07:00 or 19:00, but "07" and "7h" are not."""
    literal: tuple[int, ...]
    """Its reading beside a time that is on the 24-hour clock."""
    is_24_hour: bool = False

    @classmethod
    def of(cls, hour: str, minute: str | None, half: str | None) -> Self:
        hours, minutes = int(hour), int(minute or 0)
        if minutes > 59 or hours > 24 or (half == "am" and hours > 12) or (half == "pm" and hours == 0):
            return cls((), ())
        if half in ("am", "pm"):
            # "17:00 pm" says it twice, but "13pm" is a slip.
            found = (hours % 12 * 60 + minutes + 720 * (half == "pm"),) if hours <= 12 or minute else ()
            return cls(found, found)
        written = hours * 60 + minutes
        if half or hours > 12 or hour.startswith("0"):
            return cls((written,), (written,), is_24_hour=True)
        either = (written % 720, written % 720 + 720)
        return cls(either, (written,))


def read_quiet_hours(text: str) -> tuple[int, int]:
    """From and until, in minutes after midnight."""
    words = reworded(text, "clock", "span")
    found = re.fullmatch(rf"{TIME} ?[- ] ?{TIME}", words)
    times = [ClockTime.of(*found.groups()[first : first + 3]) for first in (0, 3)] if found else []
    if not times or not all(time.readings for time in times):
        raise Unclear(_("I could not read those hours. Try “22:00-08:00” or “10pm to 7am”, or “off”."))
    start, end = times
    # An end such as "07:00" or "midnight" leaves open whether "10" before it is in the evening.
    spans = _allowed(start.literal, end.literal) if start.is_24_hour or end.is_24_hour else []
    if not start.is_24_hour and not (spans and 13 * 60 <= end.literal[0] < _MINUTES_A_DAY):
        spans = _allowed(start.readings, end.readings)
    if not spans:
        raise Unclear(
            ngettext(
                "Quiet hours can last up to {count} hour. Try “22:00-08:00” or “10pm to 7am”.",
                "Quiet hours can last up to {count} hours. Try “22:00-08:00” or “10pm to 7am”.",
                _LONGEST_QUIET // 60,
            )
        )
    # "9-10" is a night of thirteen hours, not one hour, but "8pm-11" is an evening.
    nights = [span for span in spans if _is_night(span)]
    if "pm" in words:
        nights = [span for span in nights if _length(span) < 15 * 60]
    spans = nights or spans
    return min(spans, key=lambda span: (_length(span), (_DEAD_OF_NIGHT - span[0]) % _MINUTES_A_DAY))


def _allowed(starts: tuple[int, ...], ends: tuple[int, ...]) -> list[tuple[int, int]]:
    spans = [(start % _MINUTES_A_DAY, end % _MINUTES_A_DAY) for start, end in product(starts, ends)]
    return [span for span in spans if 0 < _length(span) <= _LONGEST_QUIET]


def _is_night(span: tuple[int, int]) -> bool:
    return not _DEAD_OF_NIGHT <= span[0] < _EVENING and _DEAD_OF_NIGHT < span[1] < 12 * 60


def _length(span: tuple[int, int]) -> int:
    return (span[1] - span[0]) % _MINUTES_A_DAY
