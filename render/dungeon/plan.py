"""The map with all that stands on it, the marks of a prompt, and the coordinates around it."""

from collections.abc import Collection
from string import ascii_uppercase

from PIL.Image import Image

from games.core.types import Prompt
from games.dungeon.layout import Space, point_of
from games.dungeon.moves import reach
from games.dungeon.state import Attacking, Defending, Entering, Moving, Placing, Position, Robbing
from render.dungeon.figures import GOLD, IRON, coin, glow, icon, knight, sack
from render.dungeon.masonry import Window, masonry
from render.kit.colours import BLACK, TORCHLIGHT, fade, mix
from render.kit.geometry import Box, Point, towards
from render.kit.layout import WIDTH
from render.kit.marks import frame, plate, trail
from render.kit.seats import SEATS
from render.kit.sprites import faded, stamp
from render.kit.text import HEAVY, MEDIUM, SMALL, write

PALETTE = TORCHLIGHT
RULER = 40
"""The room for a line of coordinates."""

_ROOM = WIDTH - RULER - 36
_TALLEST = 800
_SMALLEST_CELL, _LARGEST_CELL = 37, 104
_LABELLED_CELL = 70
"""From this size a space has room for its own name."""
_CLOSE_UP, _ENCOUNTER = (12, 8), (8, 4)


def whole_map(position: Position) -> Window:
    return _fitted(0, 0, position.layout.width, position.layout.height)


def close_up(position: Position) -> Window:
    """The mover's whole reach, or the scene of an encounter; the whole map when the mover is not on it."""
    here, layout = position.hero.space, position.layout
    if here is None or position.to_act is None or isinstance(position.phase, Placing):
        return whole_map(position)
    if isinstance(position.phase, Moving):
        spaces, least = [here, *reach(position, position.mover, here)], _CLOSE_UP
    else:
        spaces, least = [here, *layout.neighbours[here]], _ENCOUNTER
    xs, ys = zip(*map(point_of, spaces), strict=True)
    (left, columns), (top, rows) = _span(xs, least[0], layout.width), _span(ys, least[1], layout.height)
    return _fitted(left, top, columns, rows)


def _span(places: Collection[int], least: int, whole: int) -> tuple[int, int]:
    """The start and length of a stretch of at least that length, centred on the places."""
    length = min(whole, max(least, max(places) - min(places) + 1))
    return max(0, min(whole - length, (min(places) + max(places) + 1 - length) // 2)), length


def _fitted(left: int, top: int, columns: int, rows: int) -> Window:
    cell = int(min(_ROOM / (columns + 0.72), _TALLEST / (rows + 0.72), _LARGEST_CELL))
    return Window(left, top, columns, rows, max(cell, _SMALLEST_CELL))


def draw_plan(position: Position, window: Window, prompt: Prompt | None, *, doors: bool = True) -> Image:
    image = masonry(position.tiles, window, doors=doors).copy()
    _lights(image, position, window)
    _trails(image, position, window, asking=prompt is not None)
    if prompt:
        _marks(image, position, window, prompt)
    _heroes(image, position, window)
    _belongings(image, position, window)
    if prompt and prompt.focus:
        _preview(image, position, window, prompt.focus)
    return image


def marked(prompt: Prompt | None) -> set[Space]:
    return {prompt.focus, *(choice.mark for choice in prompt.choices)} - {""} if prompt else set()


def draw_rulers(image: Image, box: Box, window: Window, lit: Collection[Space]) -> None:
    """Letters above the map's box and numbers to its left, those of some spaces lit."""

    def label(text: str, at: Point, *, bright: bool) -> None:
        colour, weight = (PALETTE.choice, HEAVY) if bright else (PALETTE.muted, MEDIUM)
        write(image, at, text, SMALL, colour, weight=weight)

    points = [point_of(space) for space in lit]
    for column in range(window.left, window.left + window.columns):
        at = box.left + window.middle(column, 0)[0], box.top - RULER / 2
        label(ascii_uppercase[column], at, bright=any(column == x for x, _ in points))
    for row in range(window.top, window.top + window.rows):
        at = box.left - RULER / 2 - 2, box.top + window.middle(0, row)[1]
        label(str(row + 1), at, bright=any(row == y for _, y in points))


def _lights(image: Image, position: Position, window: Window) -> None:
    """A pool of its own colour makes each hero easy to find on a small screen."""
    for seat, hero in enumerate(position.heroes):
        if hero.space:
            stamp(
                image,
                glow(round(window.cell * 0.8), fade(SEATS[seat].colour, 0.6)),
                window.centre(hero.space),
            )


def _trails(image: Image, position: Position, window: Window, *, asking: bool) -> None:
    """Someone about to move is shown the others' last moves; someone in mid-turn, only their own."""
    width, moving = max(7, window.cell // 8), isinstance(position.phase, Moving | Entering)
    for seat, hero in enumerate(position.heroes):
        if hero.trail and (not asking or moving != (seat == position.mover)):
            start, end = window.centre(hero.trail.start), window.centre(hero.trail.end)
            trail(image, start, end, SEATS[seat].tint, width=width, gap=window.cell * 0.42)


def _marks(image: Image, position: Position, window: Window, prompt: Prompt) -> None:
    side = window.cell - 4
    covered = {*dict(position.coins), *(pile.space for pile in position.piles)}
    covered |= {hero.space for hero in position.heroes if hero.space}
    wash = plate(side, side, fade(mix(PALETTE.choice, BLACK, 0.7), 0.72), PALETTE.choice, 3, side // 8)
    for space in marked(prompt):
        at = window.centre(space)
        stamp(image, frame(side, side, PALETTE.choice) if space in covered else wash, at)
        if space in covered or prompt.focus:
            continue
        if window.cell >= _LABELLED_CELL:
            write(image, at, space.upper(), SMALL, PALETTE.ink, weight=MEDIUM)
        else:
            stamp(image, plate(14, 14, PALETTE.choice, radius=7), at)


def _heroes(image: Image, position: Position, window: Window) -> None:
    cell = window.cell
    standing = sorted(
        (point_of(hero.space)[::-1], seat) for seat, hero in enumerate(position.heroes) if hero.space
    )
    for hero in position.heroes:
        if hero.trail and not hero.space:
            stamp(image, icon("skull", round(cell * 0.85)), window.centre(hero.trail.end))
    for (row, column), seat in standing:
        stamp(image, _figure(seat, cell), window.middle(column, row - 0.1))
    for (row, column), seat in standing:
        if (last := position.heroes[seat].trail) and last.found:
            stamp(image, icon(last.found, round(cell * 0.45) + 12), window.middle(column + 0.48, row - 0.42))
    if isinstance(position.phase, Defending | Robbing):
        fighters = position.hero, position.heroes[position.phase.target]
        (x, y), (other_x, other_y) = (window.centre(hero.space) for hero in fighters if hero.space)
        stamp(image, icon("clash", round(cell * 0.6)), ((x + other_x) / 2, (y + other_y) / 2))


def _figure(seat: int, cell: int) -> Image:
    return knight(seat, round(cell * 0.95) + 18)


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
        stamp(image, faded(_figure(seat, window.cell), 0.75), (at[0], at[1] - 0.1 * window.cell))
    if isinstance(phase, Moving) and here:
        start = towards(window.centre(here), at, window.cell * 0.25)
        trail(image, start, at, PALETTE.choice, width=max(9, window.cell // 6), gap=window.cell * 0.3)
