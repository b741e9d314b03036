"""The frame that tells a trial board from the real game, round any game's picture."""

from PIL.Image import Image

from games.core.words import _
from render.kit import HEAVY, LARGE, MARGIN, Surface, write
from render.kit.colours import DARK_INK

_BAND, _EDGE, _STRIPE = 104, 28, 44
_YELLOW = "#ffd23f"


def caption() -> str:
    return _("Trial board: not the real game")


def framed(picture: Image) -> Image:
    """It covers nothing, and its stripes and words need no eye for colour."""
    width, height = picture.width + 2 * _EDGE, picture.height + _BAND + _EDGE
    surface = Surface(width, height, _YELLOW)
    for top in range(_BAND, height, 2 * _STRIPE):
        for left in (0, width - _EDGE):
            surface.image.paste(DARK_INK, (left, top, left + _EDGE, top + _STRIPE))
    surface.image.paste(picture, (_EDGE, _BAND))
    middle, room = (width / 2, _BAND / 2), width - 2 * MARGIN
    write(surface.image, middle, caption(), LARGE, DARK_INK, weight=HEAVY, anchor="mm", max_width=room)
    return surface.image
