"""The pieces and marks on the star."""

from collections.abc import Container, Iterable

from PIL.Image import Image

from games.starcastles.board import GOALS, NAME, POINTS, RAYS, Point
from games.starcastles.state import EMPTY, LAYERS, REBUILT, LastMove, State
from render.kit.arrows import trail
from render.kit.colours import WHITE, Colour
from render.kit.geometry import towards
from render.kit.marks import dashed_ring, ring
from render.kit.seats import SEATS
from render.kit.sprites import stamp
from render.starcastles.pieces import GROUND, draw_stack, gem_sprite, spotlight
from render.starcastles.staging import Staging, travelling_layers
from render.starcastles.star import (
    GOLD_LINE,
    PALETTE,
    PIXEL,
    SOCKET_FILL,
    SOCKET_RADIUS,
    bare_point,
    goal_seats,
    plaque,
    socket,
)

_ARROW_GAP = 56


def draw_position(image: Image, state: State, staging: Staging) -> None:
    """From the back forwards: arrows, empty points, pieces, and the tips and names that nothing may hide.

    The image has a socket at every point already.
    """
    gem_point = staging.gem.point if staging.gem else None
    occupied = [point for point in POINTS if staging.stacks[point] != EMPTY or point == gem_point]
    arrows = _arrows(staging)
    for point in occupied:
        stamp(image, bare_point(state.players, point), PIXEL[point])
    crossed = _draw_reach(image, staging)
    for move, colour, width in arrows:
        source = PIXEL[move.source]
        if move.source not in occupied:
            stamp(image, dashed_ring(SOCKET_RADIUS + 7, colour), source)
        trail(image, source, PIXEL[move.target], colour, width=width, gap=_ARROW_GAP)
        crossed |= _passed(move)
    draw_sockets(image, state.players, (crossed | staging.marked).difference(occupied), staging.marked)
    for point in occupied:
        _draw_occupant(image, state, staging, point)
    for move, colour, width in arrows:
        target = PIXEL[move.target]
        neck = towards(target, PIXEL[move.source], _ARROW_GAP + 2.4 * width)
        trail(image, neck, target, colour, width=width, gap=_ARROW_GAP)
    for point in occupied:
        x, y = PIXEL[point]
        fill = PALETTE.choice if point in staging.marked else SOCKET_FILL
        stamp(image, plaque(NAME[point], fill), (x, y + GROUND + 21))


def _arrows(staging: Staging) -> list[tuple[LastMove, Colour, int]]:
    """Each move to show, with its colour and width. The newest is boldest."""
    if staging.preview:
        return [(staging.preview, PALETTE.choice, 14)]
    moves = staging.last_moves
    return [(move, SEATS[move.seat].tint, 13 if move is moves[-1] else 10) for move in moves]


def _passed(move: LastMove) -> set[Point]:
    rays = (ray for ray in RAYS[move.source] if move.target in ray)
    return {move.source, *(point for ray in rays for point in ray[: ray.index(move.target) + 1])}


def _draw_reach(image: Image, staging: Staging) -> set[Point]:
    """Light the lines from the piece in hand to where it may go. Returns the points at which they begin."""
    starts: set[Point] = set()
    if staging.in_hand is None:
        return starts
    for ray in RAYS[staging.in_hand]:
        for start, end in zip((staging.in_hand, *ray), ray, strict=False):
            if end in staging.marked:
                trail(image, PIXEL[start], PIXEL[end], PALETTE.choice, width=8)
                starts.add(start)
    return starts


def draw_sockets(image: Image, players: int, points: Iterable[Point], marked: Container[Point] = ()) -> None:
    goals = goal_seats(players)
    for point in points:
        _draw_socket(image, point, point in marked, goals.get(point))


def _draw_socket(image: Image, point: Point, marked: bool, goal_of: int | None) -> None:
    if marked:
        stamp(image, ring(SOCKET_RADIUS + 4, PALETTE.choice), PIXEL[point])
        stamp(image, socket(NAME[point], PALETTE.choice, PALETTE.choice), PIXEL[point])
    else:
        stamp(image, socket(NAME[point], GOLD_LINE if goal_of is None else SEATS[goal_of].tint), PIXEL[point])


def _draw_occupant(image: Image, state: State, staging: Staging, point: Point) -> None:
    x, y = PIXEL[point]
    if point in staging.marked:
        stamp(image, spotlight(PALETTE.choice), (x, y + GROUND - 2))
    if staging.gem and staging.gem.point == point:
        stamp(image, gem_sprite(staging.gem.seat, 96), (x, y - 12))
    else:
        draw_stack(image, staging.stacks[point], (x, y), *_shining(state, staging, point))


def _shining(state: State, staging: Staging, point: Point) -> tuple[tuple[str, ...], Colour]:
    """Which pieces on the point shine, and in what colour."""
    if staging.lifted:
        lifted = tuple(kind for kind in LAYERS if (kind, point) in staging.lifted)
        return lifted, WHITE if point == staging.in_hand else PALETTE.choice
    in_goal = point in GOALS[state.arms[state.mover]]
    if state.ending == REBUILT and in_goal and set(state.stacks[point]) == {state.mover}:
        return LAYERS, PALETTE.accent
    if staging.last_moves and staging.last_moves[-1].target == point:
        return travelling_layers(staging.last_moves[-1].piece), WHITE
    return (), WHITE
