"""The three illustrations of the rules card."""

from PIL.Image import Image

from games.starcastles.state import BASE, BATTLEMENT, EMPTY, LAYERS, SPIRE, Stack
from games.starcastles.words import _
from games.starcastles.words.terms import piece_name
from render.kit.arrows import trail
from render.kit.card import ILLUSTRATION
from render.kit.geometry import Box, Point, star
from render.kit.seats import SEATS, token
from render.kit.sprites import scaled, stamp
from render.kit.surface import Surface
from render.kit.text import BODY, MEDIUM, SMALL, paragraph, write
from render.starcastles.pieces import draw_stack
from render.starcastles.star import ENAMEL, GOLD_LINE, PALETTE, SOCKET_FILL

_RED, _BLUE = 0, 1
_WIDTH, _HEIGHT = ILLUSTRATION


def illustrations() -> tuple[Image, Image, Image]:
    return _goal(), _turn(), _trap()


def _goal() -> Image:
    """The way across the star, and the pieces coming together again."""
    surface = Surface(_WIDTH, _HEIGHT)
    x, y = 160, _HEIGHT / 2
    outline = star((x, y), 146, 146 / 3**0.5, rays=6)
    surface.polygon(outline, ENAMEL, PALETTE.accent, 5)
    surface.polygon(outline[5:8], SEATS[_RED].deep)
    surface.line(outline[5:8], SEATS[_RED].colour, 6)
    stamp(surface.image, token(_RED, 50), (x, y - 94))
    trail(surface.image, (x, y - 62), (x, y + 104), PALETTE.ink, width=16)
    for stack, height in (((_RED, None, None), 250), ((None, _RED, None), 170), ((None, None, _RED), 84)):
        draw_stack(surface.image, stack, (410, height))
    trail(surface.image, (486, y + 10), (580, y + 10), PALETTE.ink, width=16)
    castle = Surface(150, 190)
    draw_stack(castle.image, (_RED,) * 3, (75, 138), LAYERS, PALETTE.accent)
    stamp(surface.image, scaled(castle.image, 1.35), (686, y))
    return surface.image


def _turn() -> Image:
    """How far each piece goes, and what it may land on."""
    surface = Surface(_WIDTH, _HEIGHT)
    rows: tuple[tuple[str, Stack, int, Stack], ...] = (
        (SPIRE, (None, None, _RED), 210, (_RED, _RED, None)),
        (BATTLEMENT, (None, _RED, None), 410, (_BLUE, None, None)),
        (BASE, (_RED, None, None), 410, EMPTY),
    )
    for row, (kind, piece, distance, landing) in enumerate(rows):
        y = 72 + 94 * row
        _draw_move(surface, piece, (310, y), landing, (310 + distance, y))
        write(surface.image, (240, y + 8), piece_name(kind), BODY, PALETTE.ink, anchor="rm", max_width=230)
    return surface.image


def _trap() -> Image:
    """A rival's spire walks off with two pieces."""
    surface = Surface(_WIDTH, _HEIGHT)
    _draw_move(surface, (_RED, _RED, _BLUE), (270, 156), EMPTY, (530, 156))
    # Translators: a caption with room for two lines of about 40 letters. Blue and Red are players.
    caption = _("Blue’s spire walks off with Red’s pieces")
    box = Box(20, 222, _WIDTH - 20, _HEIGHT)
    paragraph(surface.image, box, caption, SMALL, PALETTE.ink, weight=MEDIUM, align="m")
    return surface.image


def _draw_move(surface: Surface, piece: Stack, start: Point, landing: Stack, end: Point) -> None:
    trail(
        surface.image, (start[0] + 66, start[1] + 8), (end[0], end[1] + 8), PALETTE.choice, width=13, gap=62
    )
    draw_stack(surface.image, piece, start)
    if landing == EMPTY:
        surface.circle((end[0], end[1] + 8), 35, SOCKET_FILL, GOLD_LINE, 4)
    else:
        draw_stack(surface.image, landing, end)
