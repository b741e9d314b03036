"""The answers to a question, drawn side by side: open cells, ways to lay a tile, or the draft's tiles."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from PIL.Image import Image

from games.tristar.geometry import points_up
from games.tristar.matching import across, matches
from games.tristar.pieces import Tile, corners
from games.tristar.preview import Preview, ranked_ways
from games.tristar.state import Race, RaceView
from games.tristar.words import _, ngettext
from render.kit.colours import DANGER, Colour
from render.kit.geometry import Box, Point
from render.kit.marks import draw_plate, tag
from render.kit.sprites import stamp, stamp_row
from render.kit.text import HEAVY, LARGE, MEDIUM, SMALL, write
from render.tristar.icons import LANE_TINTS, PALETTE, boost_chip, chip, starburst
from render.tristar.panels import draw_slot, draw_team
from render.tristar.tile_map import draw_offered
from render.tristar.tiles import HALF_SIDES, STRIP_DEPTH, half_side, reach, stamp_strip, stamp_tile

HAND_HEIGHT = 150
GAINS_HEIGHT = 116

_GUTTER = 8
_FOOT = 44
"""The room under a close-up for what it gains."""
_SIDES = (210, 156, 128)
"""Few, because each has its own sprites."""


class Arrangement(NamedTuple):
    side: int
    boxes: list[Box]
    foot: int


def arrange(room: Box, count: int, *, gains: bool = True) -> Arrangement:
    """The largest side at which that many cells fit the room with their surroundings, and a box for each."""
    foot = _FOOT if gains else 0
    for side in _SIDES:
        columns = min(int(room.width // (side * 1.5 + _GUTTER)), max(count, 1))
        rows, least = math.ceil(count / columns), round(side * 1.26) + foot + _GUTTER
        if rows * least <= room.height:
            break
    columns = math.ceil(count / rows)
    width, height = (room.width + _GUTTER) // columns, min(room.height // rows, least + 36)
    places = (
        (room.left + index % columns * width, room.top + index // columns * height) for index in range(count)
    )
    return Arrangement(side, [Box(x, y, x + width - _GUTTER, y + height - _GUTTER) for x, y in places], foot)


def _draw_panel(image: Image, box: Box, edge: Colour = PALETTE.line, width: int = 2) -> None:
    draw_plate(image, box, PALETTE.panel, edge, width)


def _centre_in(box: Box, cell: int, side: int, foot: int) -> Point:
    """Where the cell's centre must be for it and its strips to lie in the middle of the box."""
    shift = reach(side) / 4 - side * STRIP_DEPTH * 0.45
    return box.centre[0], box.middle - foot / 2 + (shift if points_up(cell) else -shift)


def _draw_contacts(image: Image, race: Race, cell: int, centre: Point, side: int, tile: Tile = "") -> None:
    """The sections that touch the cell. Those that the tile fails to match are dimmed."""
    for corner, other in HALF_SIDES:
        if code := across(race, cell, corner, other):
            at, outwards = half_side(centre, side, points_up(cell), corner, other)
            missed = bool(tile) and not matches(corners(tile)[corner], code)
            stamp_strip(image, code, side, at, outwards, dim=missed)


def draw_cells(image: Image, arranged: Arrangement, view: RaceView, cells: Sequence[int]) -> None:
    """Each cell with all that it touches and, if there is room for gains, the best there."""
    race, (side, boxes, foot) = view.race, arranged
    for cell, box in zip(cells, boxes, strict=True):
        _draw_panel(image, box)
        centre = _centre_in(box, cell, side, foot)
        draw_offered(image, race, cell, centre, side)
        _draw_contacts(image, race, cell, centre, side)
        if foot:
            _draw_gain_chips(image, box, ranked_ways(race, view.hand, cell)[0][1])


def draw_ways(
    image: Image, arranged: Arrangement, race: Race, cell: int, ways: Sequence[tuple[Tile, Preview]]
) -> None:
    """Every way to lay a tile on the cell, numbered as in the question."""
    up, (side, boxes, foot) = points_up(cell), arranged
    for number, ((tile, result), box) in enumerate(zip(ways, boxes, strict=True), 1):
        _draw_panel(image, box, *((DANGER, 5) if result.own_freezes else (PALETTE.line, 2)))
        centre = _centre_in(box, cell, side, foot)
        stamp_tile(image, tile, side, centre, up=up)
        _draw_contacts(image, race, cell, centre, side, tile)
        y, size = box.top + 26 if up else box.bottom - foot - 22, SMALL if side == _SIDES[-1] else LARGE
        write(image, (box.left + 9, y), str(number), size, PALETTE.choice, weight=HEAVY, anchor="lm")
        if result.starbursts:
            stamp(image, starburst(40), (box.right - 24, y))
        _draw_gain_chips(image, box, result)


def _draw_gain_chips(image: Image, box: Box, result: Preview) -> None:
    at = box.centre[0], box.bottom - _FOOT / 2 - 3
    gains = [(lane, gain) for lane, gain in enumerate(result.gains) if gain]
    chips = [chip(lane, f"+{gain}") for lane, gain in gains]
    if sum(each.width + 2 for each in chips) > box.width - 4:
        chips = [chip(lane, str(gain)) for lane, gain in gains]
    stamp_row(image, chips, at, "m", gap=2, room=box.width)
    if not chips:
        write(image, at, _("no move"), SMALL, PALETTE.muted, weight=MEDIUM, max_width=box.width - 8)


def draw_draft(image: Image, arranged: Arrangement, race: Race, offered: Collection[int]) -> None:
    """The draft card's tiles with their boosts."""
    for slot, box in enumerate(arranged.boxes):
        _draw_panel(image, box, *((PALETTE.choice, 4) if slot in offered else (PALETTE.line, 2)))
        draw_slot(image, race, slot, (box.centre[0], box.middle + 14), arranged.side * 4 // 3)
        number = tag(str(slot + 1), PALETTE.choice if slot in offered else PALETTE.line, LARGE)
        stamp(image, number, (box.left + 14, box.top + 14), "lt")
        if boost := race.course.boosts[slot]:
            stamp(image, boost_chip(boost), (box.centre[0], box.bottom - 36))


def draw_hand(image: Image, box: Box, race: Race, hand: Sequence[Tile]) -> None:
    """The tiles and the ships of the seat to act."""
    _draw_panel(image, box)
    write(
        image, (box.left + 22, box.middle), _("Your tiles"), SMALL, PALETTE.accent, anchor="lm", max_width=220
    )
    for index, tile in enumerate(hand):
        stamp_tile(image, tile, 156, (box.left + 320 + 162 * index, box.middle + 23))
    left = box.right - 260
    write(image, (left, box.middle - 26), _("Your ships"), SMALL, PALETTE.accent, anchor="lm", max_width=250)
    draw_team(image, race, race.waiting[0], left, box.middle + 24)


def draw_gains(image: Image, box: Box, result: Preview) -> None:
    """What a previewed placement comes to, lane by lane."""
    _draw_panel(image, box, *((DANGER, 5) if result.own_freezes else (PALETTE.line, 2)))
    for lane, gain in enumerate(result.gains):
        x, note, ink = box.left + box.width * (2 * lane + 1) / 6, "", LANE_TINTS[lane]
        if lane in result.own_freezes:
            note, ink = _("You freeze it!"), DANGER
        elif hops := result.hops(lane):
            note = ngettext("with a hop", "with {count} hops", hops)
        frozen = result.after.frozen[result.seat][lane] > 0
        text = f"+{gain} → {result.after.ships[result.seat][lane]}"
        stamp(image, chip(lane, text, filled=gain > 0, frozen=frozen), (x, box.middle - 22 * bool(note)))
        write(image, (x, box.middle + 26), note, SMALL, ink, max_width=box.width / 3 - 12)
