"""The empty board: an enamelled star with a gold rim, each goal in the colour of the seat that wants it."""

from itertools import combinations

from PIL.Image import Image, Resampling

from games.starcastles.board import ARMS, COORDINATES, GOALS, NEIGHBOURS, POINTS, RAYS
from games.starcastles.words import pgettext
from render.kit.cache import cached, layer
from render.kit.colours import TWILIGHT, Colour, darker, ink_on
from render.kit.geometry import Box, Point, polar, towards
from render.kit.layout import TALLEST, WIDTH, backdrop
from render.kit.seats import SEATS, emblem
from render.kit.sprites import stamp
from render.kit.surface import Surface
from render.kit.text import HEAVY, MEDIUM, SMALL, write

PALETTE = TWILIGHT
CENTRE = (WIDTH / 2, 622)
"""So high that the top arm rises between the two ends of the header."""
ENAMEL = "#2a3078"
GOLD_LINE = "#b89d6e"
SOCKET_FILL = "#171944"
SOCKET_RADIUS = 35

_ACROSS, _DOWN = 148, 118
_RIM_DROP = 10
"""The rim sits a little low, to take in the names under the bottom row."""

# By arm: how far right of and below the centre a sign is, and its slope in degrees.
# Each is out of reach of the tallest stack.
_GOAL_SIGNS = (
    (124, -454, -58),
    (474, -86, 58),
    (476, 104, -58),
    (-118, 486, -58),
    (-476, 104, 58),
    (-474, -86, -58),
)
_HOME_SIGNS = (
    (-124, -456, 58),
    (372, -376, 0),
    (372, 339, 0),
    (118, 486, 58),
    (-372, 339, 0),
    (-372, -376, 0),
)


def _on_paper(q: float, r: float) -> Point:
    return CENTRE[0] + (q + r / 2) * _ACROSS, CENTRE[1] + r * _DOWN


PIXEL = tuple(_on_paper(q, r) for q, r in COORDINATES)
"""By point, where it is in the picture."""


@layer
def empty_board(players: int) -> Image:
    surface = Surface.over(backdrop(PALETTE, TALLEST, stars=190))
    goals = {(arm + 3) % 6: seat for seat, arm in enumerate(ARMS[players])}
    rim = [corner for arm in range(6) for corner in _arm_rim(arm)]
    surface.polygon([(x, y + 14) for x, y in rim], "#07071c", "#07071c", 10)
    surface.polygon(rim, ENAMEL)
    for arm, seat in goals.items():
        surface.polygon(_goal_rim(arm), SEATS[seat].deep)
    _draw_lattice(surface)
    surface.polygon(rim, outline=darker(ENAMEL, 0.6), width=15)
    surface.polygon(rim, outline=PALETTE.accent, width=7)
    # Translators: a sign with room for about five letters.
    goal, home = pgettext("sign on the board", "goal"), pgettext("sign on the board", "home")
    for arm, seat in goals.items():
        surface.line(_goal_rim(arm), SEATS[seat].colour, 10)
        _draw_sign(surface, seat, goal, _GOAL_SIGNS[arm], SEATS[seat].colour, SEATS[seat].ink)
        _draw_sign(surface, seat, home, _HOME_SIGNS[(arm + 3) % 6], None, SEATS[seat].tint)
    return surface.image


def _arm_rim(arm: int) -> list[Point]:
    """The rim of an arm, half a row outside its points, clockwise from notch to notch. Its tip is blunt."""
    corners = [(0.0, -2.5), (2.0, -4.5), (2.5, -4.5), (2.5, -2.5)]
    for _ in range(arm):
        corners = [(-r, q + r) for q, r in corners]
    return [_on_paper(q - _RIM_DROP / _DOWN / 2, r + _RIM_DROP / _DOWN) for q, r in corners]


def _goal_rim(arm: int) -> list[Point]:
    notch, left, right, other_notch = _arm_rim(arm)
    return [towards(notch, left, 18), left, right, towards(other_notch, right, 18)]


def _draw_lattice(surface: Surface) -> None:
    """Facets like a cut stone's, then every line that a piece can travel."""
    for apex in POINTS:
        for left, right in combinations([point for point in NEIGHBOURS[apex] if point > apex], 2):
            if PIXEL[left][1] == PIXEL[right][1]:
                surface.polygon([PIXEL[apex], PIXEL[left], PIXEL[right]], "#ffffff10")
    for point in POINTS:
        for ray in RAYS[point]:
            from_the_edge = not any((point, *ray) in RAYS[behind] for behind in NEIGHBOURS[point])
            if from_the_edge and ray[-1] > point:
                surface.line([PIXEL[point], PIXEL[ray[-1]]], GOLD_LINE, 3)


def _draw_sign(
    surface: Surface, seat: int, word: str, where: tuple[int, int, int], fill: Colour | None, ink: Colour
) -> None:
    """The word slopes with the rim, but the seat's shape stays upright: a tilted square is another shape."""
    centre, slope = (CENTRE[0] + where[0], CENTRE[1] + where[1]), where[2]
    sign = Surface(150, 48)
    if fill:
        sign.rectangle((4, 2, 144, 46), fill, radius=22)
    write(
        sign.image,
        (92 if fill else 89, 22),
        word,
        SMALL,
        ink,
        weight=HEAVY if fill else MEDIUM,
        max_width=112,
    )
    stamp(surface.image, sign.image.rotate(slope, Resampling.BICUBIC, expand=True), centre)
    emblem(surface, seat, polar(centre, 46 if fill else 50, 270 - slope), 13, ink)


def goal_seats(players: int) -> dict[int, int]:
    """By point, the seat whose goal it is in."""
    return {point: seat for seat, arm in enumerate(ARMS[players]) for point in GOALS[arm]}


@cached
def socket(name: str, rim: Colour, fill: Colour = SOCKET_FILL) -> Image:
    """An empty point, which bears its name."""
    surface = Surface(2 * SOCKET_RADIUS, 2 * SOCKET_RADIUS)
    surface.circle(surface.centre, SOCKET_RADIUS, fill, rim, 3)
    write(surface.image, surface.centre, name, SMALL + 2, ink_on(fill))
    return surface.image


@cached
def bare_point(players: int, point: int) -> Image:
    """The board where a socket lies, to cover it with."""
    side = 2 * SOCKET_RADIUS
    return empty_board(players).crop(Box.around(PIXEL[point], side, side))


@cached
def plaque(name: str, fill: Colour) -> Image:
    """The name of a point that something stands on."""
    surface = Surface(58, 36)
    surface.rectangle((0, 0, 58, 36), fill, radius=13)
    write(surface.image, (29, 17), name, SMALL, ink_on(fill))
    return surface.image
