"""Every name that a time zone goes by."""

import csv
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global
from msgspec import Struct
from msgspec.structs import replace

from bot.tables.time.availability import zone_called
from bot.words.reading.plain import plain

_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
_DWARFS = 5
"""A zone's own city is the usual meaning of its name if it has this many times the people of any other."""

# What these nearly always mean. An abbreviation names a place, so as to follow summer time.
_USUAL = {
    "UTC": "utc, gmt, z, zulu, universal, coordinated universal time, greenwich mean time",
    "America/New_York": "et, est, edt, eastern, eastern time, eastern standard time, washington, nyc",
    "America/Chicago": "ct, cdt, central, central time, central standard time",
    "America/Denver": "mt, mst, mdt, mountain, mountain time, mountain standard time",
    "America/Los_Angeles": "pt, pst, pdt, pacific, pacific time, pacific standard time",
    "Europe/London": "bst, uk, britain, great britain, england, scotland, wales, british summer time, "
    "anglia, inglaterra",
    "Europe/Berlin": "cet, cest, central european time, central european standard time",
    "Europe/Athens": "eet, eest",
    "Europe/Lisbon": "wet, west",
    "Asia/Kolkata": "delhi, bangalore",
    "Asia/Shanghai": "china",
    "Australia/Sydney": "aest, aedt",
}


class Place(Struct, frozen=True):
    label: str
    zone: str
    people: int = 0
    is_usual: bool = False
    """Whether a name that has other meanings is taken for this one."""

    @property
    def offsets(self) -> tuple[timedelta | None, ...]:
        """The same for two places whose clocks agree all through the year to come."""
        return tuple(day.utcoffset() for day in _year_in(self.zone))


def key_of(name: str) -> str:
    words = " ".join(re.sub(r"[-_,.()&]", " ", plain(name)).split())
    return re.sub(r"\bsaint\b", "st", words).removeprefix("the ")


@cache
def places_by_name(languages: tuple[str, ...]) -> dict[str, list[Place]]:
    """Labels are in the first language. A city's other spellings yield to any other name.

    The code of a country or state means something only after a city, so it is listed as ", tx".
    """
    locales = [Locale.parse(language) for language in languages]
    named: dict[str, list[Place]] = defaultdict(list)
    spelled: dict[str, list[Place]] = defaultdict(list)
    people: Counter[str] = Counter()
    countries: dict[str, str] = {}
    for kind, name, country, zone, size, *spellings in _rows():
        land = locales[0].territories.get(country, country)
        place = Place(land if kind == "country" else f"{name}, {land}", zone, int(size))
        names = {name, place.label}
        if kind == "country":
            people[zone] += place.people
            countries[zone] = land
            names |= {*spellings, *(locale.territories.get(country, name) for locale in locales)}
        if kind != "city":
            named[f", {spellings.pop() if kind == 'state' else country.lower()}"].append(place)
        for each in names:
            named[key_of(each)].append(place)
        for spelling in spellings:
            spelled[spelling].append(place)
    informal = tomllib.loads(_data("abbreviations.toml"))
    for zone in people:
        for name in {*_names_of(zone, locales), *informal.get(zone, "").split()}:
            named[key_of(name)].append(Place(countries[zone], zone, people[zone]))
    for zone in sorted(available_timezones()):
        if zone.startswith(_CONTINENTS):
            _add_own_city(named[key_of(zone.rpartition("/")[2])], Place(zone, zone, is_usual=True))
        if ("/" in zone or key_of(zone) not in named) and not zone.startswith(("Etc/G", "local", "Factory")):
            named[key_of(zone)] = [Place(zone, zone, people[zone])]
    for zone, usual in _USUAL.items():
        for name in usual.split(", "):
            others = [] if zone == "UTC" else named[name]
            named[name] = [Place(zone, zone, people[zone], is_usual=True), *others]
    return {name: places for name, places in (spelled | named).items() if name}


def _add_own_city(namesakes: list[Place], own: Place) -> None:
    size = max((place.people for place in namesakes if place.offsets == own.offsets), default=0)
    rivals = [place.people for place in namesakes if place.offsets != own.offsets]
    namesakes.append(replace(own, is_usual=size >= _DWARFS * max(rivals, default=0)))


def _names_of(zone: str, locales: list[Locale]) -> set[str]:
    """Its abbreviations in the tz database, and its long names in Babel."""
    names = {name for day in _year_in(zone) if (name := day.tzname()) and name.isalpha()}
    has_summer_time = any(day.dst() for day in _year_in(zone))
    known_as = get_global("zone_aliases").get(zone, zone)
    family = get_global("meta_zones").get(known_as)
    for locale in locales:
        for entry in (locale.time_zones.get(known_as, {}), locale.meta_zones.get(family, {})):
            names |= {
                name for kind, name in entry.get("long", {}).items() if has_summer_time or kind != "daylight"
            }
    return names


@cache
def _year_in(zone: str) -> list[datetime]:
    today = datetime.now(UTC).replace(hour=12)
    return [(today + timedelta(weeks=week)).astimezone(zone_called(zone)) for week in range(53)]


def _rows() -> Iterator[list[str]]:
    lines = _data("places.tsv").splitlines()
    known = available_timezones()
    rows = csv.reader((line for line in lines if not line.startswith("#")), delimiter="\t")
    return (row for row in rows if row[3] in known)


def _data(name: str) -> str:
    return (files(__package__) / "data" / name).read_text(encoding="utf-8")
