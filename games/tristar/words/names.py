"""What the ships, tiles and boosts are called."""

from collections.abc import Iterable
from functools import cache

from games.core.language import current_language
from games.core.phrases import listed
from games.core.translation import Noun, Noun_
from games.tristar.geometry import points_up
from games.tristar.pieces import Boost, Power, Tile, corners, section
from games.tristar.words import _, ngettext, noun, pgettext

# Translators: a colour stands alone for the ship in its lane, and also goes with "ship" as an adjective.
_COLOUR_NAMES = (Noun_("orange"), Noun_("blue"), Noun_("pink"))
_POWER_NAMES = {"warp": Noun_("Warp"), "freeze": Noun_("Freeze"), "team": Noun_("Team Boost")}


def colour_name(lane: int) -> Noun:
    return noun(_COLOUR_NAMES[lane])


def colour_names(lanes: Iterable[int]) -> Noun:
    return listed(map(colour_name, lanes))


def power_name(power: Power) -> Noun:
    return noun(_POWER_NAMES[power])


def section_name(code: str) -> str:
    """Such as "orange 2", "wild" or "pink Warp"."""
    return _section_name(code, current_language())


@cache
def _section_name(code: str, language: str) -> str:
    part = section(code)
    if part.lane is None:
        return pgettext("section", "wild Team Boost") if part.power else pgettext("section", "wild")
    colour = colour_name(part.lane)
    if part.power == "warp":
        return pgettext("section", "{colour} Warp", colour=colour)
    if part.power == "freeze":
        return pgettext("section", "{colour} Freeze", colour=colour)
    return pgettext("section", "{colour} {pips}", colour=colour, pips=part.pips)


def tile_name(tile: Tile) -> str:
    return " / ".join(section_name(code) for code in corners(tile))


def tile_names(tiles: Iterable[Tile]) -> str:
    return "; ".join(map(tile_name, tiles))


def by_corner(cell: int, sections: Iterable[str]) -> list[str]:
    """Such as "top orange 1": what is at each corner of a cell, clockwise from its point."""
    point, second, third = sections
    if points_up(cell):
        return [
            pgettext("corner", "top {section}", section=point),
            pgettext("corner", "right {section}", section=second),
            pgettext("corner", "left {section}", section=third),
        ]
    return [
        pgettext("corner", "bottom {section}", section=point),
        pgettext("corner", "left {section}", section=second),
        pgettext("corner", "right {section}", section=third),
    ]


def tile_as_laid(tile: Tile, cell: int) -> str:
    """Such as "top orange 1, right pink 2, left wild"."""
    return ", ".join(by_corner(cell, map(section_name, corners(tile))))


def gain_name(lane: int, spaces: int, hops: int = 0) -> str:
    gain = _("{colour} +{spaces}", colour=colour_name(lane), spaces=spaces)
    # Translators: {gain} is such as "pink +5", and the hops are part of that number.
    return ngettext("{gain} with a hop", "{gain} with {count} hops", hops, gain=gain) if hops else gain


def boost_name(boost: Boost | None) -> str:
    if boost is None:
        return _("no boost")
    if boost.lane is None:
        return _("any ship +{spaces}", spaces=boost.spaces)
    return gain_name(boost.lane, boost.spaces)
