"""The empty board: an enamelled star with a gold rim, each goal in the colour of the seat that wants it."""

from itertools import combinations

from PIL import Image as Images
from PIL.Image import Image

from games.starcastles.board import ARMS, COORDINATES, GOALS, NEIGHBOURS, POINTS, RAYS
from render.kit.colours import TWILIGHT, Colour, darker, ink_on, mix
from render.kit.geometry import Point
from render.kit.layout import WIDTH, backdrop
from render.kit.seats import SEATS, emblem
from render.kit.sprites import cached, stamp
from render.kit.surface import Surface
from render.kit.text import HEAVY, SMALL, write

PALETTE = TWILIGHT
HEIGHT = 1350
CENTRE = (WIDTH / 2, 740)
ENAMEL = "#2c3175"
GOLD_LINE = mix(ENAMEL, PALETTE.accent, 0.5)
SOCKET = "#191b48"
SOCKET_RADIUS = 35

_ACROSS, _DOWN = 152, 126


def _on_paper(q: float, r: float) -> Point:
    return CENTRE[0] + (q + r / 2) * _ACROSS, CENTRE[1] + r * _DOWN


PLACE = tuple(_on_paper(q, r) for q, r in COORDINATES)
"""By point, where it is in the picture."""


def _arm(arm: int, growth: float) -> list[Point]:
    """The edge of an arm, clockwise from notch to notch, on a star that is `growth` rows wider all round."""
    scale = 1 + growth / 2
    blunting = growth / scale
    corners = [(0.0, -2.0), (2 - blunting, -4 + blunting), (2.0, -4 + blunting), (2.0, -2.0)]
    for _ in range(arm):
        corners = [(-r, q + r) for q, r in corners]
    return [_on_paper(q * scale, r * scale) for q, r in corners]


def _outline(growth: float) -> list[Point]:
    return [corner for arm in range(6) for corner in _arm(arm, growth)]


@cached(megabytes=6)
def _plain_star() -> Image:
    surface = Surface.over(backdrop(PALETTE, HEIGHT, stars=150))
    surface.polygon([(x, y + 12) for x, y in _outline(0.5)], "#05051acc", blur=12)
    surface.polygon(_outline(0.5), darker(PALETTE.accent, 0.25), PALETTE.accent, 4)
    surface.polygon(_outline(0.45), ENAMEL, darker(ENAMEL, 0.5), 3)
    return surface.image


@cached(megabytes=29)
def empty_board(players: int) -> Image:
    surface = Surface.over(_plain_star().copy())
    for seat, arm in enumerate(ARMS[players]):
        surface.polygon(_goal_field(arm), mix(darker(ENAMEL, 0.45), SEATS[seat].colour, 0.4))
    for corners in _upright_triangles():
        surface.polygon([PLACE[point] for point in corners], "#ffffff0d")
    for point in POINTS:
        for ray in RAYS[point]:
            if ray[-1] > point and not _continues(point, ray):
                surface.line([PLACE[point], PLACE[ray[-1]]], GOLD_LINE, 3)
    for seat, arm in enumerate(ARMS[players]):
        _signpost(surface.image, _goal_sign(seat), _GOAL_SIGNS[(arm + 3) % 6])
        _signpost(surface.image, _home_sign(seat), _HOME_SIGNS[arm])
    return surface.image


def _goal_field(arm: int) -> list[Point]:
    """The goal's part of the arm opposite, which ends half a row past its points."""
    notch, left, right, other_notch = _arm((arm + 3) % 6, 0.44)
    return [_between(notch, left, 0.17), left, right, _between(other_notch, right, 0.17)]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _upright_triangles() -> list[tuple[int, int, int]]:
    return [
        (apex, left, right)
        for apex in POINTS
        for left, right in combinations([point for point in NEIGHBOURS[apex] if point > apex], 2)
        if PLACE[left][1] == PLACE[right][1]
    ]


def _continues(point: int, ray: tuple[int, ...]) -> bool:
    """Whether the ray is only part of a longer one."""
    return any((point, *ray) in RAYS[behind] for behind in NEIGHBOURS[point])


_GOAL_SIGNS = (
    (118, -478, -60),
    (380, -330, 0),
    (380, 330, 0),
    (-118, 478, -60),
    (-380, 330, 0),
    (-380, -330, 0),
)
_HOME_SIGNS = (
    (-118, -478, 60),
    (462, -84, 60),
    (462, 84, -60),
    (118, 478, 60),
    (-462, 84, 60),
    (-462, -84, -60),
)
"""By arm: how far right of and below the centre a sign is, and its slope."""


def _signpost(image: Image, sign: Image, where: tuple[int, int, int]) -> None:
    x, y, slope = where
    stamp(image, sign.rotate(slope, Images.Resampling.BICUBIC, expand=True), (CENTRE[0] + x, CENTRE[1] + y))


def _goal_sign(seat: int) -> Image:
    surface = Surface(126, 46)
    surface.rectangle((2, 2, 124, 44), SEATS[seat].colour, PALETTE.backdrop, radius=21)
    emblem(surface, seat, (27, 23), 12)
    write(surface.image, (46, 21), "goal", SMALL, SEATS[seat].ink, weight=HEAVY, anchor="lm")
    return surface.image


def _home_sign(seat: int) -> Image:
    surface = Surface(126, 46)
    emblem(surface, seat, (18, 23), 12, SEATS[seat].tint)
    write(surface.image, (38, 21), "home", SMALL, PALETTE.muted, anchor="lm")
    return surface.image


def goal_seats(players: int) -> dict[int, int]:
    """By point, the seat whose goal it is in."""
    return {point: seat for seat, arm in enumerate(ARMS[players]) for point in GOALS[arm]}


@cached(megabytes=4)
def socket(name: str, rim: Colour, fill: Colour = SOCKET) -> Image:
    """An empty point, which bears its name."""
    surface = Surface(2 * SOCKET_RADIUS, 2 * SOCKET_RADIUS)
    surface.circle(surface.centre, SOCKET_RADIUS, fill, rim, 3)
    write(surface.image, surface.centre, name, SMALL + 2, ink_on(fill) if fill != SOCKET else PALETTE.ink)
    return surface.image


@cached(megabytes=2)
def plaque(name: str, fill: Colour = SOCKET) -> Image:
    """The name of a point that something stands on."""
    surface = Surface(60, 36)
    surface.rectangle((0, 0, 60, 36), fill, radius=14)
    write(surface.image, (30, 17), name, SMALL, ink_on(fill) if fill != SOCKET else PALETTE.ink)
    return surface.image
