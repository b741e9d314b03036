"""Ships on the track. Nothing here draws from Chance, so previews use it as real moves do."""

from typing import TypeVar

from msgspec.structs import replace

from games.tristar.events import Cause, Flight, Freeze, Placed
from games.tristar.matching import contacts, match
from games.tristar.pieces import LANES, Tile
from games.tristar.state import Race, Team, Trace

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _with_ship(teams: tuple[Team, ...], seat: int, lane: int, value: int) -> tuple[Team, ...]:
    return with_item(teams, seat, with_item(teams[seat], lane, value))


def fly(race: Race, cause: Cause, lane: int, spaces: int) -> tuple[Race, Flight]:
    """Move a ship of the seat to act. It hops off occupied spaces and collects any starbursts."""
    seat = race.waiting[0]
    start, frozen = race.ships[seat][lane], race.frozen[seat][lane] > 0
    if frozen or not spaces:
        return race, Flight(cause, lane, spaces, start, start, frozen)
    end, occupied = start + spaces, [team[lane] for team in race.ships]
    while end in occupied:
        end += 1
    starbursts = race.starbursts
    if starbursts[lane] and starbursts[lane][0] <= end:
        starbursts = with_item(starbursts, lane, tuple(space for space in starbursts[lane] if space > end))
    race = replace(race, ships=_with_ship(race.ships, seat, lane, end), starbursts=starbursts)
    return race, Flight(cause, lane, spaces, start, end)


def warp(race: Race, lane: int) -> tuple[Race, Flight]:
    start = race.ships[race.waiting[0]][lane]
    ahead = [team[lane] for team in race.ships if team[lane] > start]
    return fly(race, "warp", lane, min(ahead) + 1 - start if ahead else 0)


def freeze(race: Race, lane: int) -> tuple[Race, Freeze]:
    """Freeze the foremost ship that has left the start and is not frozen yet."""
    targets = [seat for seat in race.order if race.ships[seat][lane] and not race.frozen[seat][lane]]
    if not targets:
        return race, Freeze(lane, None)
    victim = max(targets, key=lambda seat: race.ships[seat][lane])
    # A ship thaws after its owner's next turn, and the turn under way is not the next.
    turns = 2 if victim == race.waiting[0] else 1
    return replace(race, frozen=_with_ship(race.frozen, victim, lane, turns)), Freeze(lane, victim)


def lay(race: Race, cell: int, tile: Tile) -> tuple[Race, Placed]:
    """Place a tile and resolve it: Freezes, Warps, Team Boosts, then pips. Starbursts stay face down."""
    earned = match(tile, contacts(race, cell), cell in race.course.team_boost_cells)
    race = replace(
        race,
        map=with_item(race.map, cell, tile),
        stage="draft",
        traces=traced(race, cell),
        last_placed=race.round,
    )
    freezes, flights = [], []
    for lane in earned.freezes:
        race, frozen = freeze(race, lane)
        freezes.append(frozen)
    for lane in earned.warps:
        race, flight = warp(race, lane)
        flights.append(flight)
    for _ in range(earned.team_boosts):
        for lane in LANES:
            race, flight = fly(race, "team", lane, 1)
            flights.append(flight)
    for lane, pips in enumerate(earned.pips):
        if pips:
            race, flight = fly(race, "pips", lane, pips)
            flights.append(flight)
    return race, Placed(race.waiting[0], cell, tile, tuple(freezes), tuple(flights))


def traced(race: Race, cell: int | None) -> tuple[Trace, ...]:
    """The traces, with one for the turn that is beginning."""
    seat = race.waiting[0]
    return (*[trace for trace in race.traces if trace.seat != seat], Trace(seat, cell, race.ships[seat]))


def unrevealed(race: Race) -> int:
    """How many starbursts have been collected and not yet turned over."""
    return len(race.face_down) - sum(map(len, race.starbursts))


def free_lanes(race: Race) -> list[int]:
    """The lanes in which the seat to act is not frozen."""
    return [lane for lane in LANES if not race.frozen[race.waiting[0]][lane]]
