"""A moment to come, such as a return or a start.

Reading can take half a second the first time, so call it through `asyncio.to_thread`.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from bot.tables.time.availability import zone_called
from bot.tables.time.pace import DAY, HOUR
from bot.words import _, ngettext
from bot.words.reading.clock import TIME, ClockTime
from bot.words.reading.days import dates_of, length_of, split_weekday
from bot.words.reading.plain import Unclear, plain, reworded
from bot.words.reading.zones import meanings
from games.core.language import current_locale
from games.core.phrases import listed

_PARTS_OF_DAY = {"morning": 9, "lunchtime": 12, "afternoon": 15, "evening": 19, "night": 21}
# An hour with no am or pm is the first such from here on, so that "12" in the morning is noon.
_PARTS_BEGIN = {"morning": 1, "lunchtime": 10, "afternoon": 12, "evening": 13, "night": 17}
_PART_OF_DAY = rf"\b(?:in |at )?({'|'.join(_PARTS_OF_DAY)})\b"
_CLOCK_TIME = rf"(?<![\w/.:])(?:at |(?=\d+:\d|[\d.]+[ap]m)){TIME}(?![\w/:]|\.\d)"
_ZONE = r" ?\b((?:utc|gmt) ?[+-][\d:]+|(?!sept|next)[a-z]{1,3}t|utc|msk)$"
# After a day's name, "17h30" and "9.30" are times, but "28.12" is still a date.
_DAY_THEN_TIME = r"[a-z]{3}.* \d\d?(h|h\d\d|\.00|\.1[3-9]|\.[2-5]\d)$"
_EARLIEST_LIKELY = 7


def read_moment(text: str, now: datetime, within: float) -> float:
    """The one moment that the text means, at most `within` seconds after `now`, which has the typist's zone.

    A day with no time is at this time of day.
    """
    first, *others = possible_moments(text, now, within)
    if others:
        raise Unclear(
            _(
                "That could be two dates or times: {moments}. Name the day and month, or add am or pm.",
                moments=listed((spelled_out(moment) for moment in (first, *others)), "or"),
            )
        )
    return first.timestamp()


def possible_moments(text: str, now: datetime, within: float) -> list[datetime]:
    """Whatever the text could mean within the limit, the soonest first. There is at least one."""
    stamps: set[float] = set()
    with suppress(OverflowError):
        stamps = _exact(text) or _readings(reworded(text, "clock", "moment"), now)
    if not stamps:
        raise Unclear(_("I could not read that. Try “10 days”, “tomorrow 9am”, “Friday” or “5 January”."))
    # An hour's grace, for a month in which the clocks go back.
    allowed = sorted(stamp for stamp in stamps if 0 < stamp - now.timestamp() <= within + HOUR)
    if not allowed:
        raise Unclear(
            ngettext(
                "Choose a time within the next {count} day, such as “10 days”.",
                "Choose a time within the next {count} days, such as “10 days”.",
                round(within / DAY),
            )
        )
    return [datetime.fromtimestamp(stamp, now.tzinfo) for stamp in allowed]


def depends_on_zone(text: str, now: datetime) -> bool:
    """Whether someone in another zone could mean another moment by it, as by "Friday" but not "2 days"."""
    if _exact(text):
        return False
    words = reworded(text, "clock", "moment")
    elsewhere = [now.astimezone(zone_called(zone)) for zone in ("UTC-12:00", "UTC+12:00")]
    return any(_readings(words, there) != _readings(words, now) for there in elsewhere)


def spelled_out(moment: datetime) -> str:
    """For where Discord does not show a timestamp, such as a suggestion."""
    from babel.dates import format_skeleton

    day = format_skeleton("MMMMEEEEd", moment.date(), locale=current_locale())
    return f"{day}, {moment:%H:%M}"


def _exact(text: str) -> set[float]:
    """A Discord timestamp, or an ISO one with its zone."""
    if pasted := re.search(r"<t:(\d{1,12})(:[a-z])?>", plain(text)):
        return {int(pasted[1])}
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(plain(text).upper())).tzinfo:
            return {moment.timestamp()}
    return set()


def _readings(words: str, now: datetime) -> set[float]:
    if not words:
        return set()
    words = re.sub(r"(?<=\d)t(?=\d\d:)", " ", words)
    if (
        re.search(_CLOCK_TIME, words)
        and (named := re.search(_ZONE, words))
        and (places := meanings(named[1]))
    ):
        zones = [zone_called(place.zone) for place in places[: 1 if places[0].is_usual else None]]
        return {stamp for zone in zones for stamp in _readings(words[: named.start()], now.astimezone(zone))}
    minutes, words = _split_time(words, now)
    if minutes is None:
        if (length := _length(words)) is not None:
            return {now.timestamp() + length.total_seconds()}
        return {datetime.combine(day, now.timetz()).timestamp() for day in _days(words, now.date(), 1)}
    stamps = set()
    for minute in minutes:
        soonest = 0 if _at(now.date(), minute, now) > now.timestamp() else 1
        stamps |= {_at(day, minute, now) for day in _days(words, now.date(), soonest)}
    return stamps


def _split_time(words: str, now: datetime) -> tuple[tuple[int, ...] | None, str]:
    """What the time of day could be, in minutes after midnight, if one is given; and the other words."""
    part = re.search(_PART_OF_DAY, words)
    words = _without(words, part)
    found = re.search(_CLOCK_TIME, words)
    if not found and (part or words.startswith(("tomorrow", "today"))):
        found = re.search(rf"(?<![\w/.]){TIME}$", words)
    elif not found and re.search(_DAY_THEN_TIME, words) and _length(words) is None:
        found = re.search(rf"{TIME}$", words)
    if not found:
        return ((_PARTS_OF_DAY[part[1]] * 60,) if part else None), words
    readings, rest = ClockTime.of(*found.groups()).readings, _without(words, found)
    if readings and part:
        readings = (_during(part[1], readings, now if rest in ("", "today") else None),)
    elif len(readings) == 2 and found[2] and int(found[1]) >= _EARLIEST_LIKELY:
        # "9:30" is as written, unless it stands alone and 21:30 would come sooner.
        written = ClockTime.of(*found.groups()).literal[0]
        if rest or not written <= now.hour * 60 + now.minute < readings[1]:
            readings = (written,)
    return readings, rest


def _during(part: str, readings: tuple[int, ...], today: datetime | None) -> int:
    """A day's night runs on past midnight, but in the small hours "tonight" is the night under way."""
    minute = next((each for each in readings if each >= _PARTS_BEGIN[part] * 60), readings[0])
    is_still_to_come = today and minute > today.hour * 60 + today.minute
    is_next_day = part in ("evening", "night") and minute < 12 * 60 and not is_still_to_come
    return minute + 24 * 60 * is_next_day


def _length(words: str) -> timedelta | None:
    if re.fullmatch(r"(\d|1[0-2]) ?m", words):
        raise Unclear(_("That could be minutes or months. Spell it out, as in “5 minutes” or “10 days”."))
    words = re.sub(r"^(\d+)$", r"\1 days", words)
    words = re.sub(r"(\d ?h) ?(\d\d)$", r"\1 \2m", words)
    return length_of(words) if words and split_weekday(words)[0] is None else None


def _days(words: str, today: date, soonest: int) -> set[date]:
    """The days that the words could mean. `soonest` is 0 if today could be meant, or else 1."""
    weekday, rest = split_weekday(words)
    if weekday is None:
        if not words:
            return {today + timedelta(days=soonest)}
        if words in ("end month", "month end"):
            return {(today.replace(day=28) + timedelta(days=4)).replace(day=1) - timedelta(days=1)}
        if not words.isdigit() and (length := _length(words)) is not None:
            return set() if length.seconds else {today + length}
        return dates_of(words, today)
    coming = today + timedelta(days=(weekday - today.weekday() - soonest) % 7 + soonest)
    next_week = today + timedelta(days=7 + weekday - today.weekday())
    if not rest:
        return {coming}
    if rest == "next":
        # On a Monday, "next Friday" is this week's to some people and next week's to others.
        return {next_week, coming} - {today}
    if rest == "next week":
        return {next_week}
    if weeks := re.fullmatch(r"(\d ?)?weeks?( from)?", rest):
        return {coming + timedelta(weeks=int(weeks[1] or 1))}
    return {
        day for day in dates_of(f"{rest}th" if rest.isdigit() else rest, today) if day.weekday() == weekday
    }


def _at(day: date, minute: int, now: datetime) -> float:
    return (datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minute)).timestamp()


def _without(words: str, found: re.Match[str] | None) -> str:
    return " ".join(f"{words[: found.start()]} {words[found.end() :]}".split()) if found else words
