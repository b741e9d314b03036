"""Drawing a tile, and folding the line to fit the picture."""

from PIL.Image import Image

from render import kit
from threadtop_dominoes.tiles import Tile

IVORY, _EDGE = "#fbf3df", "#8d7f62"
_PIP_COLOURS = ("#000000", "#16161f", "#0f6b3a", "#b3202c", "#174a9e", "#6a2a96", "#3a2412")
_CORNERS = [(-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)]


@kit.cached
def tile_face(tile: Tile, half: int, is_upright: bool = False, face: kit.Colour = IVORY) -> Image:
    """Its first half is on the left, or on top."""
    surface = kit.Surface(*((half, 2 * half) if is_upright else (2 * half, half)))
    surface.rectangle(kit.Box(0, 0, *surface.image.size).inset(3), face, _EDGE, 2, radius=half / 7)

    def at(along: float, across: float) -> kit.Point:
        return (across * half, along * half) if is_upright else (along * half, across * half)

    surface.line([at(1, 0.16), at(1, 0.84)], _EDGE, 3)
    for number, along in zip(tile, (0.5, 1.5), strict=True):
        _draw_pips(surface, number, at(along, 0.5), half, is_upright)
    return surface.image


@kit.cached
def open_end(number: int, size: int, edge: kit.Colour) -> Image:
    surface = kit.Surface(size, size)
    surface.rectangle((0, 0, size, size), IVORY, edge, 7, radius=size / 6)
    _draw_pips(surface, number, surface.centre, size * 0.92, is_upright=False)
    return surface.image


def _draw_pips(surface: kit.Surface, number: int, centre: kit.Point, size: float, is_upright: bool) -> None:
    for x, y in _CORNERS[: number // 2 * 2] + [(0, 0)] * (number % 2):
        across, down = (x, y) if is_upright else (-y, -x)
        at = centre[0] + across * size * 0.235, centre[1] + down * size * 0.235
        surface.circle(at, size * 0.096, _PIP_COLOURS[number])


def folded(tiles: int, in_a_row: int) -> list[kit.Point]:
    """The cell of each half, from the left end. A row's last tile turns down, and the next row runs back."""
    width, cells = 2 * in_a_row - 2, list[kit.Point]()
    for half in range(2 * tiles):
        row, step = divmod(half, 2 * in_a_row)
        along = min(step, width)
        cells.append((width - along if row % 2 else along, 2 * row + (step > width)))
    return cells
