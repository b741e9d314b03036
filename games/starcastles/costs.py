"""Roughly how many moves a player's pieces still need, each by itself and all together.

Distance alone leaves a player who looks one move ahead stuck, with the tip of the goal walled off by its
own pieces. So the goal is costed as a solved puzzle, and the way there rewards building castles, which
cross a crowded board three pieces at a time. The weights are in moves, and were fitted by self-play.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from games.starcastles.board import GOALS, HOMES, POINTS, RAYS, STEPS, STEPS_TO_GOAL, Point
from games.starcastles.rebuilding import CASTLE_BITS, CASTLES_OUTSIDE, moves_to_finish
from games.starcastles.state import BASE, BATTLEMENT, CASTLE, LAYERS, SPIRE, Stack

_JOURNEY = {CASTLE: (-0.7, 1, 0.1), SPIRE: (0.1, 1, 0.05), BATTLEMENT: (1, 0.5, 0.02), BASE: (0, 0.5, 0.02)}
"""The cost of getting to the goal's door: fixed, per step, and per squared step, which hurries stragglers."""

_AT_HOME, _ON_HOME_TIP = 1.4, 0.6
NO_CLEAR_LINE, _NO_LINE_AT_ALL = 0.4, 0.9
_SITTING, _SITTING_IN_GOAL = 0.25, 1.25
PINNED = -1.1  # A pinned piece has no lag, so a pin is worth less than it looks.
PINNED_IN_DEPTH = 0.3
"""The same for a deep search, which would otherwise find ways to get its own pieces pinned."""
_AWAITING_SPIRE, _PER_DETOUR, _PER_STEP_APART = -3.9, 0.6, 0.27

Formation = int
"""All that matters to how a player's pieces work together, as bits, so that the pieces' shares add up.

From the lowest: the four numbers of an `Arrangement`, three bits each; the points of spires on the way;
and the points where a base and battlement wait for one.
"""

_SLOT = len(LAYERS)
_SPIRES = 4 * _SLOT
_PAIRS = _SPIRES + len(POINTS)
IN_GOAL_MOUTH: Formation = CASTLE_BITS << _SLOT | CASTLE_BITS << 2 * _SLOT


class Unit(NamedTuple):
    """A piece, or a castle that can travel, as far as its own point tells."""

    seat: int
    cost: float
    formation: Formation = 0
    lanes: tuple[int, ...] = ()
    """For each line to the goal, the points on the way, as bits."""


@lru_cache(maxsize=2048)
def units(arms: tuple[int, ...], launch: bool, point: Point, stack: Stack, pinned: float) -> tuple[Unit, ...]:
    seat = stack[2]
    if seat is not None and stack == (seat, seat, seat):
        arm = arms[seat]
        if point in GOALS[arm]:
            return (Unit(seat, 0, CASTLE_BITS << _SLOT * GOALS[arm].index(point)),)
        if not (launch and point in HOMES[arm]):
            return (Unit(seat, _journey(CASTLE, arm, point), 1 << _SLOT * CASTLES_OUTSIDE),)
    owners = ((layer, owner) for layer, owner in enumerate(stack) if owner is not None)
    return tuple(_piece_unit(owner, arms[owner], layer, point, stack, pinned) for layer, owner in owners)


@lru_cache(maxsize=8192)
def formation_cost(arm: int, castles: int, formation: Formation) -> float:
    """The moves that the goal's puzzle needs, less what waiting pairs save by riding with a spire."""
    arrangement = tuple(formation >> shift & CASTLE_BITS for shift in range(0, _SPIRES, _SLOT))
    cost: float = moves_to_finish(castles)[arrangement]
    if pairs := formation >> _PAIRS:
        spires = [point for point in POINTS if formation >> _SPIRES + point & 1]
        cost += sum(_claim_spire(arm, point, spires) for point in POINTS if pairs >> point & 1)
    return cost


def has_rival(owners: Stack, seat: int) -> bool:
    return owners.count(None) + owners.count(seat) < len(owners)


def _claim_spire(arm: int, point: Point, spires: list[Point]) -> float:
    """What a base and battlement on the way save by riding with the handiest spire, which is then taken."""
    if not spires:
        return 0
    to_goal, apart = STEPS_TO_GOAL[arm], STEPS[point]
    trouble, spire = min(
        (_PER_DETOUR * (apart[at] + to_goal[point] - to_goal[at]) + _PER_STEP_APART * apart[at], at)
        for at in spires
    )
    if _AWAITING_SPIRE + trouble >= 0:
        return 0
    spires.remove(spire)
    return _AWAITING_SPIRE + trouble


def _piece_unit(seat: int, arm: int, layer: int, point: Point, stack: Stack, pinned: float) -> Unit:
    kind, sitting = LAYERS[layer], has_rival(stack[:layer], seat)
    if point in GOALS[arm]:
        if sitting:
            return Unit(seat, _SITTING_IN_GOAL, (kind == SPIRE) << _SPIRES + point)
        in_place = 1 << layer << _SLOT * GOALS[arm].index(point)
        return Unit(seat, 0, in_place + ((kind == SPIRE) << _SPIRES + point))
    cost = _journey(kind, arm, point) + _SITTING * sitting + pinned * has_rival(stack[layer + 1 :], seat)
    cost += _AT_HOME * (point in HOMES[arm]) + _ON_HOME_TIP * (point == HOMES[arm][0])
    if kind == SPIRE:
        return Unit(seat, cost, 1 << _SPIRES + point)
    waits = kind == BASE and stack == (seat, seat, None) and point not in HOMES[arm]
    lanes = tuple(_lanes(arm, point))
    return Unit(seat, cost if lanes else cost + _NO_LINE_AT_ALL, waits << _PAIRS + point, lanes)


def _journey(kind: str, arm: int, point: Point) -> float:
    (fixed, per_step, per_square), steps = _JOURNEY[kind], STEPS_TO_GOAL[arm][point]
    return fixed + per_step * steps + per_square * steps**2


def _lanes(arm: int, point: Point) -> Iterator[int]:
    for ray in RAYS[point]:
        if any(ahead in GOALS[arm] for ahead in ray):
            yield sum(1 << ahead for ahead in takewhile(lambda ahead: ahead not in GOALS[arm], ray))
