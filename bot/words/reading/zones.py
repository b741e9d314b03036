"""Time zones, by city, country, name, abbreviation or offset.

The first use loads every name, so call these through `asyncio.to_thread`.
"""

import re
from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from bot.tables.time.availability import zone_called
from bot.words import _
from bot.words.reading.places import Place, key_of, places_by_name
from bot.words.reading.plain import Unclear, languages, plain
from games.core.language import current_locale
from games.core.phrases import listed

_OFFSET = r"\(?(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?:[.,](5|75)|[:.]?([0-5]\d))?\)?"
_FRACTIONS = {"5": "30", "75": "45"}
_MOST_NAMED = 6
_MOST_SUGGESTED = 25


def read_zone(text: str, now: float) -> str:
    """An IANA name, or an offset such as `UTC+05:30`."""
    places = meanings(text)
    if len(places) == 1 or (places and places[0].is_usual):
        return places[0].zone
    if places:
        raise Unclear(
            _(
                "That could be {places}. Pick a suggestion, or type the name in brackets or a city near you.",
                places=_some(places, now),
            )
        )
    raise Unclear(
        _("I do not know that time zone. Try your country, a large city such as “Warsaw”, or “UTC+2”.")
    )


def other_meanings(text: str, now: float) -> str:
    """A sentence, if the name was taken in its usual meaning and has others."""
    others = meanings(text)[1:]
    return _("That name can also mean {places}.", places=_some(others, now)) if others else ""


def meanings(text: str) -> list[Place]:
    """The places of that name whose clocks differ: the usual one, if any, and then the most populous."""
    if offset := re.fullmatch(_OFFSET, plain(text)):
        sign, hours, fraction, minutes = offset.groups("00")
        zone = f"UTC{sign}{int(hours):02}:{_FRACTIONS.get(fraction, minutes)}"
        return [Place(zone, zone)] if int(hours) <= 14 else []
    known, key = places_by_name(languages()), key_of(text)
    bare = re.sub(r"( standard| daylight| summer)? (time ?zone|time)$", "", key)
    return _unlike(known.get(key) or known.get(bare) or known.get(f"{bare} time") or _in_region(text, known))


def _in_region(text: str, known: dict[str, list[Place]]) -> list[Place]:
    """Such as "London, UK". A town that is not listed there has the clocks of its country or state."""
    parts = [key_of(part) for part in text.split(",")] if "," in text else key_of(text).rsplit(" ", 1)
    named = known.get(parts[-1], [])
    zones = {place.zone for place in (*named, *known.get(f", {parts[-1]}", ()))}
    if towns := [place for place in known.get(parts[0], ()) if place.zone in zones]:
        return towns
    # A code alone could be another country's: "WA" is in Australia too.
    is_a_name = "," in text and (len(parts[-1]) > 2 or parts[-1] in ("uk", "us", "nz"))
    return [replace(place, is_usual=False) for place in named if is_a_name]


def suggest_zones(text: str) -> list[Place]:
    """The text's meanings, and then the places with a word that begins so, the most populous first."""
    start = f" {key_of(text)}"
    begun = [
        (not f" {name}".startswith(start), -place.people, place)
        for name, places in places_by_name(languages()).items()
        if start in f" {name}"
        for place in places
    ]
    by_zone: dict[str, Place] = {}
    for place in [*meanings(text), *(each[2] for each in sorted(begun, key=lambda each: each[:2]))]:
        by_zone.setdefault(place.zone, place)
    return list(by_zone.values())[:_MOST_SUGGESTED]


def described(place: Place, now: float) -> str:
    """Such as "India (Asia/Kolkata) · Fri 18:10"."""
    from babel.dates import format_skeleton

    there = datetime.fromtimestamp(now, zone_called(place.zone))
    name = place.zone if place.label == place.zone else f"{place.label} ({place.zone})"
    return f"{name} · {format_skeleton('E', there.date(), locale=current_locale())} {there:%H:%M}"


def _some(places: list[Place], now: float) -> str:
    return listed((described(place, now) for place in places[:_MOST_NAMED]), "or")


def _unlike(places: Iterable[Place]) -> list[Place]:
    by_clock: dict[object, Place] = {}
    for place in sorted(places, key=lambda place: (not place.is_usual, -place.people)):
        by_clock.setdefault(place.offsets, place)
    return list(by_clock.values())
