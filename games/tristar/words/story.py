"""Sentences about what has happened, and about how things stand."""

from collections.abc import Sequence

from games.core.phrases import listed
from games.core.translation import N_
from games.core.types import Names
from games.tristar.events import (
    Boosted,
    Discarded,
    Drafted,
    Drew,
    Ended,
    Finished,
    Flight,
    Freeze,
    Placed,
    RaceEvent,
    Reordered,
    Thawed,
)
from games.tristar.pieces import LANES, Boost
from games.tristar.state import Race, RaceView
from games.tristar.words import _, ngettext
from games.tristar.words.names import colour_name, colour_names, gain_name, tile_names

ENDINGS = {
    "finish": N_("The race is over. The team whose slowest ship got farthest wins."),
    "full": N_("The map has no room for another round. The team whose slowest ship got farthest wins."),
    "stalled": N_("No tile was placed for five rounds. The team whose slowest ship got farthest wins."),
    "forfeit": N_("Only one team is left in the race."),
}


def opening_upper(line: str) -> str:
    """A finished line with a capital first letter. Any item of a list may be the one that opens it."""
    return line[:1].upper() + line[1:]


def flight_item(flight: Flight) -> str:
    """Such as "blue +3 → 12" or "pink +3 with a hop → 8"."""
    colour = colour_name(flight.lane)
    if flight.frozen:
        return _("{colour} is frozen and stays on {space}", colour=colour, space=flight.start)
    if flight.cause == "warp" and flight.hops:
        return _("{colour} jumps and hops to {space}", colour=colour, space=flight.end)
    if flight.cause == "warp" and flight.spaces:
        return _("{colour} jumps to {space}", colour=colour, space=flight.end)
    if flight.cause == "warp":
        return _("no {colour} ship is ahead to pass", colour=colour)
    return f"{gain_name(flight.lane, flight.end - flight.start, flight.hops)} → {flight.end}"


def flights_sentence(flights: Sequence[Flight]) -> str:
    """Such as "Blue +3 → 12, pink +2 → 7."."""
    return opening_upper(", ".join(map(flight_item, flights)) + ".")


def _freeze_item(freeze: Freeze, names: Names) -> str:
    colour = colour_name(freeze.lane)
    if freeze.victim is None:
        return _("no {colour} ship to stop", colour=colour)
    return _("{name}'s {colour} ship misses its next turn", name=names[freeze.victim], colour=colour)


def effects(freezes: Sequence[Freeze], flights: Sequence[Flight], names: Names) -> list[str]:
    """A sentence for each kind of thing that a placed tile does, in the order in which they happen."""
    parts = []
    if freezes:
        parts.append(_("Freeze: {results}.", results=listed(_freeze_item(each, names) for each in freezes)))
    if warps := [flight_item(flight) for flight in flights if flight.cause == "warp"]:
        parts.append(_("Warp: {results}.", results=listed(warps)))
    if team := [flight for flight in flights if flight.cause == "team"]:
        parts.append(_team_boost(team))
    if pips := [flight for flight in flights if flight.cause == "pips"]:
        parts.append(flights_sentence(pips))
    return parts


def _team_boost(flights: Sequence[Flight]) -> str:
    spaces = len(flights) // len(LANES)
    if any(flight.frozen for flight in flights):
        boost = _("Team Boost: each unfrozen ship +{spaces}.", spaces=spaces)
    else:
        boost = _("Team Boost: every ship +{spaces}.", spaces=spaces)
    hopped = sorted({flight.lane for flight in flights if flight.hops})
    if not hopped:
        return boost
    hops = ngettext(
        "The {colours} ship also hops.",
        "The {colours} ships also hop.",
        len(hopped),
        colours=colour_names(hopped),
    )
    return f"{boost} {hops}"


def describe(event: RaceEvent, names: Names) -> str:
    match event:
        case Placed(seat=seat, cell=cell, freezes=freezes, flights=flights):
            placed = _("{name} placed a tile on cell {cell}.", name=names[seat], cell=cell)
            return " ".join([placed, *(effects(freezes, flights, names) or [_("Nothing matched.")])])
        case Discarded(seat):
            return _(
                "{name} had no tile that fits, so discarded the hand and drew two new tiles.",
                name=names[seat],
            )
        case Drew(tiles):
            return _("You drew {tiles}.", tiles=tile_names(tiles))
        case Drafted(seat, None):
            return _("{name} took the face-up tile.", name=names[seat])
        case Drafted(seat, int(slot), flight=None):
            return _("{name} drafted tile {number}.", name=names[seat], number=slot + 1)
        case Drafted(seat, int(slot), flight=Flight() as flight):
            result = flight_item(flight)
            return _(
                "{name} drafted tile {number}: {result}.", name=names[seat], number=slot + 1, result=result
            )
        case Boosted(seat, boost, used):
            return _boosted(names[seat], boost, used)
        case Thawed(seat, lanes):
            return ngettext(
                "{name}'s {colours} ship thawed.",
                "{name}'s {colours} ships thawed.",
                len(lanes),
                name=names[seat],
                colours=colour_names(lanes),
            )
        case Finished(seat):
            return _(
                "{name} got all three ships over the finish line, which makes this the last round!",
                name=names[seat],
            )
        case Reordered(number, order):
            players = ", ".join(names[seat] for seat in order)
            return _("The draft set the order for round {number}: {names}.", number=number, names=players)
        case Ended(ending):
            return _(ENDINGS[ending])
    raise ValueError(f"{event!r} is not an event of this game.")


def _boosted(name: str, boost: Boost, flight: Flight | None) -> str:
    result = flight_item(flight) if flight else _("all three ships are frozen")
    if boost.source == "draft":
        # A draft boost with a colour is told as part of the draft.
        return _("{name} used a wild draft boost: {result}.", name=name, result=result)
    if boost.lane is None:
        return _("{name} found a wild starburst: {result}.", name=name, result=result)
    return _("{name} found a starburst: {result}.", name=name, result=result)


def standing(race: Race, seat: int) -> str:
    if seat not in race.order:
        return _("out of the race")
    rear, middle, front = sorted(race.ships[seat])
    return _("slowest ship on {rear} (others {middle}, {front})", rear=rear, middle=middle, front=front)


def secrets(view: RaceView) -> str:
    return _("Your tiles: {tiles}.", tiles=tile_names(view.hand)) if view.hand else ""
