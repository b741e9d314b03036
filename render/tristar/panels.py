"""What lies around the map: the players to its left, and a hand and the draft card to its right."""

from collections.abc import Sequence

from PIL.Image import Image

from games.core.phrases import ordinal
from games.core.types import Names
from games.tristar.pieces import LANES, Tile, corners
from games.tristar.state import Race, RaceView
from games.tristar.words import _, pgettext
from render.kit.cache import cached
from render.kit.colours import Colour, channels, darker, mix
from render.kit.geometry import Point
from render.kit.layout import HEADER, MARGIN, WIDTH
from render.kit.names import seat_name
from render.kit.seats import SEATS, badge
from render.kit.sprites import stamp, stamp_row
from render.kit.surface import Surface
from render.kit.text import MEDIUM, REGULAR, SMALL, text_width, write
from render.tristar.icons import PALETTE, boost_chip, chip, corner_chip
from render.tristar.tile_map import left_of_map
from render.tristar.tiles import blank, stamp_tile

_TOP = HEADER + 2
_PLAYER_HEIGHT, _PLAYER_STEP = 81, 85
_CHIP_STEP = 77
_LEFT = 10.0
"""Closer in than the margin, since the fifth player is squeezed by the map."""
_RIGHT = WIDTH - MARGIN
_TILE, _TILE_STEP = 124, 128
_SLOT_STEP = 162
_SLOT_PLACES = ((0, 2), (0, 1), (0, 0), (1, 1), (1, 0), (2, 0))
"""(row, places from the right): six slots make a staircase that fits beside the map."""


def draw_players(image: Image, view: RaceView, race: Race, names: Names) -> None:
    """In this round's turn order or, at the end, by place. The chip of a team's slowest ship is filled."""
    gone = [seat for seat in range(len(race.ships)) if seat not in race.order]
    seats = sorted(race.order, key=view.ranks.__getitem__) if view.ranks else race.order
    for row, seat in enumerate([*seats, *gone]):
        top, colour = _TOP + row * _PLAYER_STEP, SEATS[seat].colour
        lit = view.ranks[seat] == 1 if view.ranks else view.to_act == seat
        fill, edge = (mix(PALETTE.panel, colour, 0.2), colour) if lit else (PALETTE.panel, PALETTE.line)
        _draw_player_plate(image, top, fill, edge, 4 if lit else 2)
        stamp(image, badge(seat, 34), (_LEFT + 8, top + 21), "lm")
        right = _player_edge(top + 30) - 4
        left, name, turn = (
            _LEFT + 47,
            seat_name(names, seat),
            "" if view.is_cut_short else _turn_word(race, seat),
        )
        if view.ranks:
            place = ordinal(view.ranks[seat])
            left += 10 + write(image, (left, top + 21), place, SMALL, PALETTE.accent, anchor="lm")
        elif turn and text_width(name, SMALL) + text_width(turn, SMALL, REGULAR) + 8 < right - left:
            right -= 8 + write(
                image, (right, top + 21), turn, SMALL, PALETTE.muted, weight=REGULAR, anchor="rm"
            )
        ink = PALETTE.muted if seat in gone else PALETTE.ink
        write(image, (left, top + 21), name, SMALL, ink, anchor="lm", max_width=right - left)
        if seat in gone:
            write(
                image,
                (left, top + 59),
                pgettext("player who has gone", "left"),
                SMALL,
                PALETTE.muted,
                weight=MEDIUM,
                anchor="lm",
            )
        else:
            draw_team(image, race, seat, _LEFT + 5, top + 59)


def _turn_word(race: Race, seat: int) -> str:
    """Words rather than numbers, which would pass for places in the race."""
    if seat in race.waiting:
        return {0: pgettext("turn order", "now"), 1: pgettext("turn order", "next")}.get(
            race.waiting.index(seat), ""
        )
    return pgettext("turn order", "done") if seat in race.order else ""


def draw_team(image: Image, race: Race, seat: int, left: float, middle: float) -> None:
    team = race.ships[seat]
    for lane in LANES:
        sprite = chip(
            lane, str(team[lane]), filled=team[lane] == min(team), frozen=race.frozen[seat][lane] > 0
        )
        stamp(image, sprite, (left + lane * _CHIP_STEP, middle), "lm")


def _player_edge(y: float) -> float:
    return left_of_map(y) - 10


def _draw_player_plate(image: Image, top: int, fill: Colour, edge: Colour, width: int) -> None:
    """Its right-hand side leans as the map's does. Only that end has to be blended."""
    seam, half = int(_player_edge(top + _PLAYER_HEIGHT)) - 8, width // 2
    left, bottom = round(_LEFT), top + _PLAYER_HEIGHT
    image.paste(channels(edge), (left - half, top - half, seam, bottom + half))
    image.paste(channels(fill), (left + half, top + half, seam, bottom - half))
    stamp(image, _leaning_end(top, seam, fill, edge, width), (seam, top - 4), "lt")


@cached
def _leaning_end(top: int, seam: int, fill: Colour, edge: Colour, width: int) -> Image:
    upper, lower = (_player_edge(y) - seam for y in (top, top + _PLAYER_HEIGHT))
    surface, bottom = Surface(upper + 4, _PLAYER_HEIGHT + 8), _PLAYER_HEIGHT + 4
    surface.polygon([(0, 4), (upper, 4), (lower, bottom), (0, bottom)], fill)
    surface.line([(0, 4), (upper, 4), (lower, bottom), (0, bottom)], edge, width)
    return surface.image


def draw_tiles(image: Image, race: Race, hand: Sequence[Tile]) -> None:
    """The hand, if there is one, above the draft card. Six slots under a hand have room only as a list."""
    top = _TOP
    if hand:
        write(image, (_RIGHT, top + 14), _("Your tiles"), SMALL, PALETTE.accent, anchor="rm")
        for column, tile in enumerate(reversed(hand)):
            stamp_tile(image, tile, _TILE, (_RIGHT - _TILE / 2 - column * _TILE_STEP, top + 108))
        top += _SLOT_STEP
    title = _("Next tile") if race.course.draft == "basic" else pgettext("heading", "Draft")
    write(image, (_RIGHT, top + 14), title, SMALL, PALETTE.accent, anchor="rm")
    places = _SLOT_PLACES[3:] if hand else _SLOT_PLACES
    if len(race.card) > len(places):
        for slot in range(len(race.card)):
            _list_slot(image, race, slot, top + 56 + 42 * slot)
        return
    for slot, (row, column) in enumerate(
        [(int(bool(hand)), 0)] if len(race.card) == 1 else places[: len(race.card)]
    ):
        centre = _RIGHT - _TILE / 2 - column * _TILE_STEP, _TOP + 108 + row * _SLOT_STEP + 4 * bool(hand)
        draw_slot(image, race, slot, centre, _TILE)
        if len(race.card) > 1:
            write(image, (centre[0] - 44, centre[1] - 48), str(slot + 1), SMALL, PALETTE.muted)
        if boost := race.course.boosts[slot]:
            stamp(image, boost_chip(boost), (centre[0], centre[1] + 58))


def draw_slot(image: Image, race: Race, slot: int, centre: Point, side: int) -> None:
    """A slot's tile, or the badge of whoever took it."""
    if tile := race.card[slot]:
        stamp_tile(image, tile, side, centre)
    else:
        stamp(image, blank(side - 12, True, darker(PALETTE.panel, 0.35), PALETTE.line), centre)
    if (taker := dict(race.claims).get(slot)) is not None:
        stamp(image, badge(taker, side // 3), centre)


def _list_slot(image: Image, race: Race, slot: int, y: float) -> None:
    write(image, (_RIGHT - 204, y), str(slot + 1), SMALL, PALETTE.muted)
    if tile := race.card[slot]:
        stamp_row(image, [corner_chip(code) for code in corners(tile)], (_RIGHT - 188, y), gap=0)
    elif (taker := dict(race.claims).get(slot)) is not None:
        stamp(image, badge(taker, 36), (_RIGHT - 134, y))
    if boost := race.course.boosts[slot]:
        stamp(image, boost_chip(boost), (_RIGHT, y), "rm")
