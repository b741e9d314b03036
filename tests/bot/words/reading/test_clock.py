from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.people import Profile
from bot.tables.time.availability import end_of_quiet
from bot.words.reading.clock import read_quiet_hours
from bot.words.reading.plain import Unclear

WARSAW = ZoneInfo("Europe/Warsaw")


@pytest.mark.parametrize(
    "text",
    [
        "22-7",
        "22:00–07:00",
        "10pm to 7am",
        "from 10 p.m. until 7 a.m.",
        "2200-0700",
        "22h - 7h",
        "22.00 7.00",
    ],
)
def test_quiet_hours_are_read_as_people_write_them(text):
    assert read_quiet_hours(text) == (22 * 60, 7 * 60)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("10-7", 22, 7),
        ("12-8am", 0, 8),
        ("1-3pm", 13, 15),
        ("8pm-11", 20, 23),
        ("1-6", 1, 6),
        ("09-17", 9, 17),
    ],
)
def test_an_hour_without_am_or_pm_gives_the_shorter_span_and_the_night(text, start, end):
    assert read_quiet_hours(text) == (start * 60, end * 60)


def test_midnight_noon_and_minutes():
    assert read_quiet_hours("midnight to noon") == read_quiet_hours("12am-12pm") == (0, 720)
    assert read_quiet_hours("11:30pm-6:15am") == (1410, 375)


@pytest.mark.parametrize(
    "text", ["night", "22", "08-07", "8am-8am", "25-7", "13pm-7am", "22:61-7", "19:00-12:00"]
)
def test_other_hours_are_refused_with_an_example(text):
    with pytest.raises(Unclear) as refused:
        read_quiet_hours(text)
    assert "22:00-08:00" in str(refused.value)


def test_quiet_hours_end_by_the_wall_clock_on_the_night_that_it_changes():
    profile = Profile(zone="Europe/Warsaw", quiet=(22 * 60, 8 * 60))
    night = datetime(2027, 3, 27, 23, tzinfo=WARSAW).timestamp()
    assert end_of_quiet(profile, night) - night == 8 * 3600


@pytest.mark.parametrize("start", range(19, 24))
@pytest.mark.parametrize("end", range(5, 11))
def test_an_ordinary_night_is_the_same_on_either_clock(start, end):
    texts = [f"{start}-{end}", f"{start}:00-{end}:00", f"{start - 12}pm-{end}am", f"{start - 12}-{end:02}:00"]
    assert {read_quiet_hours(text) for text in texts} == {(start * 60, end * 60)}


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("21:30-10:00", (21.5, 10)),
        ("9-17", (9, 17)),
        ("1-3", (1, 3)),
        ("9-10", (21, 10)),
        ("9pm-10", (21, 10)),
        ("13-5", (13, 5)),
        ("23:00-12:00", (23, 12)),
        ("23-12", (23, 12)),
        ("22:30-12:30", (22.5, 12.5)),
        ("8pm-12", (20, 0)),
        ("12 at night to 8", (0, 8)),
    ],
)
def test_an_hour_is_read_by_the_one_beside_it(text, hours):
    assert read_quiet_hours(text) == (hours[0] * 60, hours[1] * 60)
