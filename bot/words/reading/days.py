"""Dates and lengths of time, as dateparser reads them. Its first use takes about half a second."""

import re
import threading
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any

from bot.words.reading.plain import languages, plain

# A leap year that nobody means, which shows that no year was typed, and a month of 30 days. The base is fixed
# because dateparser keeps every set of settings that it has seen.
_BASE = datetime(1904, 4, 1)  # noqa: DTZ001
_ONE_AT_A_TIME = threading.Lock()


def length_of(words: str) -> timedelta | None:
    """Such as "1 week 2 days" or "tomorrow"."""
    # dateparser would skip a sign, a range or a number without a unit.
    if re.search(r"[-:/]|\d$|\d \d", words):
        return None
    found = _parsed(words, "relative-time")
    return None if found is None else found - _BASE


def dates_of(words: str, today: date) -> set[date]:
    """Every date that the words could mean: day or month first and, with no year, this year or next."""
    if nth := re.fullmatch(r"(\d{1,2})(st|nd|rd|th)", words):
        ahead = (today + timedelta(days=days) for days in range(1, 63))
        return set([day for day in ahead if day.day == int(nth[1])][:1])
    words = re.sub(r"^(\d{1,2})\.(\d{1,2})\.?$", r"\1/\2", words)
    if len(re.findall(r"\d+|[^\W\d]{3,}", words)) > 3:
        return set()
    dates = set()
    for order in ("YMD",) if re.match(r"\d{4}", words) else ("DMY", "MDY"):
        # A time that is still among the words would be lost.
        if (found := _parsed(words, "absolute-time", order)) and found.time() == time():
            for year in (today.year, today.year + 1) if found.year == _BASE.year else (found.year,):
                with suppress(ValueError):
                    dates.add(date(year, found.month, found.day))
    return dates


def split_weekday(words: str) -> tuple[int | None, str]:
    """The weekday that is named, from 0 for Monday, and the other words."""
    weekdays, months = _names(languages())
    for word in re.finditer(r"([^\W\d]{3,})\.?", words):
        # The Spanish "mar" is Tuesday or March.
        is_month = re.search(r"\d", words) and any(month.startswith(word[1]) for month in months)
        if not is_month and (days := [day for name, day in weekdays.items() if name.startswith(word[1])]):
            return days[0], " ".join(words.replace(word[0], " ", 1).split())
    return None, words


@cache
def _names(spoken: tuple[str, ...]) -> tuple[dict[str, int], list[str]]:
    from babel.dates import get_day_names, get_month_names

    weekdays = {plain(name): day for each in spoken for day, name in get_day_names(locale=each).items()}
    return weekdays, [plain(name) for each in spoken for name in get_month_names(locale=each).values()]


def _parsed(words: str, kind: str, order: str = "DMY") -> datetime | None:
    for language in languages():
        # A language that dateparser lacks is a ValueError too, and leaves English.
        with _ONE_AT_A_TIME, suppress(ValueError, OverflowError):
            found: datetime | None = _parser(language, kind, order).get_date_data(words).date_obj
            # Zones are read before the words come here. One that dateparser finds is a stray word.
            if found and found.tzinfo is None:
                return found
    return None


@cache
def _parser(language: str, kind: str, order: str) -> Any:
    # Imported here, so that the bot starts without waiting for it.
    from dateparser.date import DateDataParser

    settings: Any = {
        "PARSERS": [kind],
        "RELATIVE_BASE": _BASE,
        "DATE_ORDER": order,
        "REQUIRE_PARTS": ["day", "month"],
        "PREFER_DATES_FROM": "future" if kind == "relative-time" else "current_period",
    }
    return DateDataParser(languages=[language], settings=settings)
