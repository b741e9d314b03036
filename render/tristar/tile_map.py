"""The triangular map, whole or around one cell."""

import math
from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct
from PIL.Image import Image

from games.tristar.geometry import CELL_CONTACTS, CELLS, RIM, RIM_CONTACTS, SIDE, VERTICES, Vertex, points_up
from games.tristar.matching import across, matches, open_cells
from games.tristar.pieces import corners
from games.tristar.state import Race
from render.kit.colours import darker, mix
from render.kit.geometry import Box, Point, polar
from render.kit.layout import HEADER, WIDTH
from render.kit.seats import SEATS, badge
from render.kit.sprites import stamp
from render.kit.surface import Surface
from render.kit.text import BOLD, HEAVY, MEDIUM, SMALL, TITLE, write
from render.tristar.icons import PALETTE, SEAM, power_icon
from render.tristar.tiles import (
    FACE,
    HALF_SIDES,
    blank,
    halo,
    stamp_clasp,
    stamp_corners,
    stamp_strip,
    triangle,
)

_ROW = math.sqrt(3) / 2
_FRAME = 43
_CLOSE_UP_SIDE = 280
_EMPTY = mix(PALETTE.backdrop, PALETTE.panel, 0.7)
_OPEN = mix(PALETTE.panel, PALETTE.line, 0.65)


class Grid(Struct, frozen=True):
    """Where the map lies in a picture, and how large."""

    side: int
    apex: Point

    def point(self, vertex: Vertex) -> Point:
        row, place = vertex
        return self.apex[0] + (place - row / 2) * self.side, self.apex[1] + row * _ROW * self.side

    def centre(self, cell: int) -> Point:
        xs, ys = zip(*map(self.point, VERTICES[cell]), strict=True)
        return sum(xs) / 3, sum(ys) / 3


_WHOLE = Grid(134, (WIDTH / 2, HEADER + 4))
CELL_CENTRES = {cell: _WHOLE.centre(cell) for cell in CELLS}


def left_of_map(y: float) -> float:
    """Where the map's frame begins at that height."""
    return _WHOLE.apex[0] - (y - _WHOLE.apex[1]) / math.sqrt(3) - _FRAME / _ROW


def draw_frame(surface: Surface) -> None:
    """What lies under every game: the frame and the empty cells."""
    tips = [_WHOLE.point(vertex) for vertex in ((0, 0), (SIDE, SIDE), (SIDE, 0))]
    outline = [polar(tip, _FRAME, 120 * index + turn) for index, tip in enumerate(tips) for turn in (-60, 60)]
    surface.polygon(outline, outline=mix(PALETTE.glow, PALETTE.line, 0.4), width=10)
    surface.polygon(outline, SEAM, darker(PALETTE.accent, 0.25), 3)
    for cell in CELLS:
        surface.polygon(triangle(CELL_CENTRES[cell], _WHOLE.side * FACE, points_up(cell)), _EMPTY)


def draw_map(image: Image, race: Race, choices: Collection[int], *, light_open: bool) -> None:
    """The rim, the tiles and the empty cells' numbers. Corners that touch none of the choices are dimmed."""
    _draw_rim(image, race, _WHOLE)
    frontier = open_cells(race) if light_open else ()
    for cell, centre in CELL_CENTRES.items():
        if race.map[cell]:
            dim = _out_of_reach(cell, choices) if choices else ()
            stamp_corners(image, race.map[cell], _WHOLE.side, centre, up=points_up(cell), dim=dim)
        elif cell in choices:
            draw_offered(image, race, cell, centre, _WHOLE.side)
        elif cell in frontier:
            stamp(image, blank(int(_WHOLE.side * FACE), points_up(cell), _OPEN), centre)
            _label(image, race, cell, centre, SMALL, PALETTE.ink, BOLD)
        else:
            _label(image, race, cell, centre, SMALL, mix(PALETTE.muted, _EMPTY, 0.2), MEDIUM)


def _out_of_reach(cell: int, choices: Collection[int]) -> list[int]:
    return [
        corner
        for corner, touching in enumerate(CELL_CONTACTS[cell])
        if not any(other in choices for other, _corner in touching)
    ]


def _draw_rim(image: Image, race: Race, grid: Grid, around: int | None = None) -> None:
    """Around a cell, the sections that do not touch it are dimmed."""
    for index, (code, at) in enumerate(zip(race.course.rim, _rim_places(grid), strict=True)):
        if _shows(image, at, grid.side / 2):
            dim = around is not None and not any(index in touching for touching in RIM_CONTACTS[around])
            stamp_strip(image, code, grid.side, at, 60 + 120 * (3 * index // len(RIM)), dim=dim)


@lru_cache(maxsize=len(CELLS) + 1)
def _rim_places(grid: Grid) -> list[Point]:
    ends = ((grid.point(near), grid.point(far)) for near, far in RIM)
    return [(x + (far_x - x) / 4, y + (far_y - y) / 4) for (x, y), (far_x, far_y) in ends]


def _shows(image: Image, at: Point, reach: float) -> bool:
    return -reach < at[0] < image.width + reach and -reach < at[1] < image.height + reach


def draw_offered(image: Image, race: Race, cell: int, centre: Point, side: int) -> None:
    fill = mix(_EMPTY, PALETTE.choice, 0.2)
    stamp(image, blank(side - 14, points_up(cell), fill, PALETTE.choice), centre)
    _label(image, race, cell, centre, TITLE if side >= 156 else SMALL, PALETTE.choice, HEAVY)


def _label(image: Image, race: Race, cell: int, centre: Point, size: int, ink: str, weight: int) -> None:
    x, y = centre
    if cell in race.course.team_boost_cells:
        towards_point = -size if points_up(cell) else size
        stamp(image, power_icon("team", None, 32), (x, y + 0.7 * towards_point))
        y -= 0.3 * towards_point
    write(image, (x, y), str(cell), size, ink, weight=weight)


def mark_latest(image: Image, race: Race) -> None:
    """Each seat's latest tile bears its badge, and the very latest is outlined in its colour."""
    for trace in race.traces:
        if trace.cell:
            centre, tint = CELL_CENTRES[trace.cell], SEATS[trace.seat].tint
            if trace == race.traces[-1]:
                stamp(image, halo(_WHOLE.side, points_up(trace.cell), tint, 7), centre)
            stamp(image, badge(trace.seat, 26), centre)


def draw_close_up(image: Image, box: Box, race: Race, cell: int) -> None:
    """A tile that has just been laid, among its neighbours, with a clasp on each of its matches."""
    window, side, up = Surface(box.width, box.height, SEAM), _CLOSE_UP_SIDE, points_up(cell)
    (x, y), centre = Grid(side, (0, 0)).centre(cell), window.centre
    grid, close_up = Grid(side, (centre[0] - x, centre[1] - y)), window.image
    _draw_rim(close_up, race, grid, cell)
    for other in CELLS:
        if not _shows(close_up, at := grid.centre(other), side / 2):
            continue
        if race.map[other]:
            dim = _out_of_reach(other, [cell]) if other != cell else ()
            stamp_corners(close_up, race.map[other], side, at, up=points_up(other), dim=dim)
        else:
            stamp(close_up, blank(int(side * FACE), points_up(other), _EMPTY), at)
            if _shows(close_up, at, -TITLE):
                _label(close_up, race, other, at, TITLE, mix(PALETTE.muted, _EMPTY, 0.2), MEDIUM)
    stamp(close_up, halo(side - 6, up, PALETTE.ink, 4), centre)
    for corner, towards in HALF_SIDES:
        code = across(race, cell, corner, towards)
        if code and matches(corners(race.map[cell])[corner], code):
            stamp_clasp(close_up, centre, side, up, corner, towards)
    stamp(image, close_up, box[:2], "lt")
