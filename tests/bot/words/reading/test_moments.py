from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.time.pace import LONGEST_AWAY
from bot.words.reading.clock import read_quiet_hours
from bot.words.reading.moments import depends_on_zone, read_moment
from bot.words.reading.plain import Unclear, is_off
from bot.words.reading.zones import read_zone
from games.core.language import speaking

WARSAW = ZoneInfo("Europe/Warsaw")
FRIDAY = datetime(2026, 12, 25, 18, 30, tzinfo=WARSAW)
LUNCHTIME = FRIDAY.replace(hour=12, minute=40)


def read_return(text, now):
    return read_moment(text, now, LONGEST_AWAY)


def shown(text):
    return f"{datetime.fromtimestamp(read_return(text, LUNCHTIME), WARSAW):%d %b %H:%M}"


@pytest.mark.parametrize(
    ("text", "days"),
    [
        *[
            (text, 10)
            for text in ("10", "10d", "10 days", " For Ten Days ", "4 jan", "January 4th", "2027-01-04")
        ],
        *[(text, 10) for text in ("until 4 January 2027", "04/01", "1/4", "4.1.", "04.01.2027", "the 4th")],
        *[(text, 7) for text in ("a week", "1w", "next week", "Friday", "next fri", "168 hours")],
        *[
            ("tomorrow", 1),
            ("Monday", 3),
            ("next mon", 3),
            ("a fortnight", 14),
            ("1 month", 30),
            ("31/12", 6),
        ],
    ],
)
def test_a_return_is_read_as_people_write_it(text, days):
    assert read_return(text, FRIDAY) - FRIDAY.timestamp() == days * 86400


@pytest.mark.parametrize(
    "text", ["31 days", "1 March", "20 December", "soon", "January", "", "5 m", "32 January", "-3"]
)
def test_a_return_that_is_unclear_or_too_far_is_refused_with_an_example(text):
    with pytest.raises(Unclear) as refused:
        read_return(text, FRIDAY)
    assert "“10 days”" in str(refused.value)


def test_a_date_that_could_be_either_way_round_is_not_guessed():
    with pytest.raises(Unclear) as refused:
        read_return("02/03", datetime(2027, 2, 1, tzinfo=WARSAW))
    assert "two dates" in str(refused.value)


@pytest.mark.parametrize(
    ("text", "hours"), [("9pm", 2.5), ("18:00", 23.5), ("1.5 days", 36), ("30 min", 0.5)]
)
def test_a_return_can_be_within_a_day(text, hours):
    assert read_return(text, FRIDAY) - FRIDAY.timestamp() == hours * 3600


MEANINGS = {
    "25 Dec 15:10": ["2h30m", "2h30", "2 hours and 30 minutes", "two and a half hours", "2,5 hours", "150m"],
    "25 Dec 21:00": ["9 p.m.", "9PM", "today at 21:00", "tonight", "9 tonight", "3pm EST", "20:00 UTC"],
    "26 Dec 00:00": ["midnight", "Friday midnight"],
    "26 Dec 09:00": ["tomorrow 9am", "9am tmrw", "tomorrow morning", "Sat @ 9:00", "nine in the morning"],
    "28 Dec 17:00": ["Monday 5pm", "5pm on Monday", "mon 17h", "Monday 17.00", "2026-12-28T16:00Z"],
    "25 Dec 17:00": ["Friday 5pm"],
    "26 Dec 00:30": ["tonight at 12:30", "tonight 12:30am", "tonight at 00:30", "Friday night at 12:30am"],
    "27 Dec 01:00": ["Sunday 1am", "tomorrow night at 1am"],
    "27 Dec 11:00": ["Sunday morning at 11", "Sunday lunchtime at 11"],
    "27 Dec 19:30": ["Sunday 19 h 30", "Sunday 19:30 hrs"],
    "28 Dec 01:00": [
        "Sunday night at 1am",
        "1am Sunday night",
        "Sunday night at 01:00",
        "Sunday at 1 at night",
    ],
    "28 Dec 12:40": ["for the next 3 days", "next 72 hours"],
    "30 Dec 12:41": ["<t:1798630906:F>", "until <t:1798630906>"],
    "31 Dec 12:40": ["thurs", "Thurs.", "end of the month", "New Year’s Eve"],
    "03 Jan 12:40": ["1 week 2 days", "1w2d", "till the 3rd", "Sunday, 3 January", "I’ll be back on Jan 3"],
    "04 Jan 09:30": ["4 jan 9.30", "Jan 4, 2027 at 9:30 AM", "2027-01-04 09:30"],
    "08 Jan 12:40": [
        "2 weeks.",
        "a couple of weeks",
        "a week on Friday",
        "two weeks from now",
        "next 2 weeks",
    ],
}


@pytest.mark.parametrize("moment", MEANINGS)
def test_days_times_and_lengths_combine(moment):
    assert {text: shown(text) for text in MEANINGS[moment]} == dict.fromkeys(MEANINGS[moment], moment)


@pytest.mark.parametrize("text", ["tonight at 1am", "1 at night"])
def test_in_the_small_hours_tonight_is_the_night_under_way(text):
    now = FRIDAY.replace(hour=0, minute=30)
    assert read_return(text, now) - now.timestamp() == 30 * 60


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("tomorrow at 9", "09:00", "21:00"),
        ("next Saturday", "26 December", "2 January"),
        ("5:30", "17:30", "05:30"),
    ],
)
def test_both_of_two_meanings_are_named(text, first, second):
    with pytest.raises(Unclear, match=f"{first}.* or .*{second}"):
        shown(text)


@pytest.mark.parametrize(
    "text",
    [
        "2 days 3",
        "3-4 days",
        "2 days ago",
        "last Monday",
        "Tuesday 4 January",
        "tomorrow 25:00",
        "9" * 99,
        "1d " * 40,
    ],
)
def test_no_part_of_the_text_is_passed_over(text):
    with pytest.raises(Unclear):
        shown(text)


@pytest.mark.parametrize(
    ("language", "text"),
    [("pl", "za 3 dni"), ("pl", "poniedziałek"), ("es", "28 de diciembre"), ("es", "Monday")],
)
def test_the_language_spoken_is_read_beside_english(language, text):
    with speaking(language):
        assert shown(text) == "28 Dec 12:40"


def test_only_a_day_or_a_time_depends_on_the_zone():
    now = LUNCHTIME.astimezone(UTC)
    assert all(depends_on_zone(text, now) for text in ("Friday", "9pm", "4 Jan"))
    assert not any(depends_on_zone(text, now) for text in ("2 days", "9pm EST", "<t:1798630906:F>"))


def test_being_back_is_read_with_any_apostrophe():
    assert all(map(is_off, ("I’m back", "I'm back!", "i am back", "Back.", "OFF")))
    assert not is_off("back on Monday")


@settings(derandomize=True, database=None, max_examples=300, deadline=None)
@given(st.text(max_size=30) | st.text("0123456789:-/. apmdjan", max_size=20))
def test_any_text_is_read_or_refused(text):
    readers = (lambda text: read_zone(text, 0), read_quiet_hours, lambda text: read_return(text, FRIDAY))
    for read in readers:
        try:
            result = read(text)
        except Unclear as refusal:
            result = str(refusal)
        assert result
