"""The stars on offer: all of them by their cost, and each class star by star."""

from collections.abc import Sequence

from PIL.Image import Image

from games.allstars.amounts import SYMBOLS, Amounts, covers
from games.allstars.combat import STAR_ATTACK, STAR_DEFENCE
from games.allstars.components import POINTS, STARS, Star
from games.allstars.state import SkyView, owners
from games.allstars.words import _, ngettext
from games.allstars.words.names import group_title, star_name
from games.allstars.words.terms import spelled
from games.core.translation import figure
from render.allstars.page import LEFT, RIGHT, SkyScene, chosen, marks, page, star_in_hand
from render.allstars.pieces import (
    ATTACK,
    DEFENCE,
    ELEMENT_COLOURS,
    GROUP_COLOURS,
    NIGHT,
    PALETTE,
    gem,
    label,
    medal,
    orb,
    shield,
    starlight,
    sword,
)
from render.kit.colours import GOOD, Colour, lighter, mix
from render.kit.geometry import Box
from render.kit.layout import GAP, HEADER, TALLEST
from render.kit.marks import draw_plate
from render.kit.names import fitted_name
from render.kit.seats import badge
from render.kit.sprites import stamp, stamp_row
from render.kit.text import HEAVY, MEDIUM, SMALL, text_width, write

_LINE, _ROOMY_LINE = 46, 76
_ELEMENT, _SHEDS, _BONUS = 96, 124, 76
"""The widths of columns."""
_NAME_LEFT = LEFT + 46

_Columns = dict[int, float]
"""The middle of each element's column."""


def viewer_elements(view: SkyView) -> Amounts | None:
    """The elements of the viewer, if that is someone in the game."""
    return (
        view.players[view.seat].elements if view.seat is not None and view.players[view.seat].field else None
    )


def offers(view: SkyView, group: str) -> list[list[Star]]:
    """The free stars of a class, with those of one cost and production together."""
    taken, alike = owners(view.players), dict[tuple[Amounts, Amounts], list[Star]]()
    for star in STARS.values():
        if star.group == group and star.id not in taken:
            alike.setdefault((star.cost, star.production), []).append(star)
    return list(alike.values())


def draw_table(scene: SkyScene) -> Image:
    held, placing = viewer_elements(scene.view), star_in_hand(scene)
    groups = {group: offers(scene.view, group) for group in POINTS}
    top, columns = _table_top(held), _columns(list(STARS.values()), RIGHT - _SHEDS)
    height = top + _LINE * sum(len(lines) + 1 for lines in groups.values()) + GAP
    note = _("5/8: you have 5 of 8") if held else _("What stars cost")
    image = page(scene, _("Star market"), note, height)
    _headings(image, columns, held, RIGHT)
    for group, lines in groups.items():
        title = [medal(POINTS[group], 46), label(group_title(group), GROUP_COLOURS[group])]
        stamp_row(image, title, (LEFT, top + _LINE / 2))
        for stars in lines:
            top += _LINE
            row, can_pay = Box(LEFT, top, RIGHT, top + _LINE), _can_pay(held, stars[0])
            is_chosen = placing in stars if placing else can_pay and group in chosen(scene)
            _stripe(image, row, _ground(held, stars[0]), chosen=is_chosen)
            stars.sort(key=lambda star: star is not placing)
            room = columns[0] - _ELEMENT / 2 - _NAME_LEFT
            _name(image, stars[0], _names_within(stars, room), row.middle, room, PALETTE.ink)
            _terms(image, stars[0], columns, held, row)
        top += _LINE
    return image


def draw_group(scene: SkyScene) -> Image:
    group, held, taken = scene.sheet, viewer_elements(scene.view), owners(scene.view.players)
    stars, top = [star for star in STARS.values() if star.group == group], _table_top(held)
    line = min(_ROOMY_LINE, (TALLEST - GAP - top) // len(stars))
    right, sheds = RIGHT - 2 * _BONUS, any(any(star.production) for star in stars)
    columns = _columns(stars, right - _SHEDS * sheds)
    costs_left = min(columns.values()) - _ELEMENT / 2
    note = ngettext("{count} point each", "{count} points each", POINTS[group])
    image = page(scene, group_title(group), note, top + line * len(stars) + GAP)
    _headings(image, columns, held, right if sheds else None)
    battle = ((right + _BONUS * 0.5, STAR_ATTACK, ATTACK), (right + _BONUS * 1.5, STAR_DEFENCE, DEFENCE))
    for (x, _bonuses, _colour), icon in zip(battle, (sword(40), shield(40)), strict=True):
        stamp(image, icon, (x, HEADER + _LINE / 2))
    for index, star in enumerate(stars):
        row, owner = Box(LEFT, top + index * line, RIGHT, top + (index + 1) * line), taken.get(star.id)
        is_chosen = star.id in marks(scene) or star is star_in_hand(scene)
        _stripe(image, row, _ground(held, star) if owner is None else NIGHT, chosen=is_chosen)
        ink = PALETTE.ink if owner is None else PALETTE.muted
        _name(image, star, star_name(star.id), row.middle, costs_left - _NAME_LEFT, ink)
        if owner is None:
            _terms(image, star, columns, held, row._replace(right=right))
        else:
            name = fitted_name(scene.names, owner, SMALL, right - costs_left - 80)
            stamp_row(image, [badge(owner, 44), label(name, ink)], (costs_left + 16, row.middle), gap=8)
        for x, bonuses, colour in battle:
            if bonuses[star.id]:
                write(image, (x, row.middle), figure(bonuses[star.id]), SMALL, lighter(colour, 0.45))
    return image


def _table_top(held: Amounts | None) -> int:
    return HEADER + _LINE * (2 if held else 1) + 4


def _columns(stars: Sequence[Star], right: float) -> _Columns:
    """A column for each element that one of the stars costs."""
    used = [element for element in range(len(SYMBOLS)) if any(star.cost[element] for star in stars)]
    return {element: right - _ELEMENT * (len(used) - place - 0.5) for place, element in enumerate(used)}


def _headings(image: Image, columns: _Columns, held: Amounts | None, sheds_right: float | None) -> None:
    first, second = HEADER + _LINE * 0.5, HEADER + _LINE * 1.5 + 2
    write(image, (_NAME_LEFT, first), _("Costs"), SMALL, PALETTE.muted, weight=MEDIUM, anchor="lm")
    for element, x in columns.items():
        stamp(image, gem(SYMBOLS[element], ELEMENT_COLOURS[element]), (x, first))
        if held:
            write(image, (x, second), str(held[element]), SMALL, PALETTE.accent, weight=HEAVY)
    if held:
        write(image, (_NAME_LEFT, second), _("You have"), SMALL, PALETTE.accent, anchor="lm")
    if sheds_right:
        # Translators: heads a narrow column of the elements that stars give their owners each round.
        heading, at = _("Sheds"), (sheds_right - 10, first)
        write(image, at, heading, SMALL, PALETTE.muted, weight=MEDIUM, anchor="rm", max_width=_SHEDS)


def _can_pay(held: Amounts | None, star: Star) -> bool:
    return held is not None and covers(held, star.cost)


def _ground(held: Amounts | None, star: Star) -> Colour:
    return mix(PALETTE.panel, GOOD, 0.22) if _can_pay(held, star) else PALETTE.panel


def _stripe(image: Image, row: Box, fill: Colour, *, chosen: bool) -> None:
    edge = PALETTE.choice if chosen else None
    draw_plate(image, Box.around(row.centre, row.width, row.height - 2), fill, edge, 4, 12)


def _names_within(stars: Sequence[Star], room: float) -> str:
    """As many whole names as fit."""
    names = [str(star_name(star.id)) for star in stars]
    lists = [", ".join(names), *(", ".join([*names[:kept], "…"]) for kept in range(len(names) - 1, 0, -1))]
    return next((each for each in lists if text_width(each, SMALL) <= room), names[0])


def _name(image: Image, star: Star, words: str, y: float, room: float, ink: Colour) -> None:
    stamp(image, orb(starlight(star.temperature), 10), (LEFT + 24, y))
    write(image, (_NAME_LEFT, y), words, SMALL, ink, anchor="lm", max_width=room)


def _terms(image: Image, star: Star, columns: _Columns, held: Amounts | None, row: Box) -> None:
    """The cost and the production. A hollow gem says how many the viewer has of the number needed."""
    for element, x in columns.items():
        cost, colour = star.cost[element], ELEMENT_COLOURS[element]
        if held and held[element] < cost:
            stamp(image, gem(f"{held[element]}/{cost}", colour, hollow=True), (x, row.middle))
        elif cost:
            stamp(image, gem(str(cost), colour), (x, row.middle))
    if any(star.production):
        write(image, (row.right - 14, row.middle), spelled(star.production), SMALL, PALETTE.ink, anchor="rm")
