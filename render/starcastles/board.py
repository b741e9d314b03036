"""The pieces and marks on the star."""

from PIL.Image import Image

from games.starcastles.board import GOALS, NAME, POINTS, Point
from games.starcastles.state import EMPTY, LAYERS, REBUILT, LastMove, State
from render.kit.colours import Colour
from render.kit.geometry import towards
from render.kit.marks import dashed_ring, ring, trail
from render.kit.seats import SEATS
from render.kit.sprites import stamp
from render.starcastles.pieces import GROUND, draw_stack, gem
from render.starcastles.staging import Staging, kinds
from render.starcastles.star import (
    GOLD_LINE,
    PALETTE,
    PLACE,
    SOCKET,
    SOCKET_RADIUS,
    goal_seats,
    plaque,
    socket,
)


def draw_position(image: Image, state: State, staging: Staging) -> None:
    """From the back forwards: arrows, empty points, pieces, and the names that nothing may hide."""
    occupied = [point for point in POINTS if staging.stacks[point] != EMPTY]
    if staging.gem:
        occupied = sorted([*occupied, staging.gem.point])
    for move in staging.last_moves:
        _draw_move(image, move, SEATS[move.seat].tint, 13 if move is staging.last_moves[-1] else 9)
    if staging.preview:
        _draw_move(image, staging.preview, PALETTE.choice, 13)
    goals = goal_seats(state.players)
    for point in POINTS:
        if point not in occupied:
            _draw_socket(image, point, point in staging.marked, goals.get(point))
    for point in occupied:
        _draw_occupant(image, state, staging, point)
    for point in occupied:
        x, y = PLACE[point]
        stamp(
            image,
            plaque(NAME[point], PALETTE.choice if point in staging.marked else SOCKET),
            (x, y + GROUND + 21),
        )


def _draw_move(image: Image, move: LastMove, colour: Colour, width: int) -> None:
    source, target = PLACE[move.source], PLACE[move.target]
    stamp(image, dashed_ring(SOCKET_RADIUS + 7, colour), source)
    trail(image, towards(source, target, SOCKET_RADIUS), target, colour, width=width, gap=58)


def _draw_socket(image: Image, point: Point, marked: bool, goal_of: int | None) -> None:
    if marked:
        stamp(image, ring(SOCKET_RADIUS + 4, PALETTE.choice), PLACE[point])
        stamp(image, socket(NAME[point], PALETTE.choice, PALETTE.choice), PLACE[point])
    else:
        stamp(image, socket(NAME[point], GOLD_LINE if goal_of is None else SEATS[goal_of].tint), PLACE[point])


def _draw_occupant(image: Image, state: State, staging: Staging, point: Point) -> None:
    x, y = PLACE[point]
    lifted = [kind for kind in LAYERS if (kind, point) in staging.lifted]
    if point in staging.marked and not lifted:
        stamp(image, ring(64, PALETTE.choice), (x, y))
    if staging.gem and staging.gem.point == point:
        stamp(image, gem(staging.gem.seat, 92), (x, y - 8))
    elif lifted:
        draw_stack(image, staging.stacks[point], (x, y), lifted, PALETTE.choice)
    elif state.ending == REBUILT and point in GOALS[state.arms[state.mover]]:
        draw_stack(image, staging.stacks[point], (x, y), LAYERS, PALETTE.accent)
    else:
        draw_stack(image, staging.stacks[point], (x, y), _just_moved(staging, point))


def _just_moved(staging: Staging, point: Point) -> tuple[str, ...]:
    if staging.last_moves and not staging.lifted and staging.last_moves[-1].target == point:
        return kinds(staging.last_moves[-1].piece)
    return ()
