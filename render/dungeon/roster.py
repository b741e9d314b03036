"""What the heroes have: a row for each or, where the map needs the room, one strip for all."""

from PIL.Image import Image

from games.core.phrases import ordinal
from games.core.types import Names
from games.dungeon.state import FATAL_DAMAGE, VALUES, DungeonView, Hero, Hoard
from games.dungeon.words import _, pgettext
from render.dungeon.figures import coin, icon
from render.dungeon.floor_plan import PALETTE
from render.kit.cache import cached
from render.kit.colours import DANGER, mix
from render.kit.geometry import Box, Point
from render.kit.layout import MARGIN, WIDTH
from render.kit.marks import draw_plate, tag
from render.kit.names import seat_name
from render.kit.seats import SEATS, badge
from render.kit.sprites import faded, stamp
from render.kit.text import BODY, HEAVY, LARGE, MEDIUM, SMALL, write

_HEADINGS = 40
_ROW, _GAP, _FOOT = 54, 4, 8
STRIP_HEIGHT = _ROW + _FOOT
_RIGHT = WIDTH - MARGIN
_NAME_WIDTH, _FINAL_NAME_WIDTH = 232, 360
_TREASURE_X, _EQUIPMENT_X, _EXPERIENCE_X, _DAMAGE_X = 378, 568, 770, 964
"""The middle of each column."""
_PLACE_X, _HOARD_X, _TOTAL_X = 506, 600, 990
"""The same at the end of the game."""


def roster_height(view: DungeonView) -> int:
    return _HEADINGS + len(view.hoards) * (_ROW + _GAP) - _GAP + _FOOT


def draw_roster(image: Image, view: DungeonView, names: Names, top: float) -> None:
    """During the game, what each hero has; at its end, everyone's treasure face up."""
    headings = {
        _("Treasures"): _TREASURE_X,
        _("Equipment"): _EQUIPMENT_X,
        _("Experience"): _EXPERIENCE_X,
        _("Damage"): _DAMAGE_X,
    }
    if view.ending:
        headings = {_("Treasures"): _HOARD_X + 52, _("Total"): _TOTAL_X}
    for heading, x in headings.items():
        write(
            image, (x, top + _HEADINGS / 2 - 3), heading, SMALL, PALETTE.muted, weight=MEDIUM, max_width=190
        )
    for seat, (hero, hoard) in enumerate(zip(view.position.heroes, view.hoards, strict=True)):
        y = top + _HEADINGS + seat * (_ROW + _GAP) + _ROW / 2
        _seat_plate(image, view, seat, Box.around((WIDTH / 2, y), WIDTH - 2 * MARGIN, _ROW))
        ink = PALETTE.muted if hero.gone else PALETTE.ink
        room = _FINAL_NAME_WIDTH if view.ending else _NAME_WIDTH
        write(image, (MARGIN + 62, y), seat_name(names, seat), SMALL, ink, anchor="lm", max_width=room)
        if view.ending:
            _final_hoard(image, view, seat, hoard or (), y)
        elif hero.space:
            _holdings(image, hero, y)
        else:
            write(image, (680, y), _absence(hero), SMALL, PALETTE.muted, weight=MEDIUM, max_width=700)


def draw_strip(image: Image, view: DungeonView, top: float) -> None:
    """Only each hero's treasures and damage or, at the end, their place and total."""
    step, y = (WIDTH - 2 * MARGIN + _GAP) // len(view.hoards), top + _ROW / 2
    for seat, (hero, hoard) in enumerate(zip(view.position.heroes, view.hoards, strict=True)):
        box = Box(MARGIN + step * seat, top, MARGIN + step * (seat + 1) - _GAP, top + _ROW)
        _seat_plate(image, view, seat, box)
        first, second = (box.left + 50 + (box.width - 50) * share for share in (0.28, 0.76))
        if view.ending:
            _result(image, view, seat, hoard or (), (first, y), (second, y))
        elif hero.gone:
            write(
                image,
                (box.centre[0] + 24, y),
                pgettext("a player who has gone", "left"),
                SMALL,
                PALETTE.muted,
            )
        else:
            _treasures(image, hero, (first, y))
            _tally(image, "skull", hero.damage, (second + 4, y))


def _seat_plate(image: Image, view: DungeonView, seat: int, box: Box) -> None:
    """Lit on the seat's move, or for a winner."""
    lit = view.ranks[seat] == 1 if view.ranks else view.to_act == seat
    colour = SEATS[seat].colour
    look = (mix(PALETTE.panel, colour, 0.16), colour, 4) if lit else (PALETTE.panel, PALETTE.line, 2)
    draw_plate(image, box, *look)
    stamp(image, badge(seat, 42), (box.left + 10, box.middle), "lm")


def _absence(hero: Hero) -> str:
    if hero.gone:
        return _("Left the game")
    return _("Dead: comes back at an entrance") if hero.trail else _("Waiting for an entrance")


def _holdings(image: Image, hero: Hero, y: float) -> None:
    _treasures(image, hero, (_TREASURE_X, y))
    _tally(image, "equipment", hero.equipment, (_EQUIPMENT_X, y))
    _tally(image, "trap", hero.trap_experience, (_EXPERIENCE_X - 46, y))
    _tally(image, "monster", hero.monster_experience, (_EXPERIENCE_X + 46, y))
    colour = DANGER if hero.damage + max(VALUES) >= FATAL_DAMAGE else PALETTE.ink
    words = _("{damage} of {fatal}", damage=hero.damage, fatal=FATAL_DAMAGE)
    write(image, (_DAMAGE_X, y), words, SMALL, colour if hero.damage else PALETTE.muted, max_width=170)


def _treasures(image: Image, hero: Hero, at: Point) -> None:
    """Such as "x2", so that how many there are cannot be taken for what they are worth."""
    _tally(image, "treasure", hero.treasures, (at[0] - 10, at[1]), sign="\N{MULTIPLICATION SIGN}")


def _tally(image: Image, name: str, number: int, at: Point, sign: str = "") -> None:
    stamp(image, icon(name, 44) if number else _lacking(name), (at[0] - 15, at[1]))
    ink = PALETTE.ink if number else PALETTE.muted
    write(image, (at[0] + 10, at[1]), f"{sign}{number}", BODY, ink, anchor="lm")


@cached
def _lacking(name: str) -> Image:
    return faded(icon(name, 44), 0.3)


def _final_hoard(image: Image, view: DungeonView, seat: int, hoard: Hoard, y: float) -> None:
    for place, value in enumerate(hoard):
        stamp(image, coin(value, 48), (_HOARD_X + 54 * place, y))
    _result(image, view, seat, hoard, (_PLACE_X, y), (_TOTAL_X, y))


def _result(image: Image, view: DungeonView, seat: int, hoard: Hoard, place: Point, total: Point) -> None:
    won = view.ranks[seat] == 1
    stamp(image, tag(ordinal(view.ranks[seat]), PALETTE.accent if won else PALETTE.line), place)
    if view.position.heroes[seat].gone:
        write(image, total, pgettext("a player who has gone", "left"), SMALL, PALETTE.muted, max_width=110)
    else:
        write(image, total, str(sum(hoard)), LARGE, PALETTE.accent if won else PALETTE.ink, weight=HEAVY)
