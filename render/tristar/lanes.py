"""The race track. It scrolls as the ships pass its right-hand end."""

import math
from collections.abc import Collection

from msgspec import Struct
from PIL.Image import Image, Resampling

from games.tristar.components import FINISH
from games.tristar.pieces import LANES
from games.tristar.state import Race, Trace
from games.tristar.words import pgettext
from render.kit.cache import cached
from render.kit.colours import WHITE, Colour, fade, mix
from render.kit.geometry import Box, Point
from render.kit.layout import MARGIN, WIDTH
from render.kit.marks import ring
from render.kit.seats import SEATS, badge
from render.kit.sprites import stamp, trimmed
from render.kit.surface import Surface
from render.kit.text import HEAVY, MEDIUM, SMALL, write
from render.tristar.icons import LANE_COLOURS, LANE_INKS, PALETTE, SEAM, pip, starburst
from render.tristar.ships import ship

_LANE_HEIGHT, _LANE_GAP, _RULER = 54, 3, 40
HEIGHT = len(LANES) * (_LANE_HEIGHT + _LANE_GAP) + _RULER

_TRACK_WIDTH = WIDTH - 2 * MARGIN
_TAB, _ROUNDING = 34, 14
_PAD_END = _TAB + 88
_FIRST_X, _LAST_X = _PAD_END + 38, _TRACK_WIDTH - 24
_SPAN, _WIDEST = 36, 46
_STEP = 5
_CHEQUERS = 21
_FINISH_GAP = 50
"""Extra track at the finish, so that the whole of a ship is on one side of the line."""
_NOSE = 14
"""A ship is drawn this far back, with its nose on its space, which leaves the next space in view."""
_ASIDE = 11
_ABREAST = 46
"""Ships nearer than this along the lane take different sides of it."""


class Stretch(Struct, frozen=True):
    """The spaces on show. Ships outside it wait at its ends, and the players' cards give their spaces."""

    first: int
    last: int

    @property
    def pitch(self) -> float:
        return (_LAST_X - _FIRST_X - _FINISH_GAP) / (self.last - self.first)

    @property
    def finish(self) -> float:
        return self.x(FINISH - 1) + self.pitch / 2 + 10

    def x(self, space: int) -> float:
        shown = min(max(space, self.first), self.last)
        return _FIRST_X + (shown - self.first) * self.pitch + _FINISH_GAP * (shown >= FINISH)


def window_on(race: Race) -> Stretch:
    spaces = [space for seat in race.order for space in race.ships[seat]]
    beyond = max(0, max(spaces) - 1 - _SPAN)
    scroll = -(-beyond // _STEP) * _STEP
    # The slowest ship is the score, so it stays in view even when that crowds the leaders.
    first = 1 + min(scroll, max(0, min(spaces) - 1) // _STEP * _STEP, FINISH - 3)
    return Stretch(first, min(1 + scroll + _SPAN, first + _WIDEST))


def berths(race: Race, lane: int, window: Stretch) -> dict[int, Point]:
    """Where each seat's ship is drawn, from the left of the track and the middle of its lane."""
    waiting = sorted(seat for seat in race.order if not race.ships[seat][lane])
    places = {seat: _on_pad(index, len(waiting)) for index, seat in enumerate(waiting)}
    flying = sorted(set(race.order) - set(waiting), key=lambda seat: -race.ships[seat][lane])
    xs: list[float] = []
    for seat in flying:
        x = window.x(race.ships[seat][lane]) - _NOSE
        xs.append(min(x, xs[-1] - 18) if xs else x)
    for index, (seat, x) in enumerate(zip(flying, xs, strict=True)):
        crowded = sum(abs(x - other) < _ABREAST + 8 for other in xs) > 1
        places[seat] = x, (-_ASIDE if index % 2 else _ASIDE) if crowded else 0
    return places


def _on_pad(index: int, count: int) -> Point:
    middle = (_TAB + _PAD_END) / 2
    if count == 1:
        return middle, 0
    step = 28 if count <= 3 else 18
    return middle + (index - (count - 1) / 2) * step, _ASIDE if index % 2 else -_ASIDE


def draw_track(
    image: Image,
    top: float,
    race: Race,
    moved: Trace | None,
    *,
    previewed: bool = False,
    offered: Collection[int] = (),
) -> None:
    """`moved` gets a wake behind each ship that has flown, and the mover's `offered` lanes a ring."""
    window = window_on(race)
    _draw_empty_track(image, top, window)
    for lane in LANES:
        middle = top + lane * (_LANE_HEIGHT + _LANE_GAP) + _LANE_HEIGHT / 2
        places = {seat: (MARGIN + x, middle + y) for seat, (x, y) in berths(race, lane, window).items()}
        if moved and moved.ships[lane] < race.ships[moved.seat][lane]:
            start = window.x(moved.ships[lane]) if moved.ships[lane] else _PAD_END - 10
            colour = PALETTE.choice if previewed else SEATS[moved.seat].tint
            x, y = places[moved.seat]
            stamp(image, _wake(max(8, round((x - MARGIN - start) / 8) * 8), colour), (x, y), "rm")
        for seat, at in places.items():
            crowded = not race.ships[seat][lane] and sum(not race.ships[s][lane] for s in race.order) > 2
            stamp(image, badge(seat, 28) if crowded else ship(seat, race.frozen[seat][lane] > 0), at)
        for space in race.starbursts[lane]:
            if window.first <= space <= window.last:
                stamp(image, starburst(36), (MARGIN + window.x(space) + 3, middle))
        if lane in offered:
            stamp(image, ring(30, PALETTE.choice, 4), places[race.waiting[0]])


@cached
def _wake(length: int, colour: Colour) -> Image:
    """From where a ship was, widening to where it is."""
    surface = Surface(length + 8, 32)
    surface.polygon([(8, 13), (length + 8, 3), (length + 8, 29), (8, 19)], fade(colour, 0.4))
    surface.line([(8, 16), (length + 8, 16)], colour, 4)
    surface.circle((8, 16), 7.5, colour, SEAM, 2)
    return surface.image


def _draw_empty_track(image: Image, top: float, window: Stretch) -> None:
    for lane in LANES:
        _draw_lane(image, top + lane * (_LANE_HEIGHT + _LANE_GAP), lane, window)
    stamp(image, _finish(), (MARGIN + window.finish, top), "mt")
    stamp(image, _ruler(window), (0, top + HEIGHT), "lb")


@cached
def _ruler(window: Stretch) -> Image:
    image, y = Surface(WIDTH, _RULER).image, _RULER / 2
    start = pgettext("track", "Start") if window.first == 1 else "· · ·"
    write(image, (MARGIN + (_TAB + _PAD_END) / 2, y), start, SMALL, PALETTE.muted, weight=MEDIUM)
    for space in range(window.first + _STEP - 1, window.last + 1, _STEP):
        if abs(window.x(space) - window.x(FINISH)) > 52 and abs(window.x(space) - window.finish) > 52:
            write(image, (MARGIN + window.x(space), y), str(space), SMALL, PALETTE.muted, weight=MEDIUM)
    write(image, (MARGIN + window.x(FINISH) - 8, y), str(FINISH), SMALL, PALETTE.accent, weight=HEAVY)
    return trimmed(image)


def _draw_lane(image: Image, top: float, lane: int, window: Stretch) -> None:
    """The lane is cut at the finish, and pulled apart."""
    start, body, end = (_lane_part(lane, window.last - window.first, part) for part in range(3))
    cut, left = round(window.x(FINISH - 1) + window.pitch / 2) - _ROUNDING, MARGIN + _ROUNDING
    stamp(image, start, (left, top), "rt")
    stamp(image, body, (left + _FINISH_GAP, top), "lt")
    stamp(image, body.crop((0, 0, cut, _LANE_HEIGHT)), (left, top), "lt")
    gap = body.crop((cut, 0, cut + 1, _LANE_HEIGHT)).resize((_FINISH_GAP, _LANE_HEIGHT), Resampling.NEAREST)
    stamp(image, gap, (left + cut, top), "lt")
    stamp(image, end, (WIDTH - MARGIN, top), "rt")


@cached
def _lane_part(lane: int, span: int, part: int) -> Image:
    """Its rounded start, its body or its rounded end. The body is solid, and so is quick to paste."""
    whole = _lane(lane, span)
    left, right = (0, _ROUNDING, whole.width - _ROUNDING, whole.width)[part : part + 2]
    return whole.crop((left, 0, right, _LANE_HEIGHT)).convert("RGB" if part == 1 else whole.mode)


@cached
def _finish() -> Image:
    height = HEIGHT - _RULER - _LANE_GAP
    surface = Surface(2 * math.ceil(height / _CHEQUERS), height)
    draw_finish(surface, surface.centre[0], 0, height)
    return surface.image


@cached
def _lane(lane: int, span: int) -> Image:
    """The track scrolls by whole steps, so a lane looks the same in all windows of one span."""
    colour, box = LANE_COLOURS[lane], Box(0, 0, _TRACK_WIDTH - _FINISH_GAP, _LANE_HEIGHT)
    surface, pitch = Surface(box.width, box.height), Stretch(1, 1 + span).pitch
    surface.rectangle(box, mix(SEAM, colour, 0.17), radius=_ROUNDING)
    for space in range(1, span + 2):
        left, right = (_FIRST_X + pitch * (space - 1 + side) for side in (-0.5, 0.5))
        shade = 0.36 if space % _STEP == 0 else 0.25
        surface.rectangle(
            (left + 1.5, box.top + 7, right - 1.5, box.bottom - 7), mix(SEAM, colour, shade), radius=4
        )
    surface.rectangle(box._replace(right=_PAD_END), mix(SEAM, colour, 0.3), radius=_ROUNDING)
    surface.rectangle(box._replace(right=_TAB), colour, radius=_ROUNDING)
    surface.rectangle(box, None, mix(SEAM, colour, 0.75), 2, radius=_ROUNDING)
    pip(surface, lane, (_TAB / 2, box.middle), 9, LANE_INKS[lane])
    return surface.image


def draw_finish(surface: Surface, x: float, top: float, bottom: float) -> None:
    size = (bottom - top) / _CHEQUERS
    for row in range(_CHEQUERS):
        for column in (-1, 0):
            square = x + column * size, top + row * size, x + (column + 1) * size, top + (row + 1) * size
            surface.rectangle(square, SEAM if (row + column) % 2 else WHITE)
