"""A chart of each seat's chances through a game."""

import math
from collections.abc import Mapping, Sequence
from itertools import count

from babel.numbers import format_percent
from PIL.Image import Image

from games.core.language import current_locale
from games.core.phrases import clip, listed
from games.core.types import Names
from games.core.words import _, pgettext
from render.kit import (
    HEADER,
    HEAVY,
    LARGE,
    MARGIN,
    MEDIUM,
    SEATS,
    SMALL,
    TWILIGHT,
    WIDTH,
    Box,
    Point,
    Surface,
    badge,
    seat_name,
    stamp,
    tag,
    token,
    write,
)
from render.kit.encoding import encode
from render.kit.names import matching_the_picture
from render.kit.seats import Seats
from render.pictures import _ALT_TEXT_LIMIT, Picture

Chances = Mapping[int, Sequence[float]]
"""By the number of the turn that has just ended, in order, then by seat."""

_PALETTE = TWILIGHT
_PLOT = Box(150, HEADER + 50, WIDTH - 56, 690)
_KEY_TOP, _KEY_ROW, _KEY_COLUMNS = 836, 60, 3
_MOST_TICKS = 8
_SHAPES_ON_A_LINE = 5
_ROWS_OF_TEXT = 16


def chances_chart(
    chances: Chances, names: Names, marked: Sequence[int] = (), seats: Seats = SEATS
) -> Picture:
    """A line for each seat. The `marked` turns are flagged 1, 2 and so on."""
    names = [matching_the_picture(name, seat, seats) for seat, name in enumerate(names)]
    data, extension = encode(draw(chances, names, marked, seats))
    turns = list(chances)
    title = _("A chart of each player's chance of winning, turn by turn.")
    gist = [_row(turn, chances[turn], names) for turn in _spread(turns, 3)]
    rows = [_row(turn, chances[turn], names) for turn in sorted({*_spread(turns, _ROWS_OF_TEXT), *marked})]
    alt_text = clip(" ".join([title, *gist]), _ALT_TEXT_LIMIT)
    return Picture(data, f"chances.{extension}", alt_text, "\n".join([title, *rows]))


def percent(share: float) -> str:
    return format_percent(round(share, 2), locale=current_locale())


def draw(chances: Chances, names: Names, marked: Sequence[int] = (), seats: Seats = SEATS) -> Image:
    height = _KEY_TOP + _KEY_ROW * math.ceil(len(names) / _KEY_COLUMNS)
    surface, turns = Surface(WIDTH, height, _PALETTE.backdrop), list(chances)
    image, last = surface.image, max(turns[-1], 1)
    title, at = _("Chances of winning"), (MARGIN + 6, HEADER / 2)
    write(image, at, title, LARGE, _PALETTE.accent, weight=HEAVY, anchor="lm", max_width=WIDTH - 2 * at[0])
    _axes(surface, last)
    for turn in marked:
        surface.dashes(_at(turn, 1, last), _at(turn, 0, last), _PALETTE.accent, 3)
    for seat in range(len(names)):
        surface.line([_at(turn, chances[turn][seat], last) for turn in turns], seats[seat].tint, 7)
    for seat in range(len(names)):
        # Each seat's shapes fall between the others', so that lines which run together can be told apart.
        for turn in _spread(turns, _SHAPES_ON_A_LINE * len(names) + 1)[1 + seat :: len(names)]:
            stamp(image, token(seat, 48, seats), _at(turn, chances[turn][seat], last))
    _flags(image, marked, last)
    _key(image, names, seats)
    return image


def _at(turn: float, share: float, last: int) -> Point:
    return _PLOT.left + _PLOT.width * turn / last, _PLOT.bottom - _PLOT.height * share


def _axes(surface: Surface, last: int) -> None:
    image, ink = surface.image, _PALETTE.muted
    surface.rectangle(_PLOT, _PALETTE.panel)
    for share in (0, 0.25, 0.5, 0.75, 1):
        left, right = _at(0, share, last), _at(last, share, last)
        surface.line([left, right], _PALETTE.line, 2)
        write(image, (left[0] - 18, left[1]), percent(share), SMALL, ink, weight=MEDIUM, anchor="rm")
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    for turn in range(0, last + 1, next(step for step in steps if last / step <= _MOST_TICKS)):
        x, y = _at(turn, 0, last)
        surface.line([(x, y), (x, y + 12)], _PALETTE.line, 3)
        write(image, (x, y + 46), str(turn), SMALL, ink, weight=MEDIUM)
    label = pgettext("a chart's axis", "Turn")
    write(image, (_PLOT.centre[0], _PLOT.bottom + 96), label, SMALL, ink, weight=MEDIUM)


def _flags(image: Image, marked: Sequence[int], last: int) -> None:
    """Flags that would overlap move aside, to the left."""
    free = math.inf
    for turn, place in sorted(((turn, place) for place, turn in enumerate(marked, start=1)), reverse=True):
        flag = tag(str(place), _PALETTE.accent)
        x = min(_at(turn, 1, last)[0], free)
        stamp(image, flag, (x, _PLOT.top - 44))
        free = x - flag.width - 2


def _key(image: Image, names: Names, seats: Seats) -> None:
    width = (WIDTH - 2 * MARGIN) / min(len(names), _KEY_COLUMNS)
    for seat in range(len(names)):
        row, column = divmod(seat, _KEY_COLUMNS)
        x, y = MARGIN + 6 + column * width, _KEY_TOP + 12 + row * _KEY_ROW
        stamp(image, badge(seat, 50, seats), (x, y), "lm")
        write(
            image, (x + 60, y), seat_name(names, seat), SMALL, _PALETTE.ink, anchor="lm", max_width=width - 76
        )


def _spread(turns: Sequence[int], most: int) -> list[int]:
    """The first, the last, and others evenly between them."""
    return sorted({turns[round(place * (len(turns) - 1) / (most - 1))] for place in range(most)})


def _row(turn: int, shares: Sequence[float], names: Names) -> str:
    each = listed(f"{name} {percent(share)}" for name, share in zip(names, shares, strict=True))
    if not turn:
        return _("At the start: {chances}.", chances=each)
    # Translators: {chances} is a list such as "Ann 60% and Bo 40%".
    return _("After turn {number}: {chances}.", number=turn, chances=each)
