"""The furniture of every picture: the backdrop, the header and the players."""

import math
import random
from collections.abc import Callable

from PIL import Image as Images
from PIL import ImageDraw
from PIL.Image import Image

from games.core.phrases import ordinal
from games.core.types import Names, View
from games.core.words import _, pgettext
from render.kit.cache import cached
from render.kit.colours import WHITE, Palette, channels, fade, mix
from render.kit.geometry import Box, star
from render.kit.marks import draw_plate, tag
from render.kit.names import fitted_name, seat_name
from render.kit.seats import SEATS, Seats, badge, token
from render.kit.sprites import faded, stamp
from render.kit.surface import Surface
from render.kit.text import BODY, HEAVY, LARGE, MEDIUM, SMALL, TITLE, fit, largest_size, text_width, write

WIDTH = 1080
TALLEST = 1188
"""Discord's desktop client fits a picture into 350 px of height, so a taller one is shown too narrow."""
MARGIN = 24
GAP = 12
HEADER = 112
"""The header's height: a game's own drawing starts here."""

_PILL_HEIGHT = 72
_RINGS = 5
_NAME_ROOM = 240
_NOTE_ROOM = 460
"""A long name is cut before a note of up to this width is."""


def backdrop(palette: Palette, height: int, *, stars: int = 0, width: int = WIDTH) -> Image:
    """A new picture, lit from the middle, with that many stars. Stars are slow: draw them in a `@layer`."""
    # Pillow fills a shape ten times as fast in an indexed picture.
    rings = Images.new("P", (math.ceil(width), math.ceil(height)), channels(palette.backdrop)[:3])
    pen, centre = ImageDraw.Draw(rings), (rings.width / 2, rings.height / 2)
    # The light falls in crisp rings, because a smooth gradient would band in the picture's 256 colours.
    for step in range(1, _RINGS + 1):
        radius = math.hypot(width, height) * (0.49 - 0.056 * step)
        pen.circle(centre, radius, mix(palette.backdrop, palette.glow, step / _RINGS))
    surface, scatter = Surface.over(rings.convert("RGB")), random.Random(stars).random
    for number in range(stars):
        at, size = (scatter() * width, HEADER + scatter() * (height - HEADER)), scatter()
        if number % 9:
            surface.circle(at, 1 + 1.3 * size, fade(WHITE, 0.18 + 0.35 * size))
        else:
            surface.polygon(star(at, 7 + 6 * size, 2, rays=4), fade(palette.accent, 0.6))
    return surface.image


def header(
    image: Image,
    palette: Palette,
    title: str,
    view: View,
    names: Names,
    *,
    note: str = "",
    doing: Callable[[str], str] | None = None,
    seats: Seats = SEATS,
) -> None:
    """The title over a short note ("Round 3"), and opposite them whose move it is, or who won.

    `doing` says what the player of that name is to do, where that is not simply to move.
    """
    left = MARGIN + 6
    size = largest_size(title, (TITLE, LARGE), 440, HEAVY)
    at = left, 36 if note else HEADER / 2
    used = write(image, at, title, size, palette.accent, weight=HEAVY, anchor="lm", max_width=image.width / 2)
    room = image.width - MARGIN - left - 24
    kept = max(used, min(text_width(note, SMALL, MEDIUM) + 1, _NOTE_ROOM))
    pill = _status(image, palette, view, names, doing or _to_move, room - kept, seats)
    write(image, (left, 86), note, SMALL, palette.muted, weight=MEDIUM, anchor="lm", max_width=room - pill)


def _status(
    image: Image,
    palette: Palette,
    view: View,
    names: Names,
    doing: Callable[[str], str],
    room: float,
    styles: Seats,
) -> int:
    """Draw the pill that says whose move it is or who won, and return its width."""
    if view.to_act is not None:
        seats = list(view.awaited)
    else:
        seats, doing = [seat for seat, rank in enumerate(view.ranks) if rank == 1], _wins
    badges = 14 + 54 * len(seats) + 12
    room -= badges + 28
    if len(seats) == 1:
        name = fitted_name(names, seats[0], SMALL, room - text_width(doing(""), SMALL))
        words, colour = doing(name), styles[seats[0]].edge
    elif view.awaited:
        words, colour = (
            fit(pgettext("several players, after their badges", "to move"), SMALL, room),
            palette.accent,
        )
    else:
        words = fit(_ending(view, seats), SMALL, room)
        colour = palette.accent
    size = largest_size(words, (BODY, SMALL), room)
    width = round(badges + text_width(words, size) + 28)
    left, middle = image.width - MARGIN - width, HEADER / 2
    edge = colour if view.to_act is not None else palette.accent
    pill = Box.around((left + width / 2, middle), width, _PILL_HEIGHT)
    draw_plate(image, pill, mix(palette.backdrop, colour, 0.24), edge, 4, _PILL_HEIGHT // 2)
    for place, seat in enumerate(seats):
        stamp(image, badge(seat, 54, styles), (left + 12 + 54 * place, middle), "lm")
    write(image, (left + badges, middle), words, size, palette.ink, anchor="lm")
    return width


def _ending(view: View, winners: list[int]) -> str:
    """How a game ended that has no lone winner."""
    if view.is_draw:
        return pgettext("a game that nobody won", "Draw")
    if not winners:
        return _("Game lost") if view.ranks else _("Ended early")
    return _("Team wins!") if winners in map(sorted, view.teams) else _("Shared win")


def _to_move(name: str) -> str:
    return _("{name} to move", name=name)


def _wins(name: str) -> str:
    return _("{name} wins!", name=name)


def player_card(
    image: Image,
    palette: Palette,
    view: View,
    names: Names,
    seat: int,
    box: Box,
    *,
    gone: bool = False,
    seats: Seats = SEATS,
) -> Box:
    """A seat's badge and name, lit on its move, and its place at the end. Returns the room below the name."""
    colour = seats[seat].edge
    lit = view.ranks[seat] == 1 if view.ranks else seat in view.awaited
    fill, edge = (mix(palette.panel, colour, 0.16), colour) if lit else (palette.panel, palette.line)
    draw_plate(image, box, fill, edge, 4 if lit else 2)
    middle, right = box.top + 34, box.right - 12
    name, left = seat_name(names, seat), box.left + 68
    stamp(image, _absent(seat, seats) if gone else badge(seat, 46, seats), (box.left + 14, middle), "lm")
    if view.has_places or gone:
        label = ordinal(view.place_of(seat)) if view.has_places else pgettext("a player who has gone", "left")
        place = tag(label, palette.accent if lit else palette.line)
        # On a narrow card the place rides on the top edge, and leaves the line to the name.
        is_beside = right - left - place.width - 4 >= min(text_width(name, SMALL), _NAME_ROOM)
        stamp(image, place, (right + 2, middle if is_beside else box.top - 4), "rm")
        right -= place.width + 4 if is_beside else 0
    size, ink = largest_size(name, (BODY, SMALL), right - left), palette.muted if gone else palette.ink
    write(image, (left, middle), name, size, ink, anchor="lm", max_width=right - left)
    return Box(box.left + 18, box.top + 62, box.right - 18, box.bottom - 10)


@cached
def _absent(seat: int, seats: Seats) -> Image:
    return faded(token(seat, 46, seats), 0.5)
