import pytest

from bot.model.people import Profile
from bot.tables.time.availability import local_time
from bot.words.reading.plain import Unclear
from bot.words.reading.zones import other_meanings, read_zone, suggest_zones
from games.core.language import speaking


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("europe/warsaw", "Europe/Warsaw"),
        (" New York ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("EST", "America/New_York"),
        ("Pacific time", "America/Los_Angeles"),
        ("New Delhi", "Asia/Kolkata"),
        *[(text, "Europe/Berlin") for text in ("Munich", "München", "Germany", "Deutschland", "CEST")],
        ("New York City", "America/New_York"),
        ("Lodz", "Europe/Warsaw"),
        ("Москва", "Europe/Moscow"),
        ("東京", "Asia/Tokyo"),
        ("Valencia, Spain", "Europe/Madrid"),
        *[(f"London{land}", "Europe/London") for land in (", UK", " UK", ", England", ", GB", " (UK)")],
        *[(f"Portland, {land}", "America/Los_Angeles") for land in ("Oregon", "OR", "OR, USA")],
        ("Portland, Maine", "America/New_York"),
        ("San Jose, CA", "America/Los_Angeles"),
        ("Perth, Scotland", "Europe/London"),
        ("Zakopane, Poland", "Europe/Warsaw"),
        ("California", "America/Los_Angeles"),
        ("India Standard Time", "Asia/Kolkata"),
        ("SGT", "Asia/Singapore"),
        ("utc+5.5", "UTC+05:30"),
        ("utc", "UTC"),
        ("GMT+2", "UTC+02:00"),
        ("UTC −3", "UTC-03:00"),
        ("+5:30", "UTC+05:30"),
    ],
)
def test_a_zone_is_read_from_a_name_a_city_or_an_offset(text, zone):
    assert read_zone(text, 0) == suggest_zones(text)[0].zone == zone


def test_an_offset_east_of_greenwich_is_ahead():
    assert local_time(Profile(zone=read_zone("GMT+2", 0)), 0).hour == 2


@pytest.mark.parametrize(
    "text", ["east", "Narnia", "+15", "../etc/passwd", "", "Perth, WA", "New England", "TX"]
)
def test_an_unknown_zone_is_refused_with_an_example(text):
    with pytest.raises(Unclear) as refused:
        read_zone(text, 0)
    assert "Warsaw" in str(refused.value)


def test_several_meanings_are_offered_with_their_times_the_most_populous_first():
    assert [place.zone for place in suggest_zones("IST")[:3]] == [
        "Asia/Kolkata",
        "Asia/Jerusalem",
        "Europe/Dublin",
    ]
    with pytest.raises(Unclear, match=r"India .*05:30, Israel .*02:00 or Ireland .*01:00"):
        read_zone("IST", 0)


@pytest.mark.parametrize(
    "text", ["CST", "Valencia", "Georgia", "Australia", "San José", "Spokane, Washington"]
)
def test_none_of_several_meanings_is_picked(text):
    with pytest.raises(Unclear, match="could be"):
        read_zone(text, 0)


def test_a_name_taken_in_its_usual_meaning_tells_of_the_others():
    assert read_zone("London", 0) == "Europe/London"
    assert "London, Canada" in other_meanings("London", 0)
    assert not other_meanings("Warsaw", 0)


@pytest.mark.parametrize("text", ["", "war", "san", "europe/"])
def test_whatever_is_suggested_is_read_as_itself(text):
    zones = [place.zone for place in suggest_zones(text)]
    assert zones
    assert [read_zone(zone, 0) for zone in zones] == zones


def test_the_language_spoken_names_countries_too():
    with speaking("pl"):
        assert read_zone("Niemcy", 0) == "Europe/Berlin"
