"""Rating moves from their two points alone, which is many times quicker than trying them."""

from functools import lru_cache

from games.starcastles.board import Point
from games.starcastles.costs import NO_CLEAR_LINE, PINNED_IN_DEPTH, Formation, formation_cost, units
from games.starcastles.moves import destinations, free_pieces, landed, lifted
from games.starcastles.state import EMPTY, Stack, State

Rated = tuple[float, str, Point, Point]
"""The moves that it saves, then the piece, its source and its target."""


def rated_moves(state: State) -> list[Rated]:
    """The mover's piece moves, best first. Lines that a move opens or closes for other pieces are ignored."""
    arms, launch, seat, stacks = state.arms, state.launch, state.mover, state.stacks
    arm, castles = arms[seat], state.castles
    occupied = formation = 0
    for point, stack in enumerate(stacks):
        if stack != EMPTY:
            occupied |= 1 << point
            formation += _share(arms, launch, seat, point, stack)[1]
    together, rated = formation_cost(arm, castles, formation), []
    for piece, source in free_pieces(state):
        stack, others = stacks[source], occupied & ~(1 << source)
        cost, share, lanes = _share(arms, launch, seat, source, stack)
        cost_left, share_left, lanes_left = _share(arms, launch, seat, source, lifted(stack, piece))
        before = together + cost - cost_left + _shut(lanes, others) - _shut(lanes_left, others)
        rest = formation - share + share_left
        for target in destinations(state, piece, source):
            cost, share, lanes = _arrival(arms, launch, seat, target, stacks[target], stack, piece)
            after = cost + formation_cost(arm, castles, rest + share) + _shut(lanes, others)
            rated.append((before - after, piece, source, target))
    return sorted(rated, reverse=True)


def _shut(lanes: tuple[int, ...], occupied: int) -> float:
    return NO_CLEAR_LINE if lanes and all(map(occupied.__and__, lanes)) else 0


@lru_cache(maxsize=2048)
def _share(
    arms: tuple[int, ...], launch: bool, seat: int, point: Point, stack: Stack
) -> tuple[float, Formation, tuple[int, ...]]:
    """What a stack costs the seat more than it costs a rival, its part in the formation, and its lanes."""
    there = units(arms, launch, point, stack, PINNED_IN_DEPTH)
    own = [unit for unit in there if unit.seat == seat]
    rivals = sum(unit.cost for unit in there if unit.seat != seat) / (len(arms) - 1)
    cost = sum(unit.cost for unit in own) - rivals
    return cost, sum(unit.formation for unit in own), own[-1].lanes if own else ()


@lru_cache(maxsize=4096)
def _arrival(
    arms: tuple[int, ...], launch: bool, seat: int, point: Point, stack: Stack, origin: Stack, piece: str
) -> tuple[float, Formation, tuple[int, ...]]:
    """How the seat's share of a point changes when the piece arrives there from the stack `origin`."""
    cost, formation, _ = _share(arms, launch, seat, point, stack)
    new_cost, new_formation, lanes = _share(arms, launch, seat, point, landed(stack, origin, piece))
    return new_cost - cost, new_formation - formation, lanes
