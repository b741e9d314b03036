"""The map with all that stands on it, the marks of a prompt, and the coordinates around it."""

from collections.abc import Collection, Mapping
from string import ascii_uppercase

from PIL.Image import Image

from games.core.types import Prompt
from games.dungeon.layout import Space, point_of
from games.dungeon.state import Attacking, Defending, Entering, Moving, Placing, Position, Robbing, Trail
from render.dungeon.figures import GOLD, IRON, coin, glow, icon, knight, sack
from render.dungeon.masonry import masonry
from render.dungeon.window import LEFT_RULER, RULER, Window
from render.kit.arrows import trail
from render.kit.colours import BLACK, TORCHLIGHT, fade, mix
from render.kit.geometry import Box, Point
from render.kit.marks import frame, plate
from render.kit.seats import SEATS, token
from render.kit.sprites import faded, stamp
from render.kit.text import HEAVY, MEDIUM, SMALL, text_width, write

PALETTE = TORCHLIGHT
_LABELLED_CELL = 60
"""From this size a space may have room for its own name."""


def draw_floor_plan(
    position: Position, window: Window, prompt: Prompt | None, *, doors: bool = True
) -> Image:
    image = masonry(position.tiles, window, doors=doors)
    _lights(image, position, window)
    recent = _recent_moves(position, asking=prompt is not None)
    for seat, last in recent.items():
        start, end = window.centre(last.start), window.centre(last.end)
        trail(image, start, end, SEATS[seat].tint, width=max(7, window.cell // 8), gap=window.cell * 0.42)
    if prompt:
        _marks(image, position, window, prompt)
    if prompt and prompt.focus:
        _preview(image, position, window, prompt.focus)
    _heroes(image, position, window)
    _aftermath(image, position, window, recent)
    _belongings(image, position, window)
    return image


def marked(prompt: Prompt | None) -> set[Space]:
    return {prompt.focus, *(choice.mark for choice in prompt.choices)} - {""} if prompt else set()


def draw_rulers(image: Image, box: Box, window: Window, lit: Collection[Space], *, footer: bool) -> None:
    """Letters above the map's box, and below for a footer, and numbers to its left. Some spaces' are lit."""

    def label(text: str, at: Point, *, bright: bool) -> None:
        colour, weight = (PALETTE.choice, HEAVY) if bright else (PALETTE.muted, MEDIUM)
        write(image, at, text, SMALL, colour, weight=weight)

    points = [point_of(space) for space in lit]
    for column in range(window.left, window.left + window.columns):
        for y in (box.top - RULER / 2, box.bottom + RULER / 2)[: 2 if footer else 1]:
            at = box.left + window.middle(column, 0)[0], y
            label(ascii_uppercase[column], at, bright=any(column == x for x, _ in points))
    for row in range(window.top, window.top + window.rows):
        at = box.left - LEFT_RULER / 2 - 1, box.top + window.middle(0, row)[1]
        label(str(row + 1), at, bright=any(row == y for _, y in points))


def _lights(image: Image, position: Position, window: Window) -> None:
    """A pool of its own colour makes each hero easy to find on a small screen."""
    for seat, hero in enumerate(position.heroes):
        if hero.space:
            stamp(
                image,
                glow(window.cell * 5 // 8 + 14, fade(SEATS[seat].colour, 0.33)),
                window.centre(hero.space),
            )


def _recent_moves(position: Position, *, asking: bool) -> dict[int, Trail]:
    """A player about to move is shown the others' last moves; one asked in mid-turn, only the mover's."""
    moving = isinstance(position.phase, Moving | Entering)
    return {
        seat: hero.trail
        for seat, hero in enumerate(position.heroes)
        if hero.trail and (not asking or moving != (seat == position.mover))
    }


def _marks(image: Image, position: Position, window: Window, prompt: Prompt) -> None:
    side = window.cell - 4
    covered = {*dict(position.coins), *(pile.space for pile in position.piles)}
    covered |= {hero.space for hero in position.heroes if hero.space}
    wash = plate(side, side, fade(mix(PALETTE.choice, BLACK, 0.7), 0.72), PALETTE.choice, 3, side // 8)
    widest = max((text_width(space.upper(), SMALL, MEDIUM) for space in marked(prompt)), default=0)
    for space in sorted(marked(prompt)):
        at = window.centre(space)
        stamp(image, frame(side, side, PALETTE.choice) if space in covered else wash, at)
        if space in covered or prompt.focus:
            continue
        if isinstance(position.phase, Placing):
            stamp(image, token(position.phase.seat, window.cell * 3 // 4), at)
        elif window.cell >= max(_LABELLED_CELL, widest - 2):
            write(image, at, space.upper(), SMALL, PALETTE.ink, weight=MEDIUM)
        else:
            stamp(image, plate(14, 14, PALETTE.choice, radius=7), at)


def _heroes(image: Image, position: Position, window: Window) -> None:
    """From north to south, so that a helmet overlaps the shield behind it. A skull marks a fresh death."""
    for hero in position.heroes:
        if hero.trail and not hero.space:
            stamp(image, icon("skull", round(window.cell * 0.85)), window.centre(hero.trail.end))
    places = {seat: window.centre(hero.space) for seat, hero in enumerate(position.heroes) if hero.space}
    for seat in sorted(places, key=lambda seat: places[seat][1]):
        stamp(image, _figure(seat, window.cell), places[seat])


def _aftermath(image: Image, position: Position, window: Window, recent: Mapping[int, Trail]) -> None:
    """What each last move turned up, and the spark of a fight."""
    size = round(window.cell * 0.45) + 12
    for last in recent.values():
        if last.found:
            column, row = point_of(last.end)
            stamp(image, icon(last.found, size), window.middle(column + 0.5, row - 0.4))
    if isinstance(position.phase, Defending | Robbing):
        fighters = position.hero, position.heroes[position.phase.target]
        (x, y), (other_x, other_y) = (point_of(hero.space) for hero in fighters if hero.space)
        aside = 0.45 if x == other_x else 0
        stamp(image, icon("clash", size), window.middle((x + other_x) / 2 - aside, (y + other_y) / 2))


def _figure(seat: int, cell: int) -> Image:
    return knight(seat, round(cell * 0.92) + 18)


def _belongings(image: Image, position: Position, window: Window) -> None:
    """A coin is gold while the treasure of its number is still hidden, which everyone can work out."""
    size, hidden = max(window.cell * 7 // 8, min(window.cell + 4, 46)), position.treasures_left
    for pile in position.piles:
        stamp(
            image, sack(sum(pile.treasures) if pile.treasures else None, size + 16), window.centre(pile.space)
        )
    for space, value in position.coins:
        stamp(image, coin(value, size, GOLD if value in hidden else IRON), window.centre(space))


def _preview(image: Image, position: Position, window: Window, space: Space) -> None:
    phase, here, at = position.phase, position.hero.space, window.centre(space)
    seat = phase.seat if isinstance(phase, Placing) else position.mover
    if isinstance(phase, Attacking):
        return
    if space not in dict(position.coins) and not position.pile_at(space):
        stamp(image, faded(_figure(seat, window.cell), 0.75), at)
    if isinstance(phase, Moving) and here:
        width, gap = max(9, window.cell // 6), window.cell * 0.4
        trail(image, window.centre(here), at, PALETTE.choice, width=width, gap=gap)
