"""The three illustrations of the rules card."""

from collections.abc import Sequence

from PIL.Image import Image

from games.starcastles.state import LAYERS, Stack
from render.kit.card import ILLUSTRATION
from render.kit.colours import mix
from render.kit.geometry import Point, star
from render.kit.marks import trail
from render.kit.seats import SEATS
from render.kit.sprites import scaled
from render.kit.surface import Surface
from render.kit.text import MEDIUM, SMALL, write
from render.starcastles.pieces import draw_stack
from render.starcastles.star import ENAMEL, GOLD_LINE, PALETTE, SOCKET

_RED, _BLUE = 0, 1
_WIDTH, _HEIGHT = ILLUSTRATION


def illustrations() -> tuple[Image, Image, Image]:
    return _goal(), _turn(), _trap()


def _goal() -> Image:
    """Three castles cross the star."""
    surface = Surface(2 * _WIDTH, 2 * _HEIGHT)
    x, y = centre = (400, 330)
    outline = star(centre, 370, 370 / 3**0.5, rays=6, turn=30)
    surface.polygon(outline, ENAMEL, PALETTE.accent, 7)
    surface.polygon(outline[1:4], mix(ENAMEL, SEATS[_RED].colour, 0.4), PALETTE.accent, 7)
    trail(surface.image, (x - 200, y), (x + 90, y), PALETTE.ink, width=26)
    for dx, dy in ((200, -60), (310, 30), (200, 120)):
        draw_stack(surface.image, (_RED,) * 3, (x + dx, y + dy), LAYERS, PALETTE.accent)
    return scaled(surface.image, 0.5)


def _turn() -> Image:
    """How far each piece goes, and what it may land on."""
    surface = Surface(_WIDTH / 0.7, _HEIGHT / 0.7)
    rows: tuple[tuple[Stack, int, Stack], ...] = (
        ((None, None, _RED), 1, (_RED, _RED, None)),
        ((None, _RED, None), 2, (_BLUE, None, None)),
        ((_RED, None, None), 2, (None, None, None)),
    )
    for row, (piece, steps, landing) in enumerate(rows):
        points = [(90 + 195 * step, 95 + 145 * row) for step in range(steps + 1)]
        _lattice(surface, points)
        trail(surface.image, (points[0][0] + 60, points[0][1]), points[-1], PALETTE.choice, width=13, gap=60)
        draw_stack(surface.image, piece, points[0])
        if any(owner is not None for owner in landing):
            draw_stack(surface.image, landing, points[-1])
    return scaled(surface.image, 0.7)


def _trap() -> Image:
    """A rival's spire walks off with two pieces."""
    surface = Surface(*ILLUSTRATION)
    start, end = (95, 165), (320, 165)
    _lattice(surface, [start, end])
    trail(surface.image, (start[0] + 62, start[1]), end, SEATS[_BLUE].tint, width=13, gap=42)
    draw_stack(surface.image, (_RED, _RED, _BLUE), start)
    write(surface.image, (200, 245), "Blue's spire steers", SMALL, PALETTE.muted, weight=MEDIUM)
    write(surface.image, (200, 283), "Red's pieces away", SMALL, PALETTE.muted, weight=MEDIUM)
    return surface.image


def _lattice(surface: Surface, points: Sequence[Point]) -> None:
    surface.line(points, GOLD_LINE, 3)
    for point in points:
        surface.circle(point, 26, SOCKET, GOLD_LINE, 3)
