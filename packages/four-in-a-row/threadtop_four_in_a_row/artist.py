"""The board, as a picture and in words."""

from PIL.Image import Image

from games import listed
from render import Artist, Scene, kit
from threadtop_four_in_a_row.board import COLUMNS, ROWS, BoardView, State, in_lines, places
from threadtop_four_in_a_row.rules import RULES
from threadtop_four_in_a_row.words import _

PALETTE = kit.TWILIGHT

_FRAME = "#d9a648"
_SIDE = 138
_DISC = 112
_RIM = 16
_GRID = kit.Box.around((kit.WIDTH / 2, 722), len(COLUMNS) * _SIDE, ROWS * _SIDE)
_NUMBERS = _GRID.top - _RIM - 48


class BoardArtist(Artist[BoardView]):
    def draw(self, scene: Scene[BoardView]) -> Image:
        view, prompt, image = scene.view, scene.prompt, kit.canvas(_table())
        chosen = prompt.path if prompt else ()
        state = view.state.dropped(chosen[0]) if chosen else view.state
        kit.header(image, PALETTE, RULES.title, view, scene.names)
        for seat in (0, 1):
            box = kit.Box.around((kit.WIDTH / 2 + (seat - 0.5) * 506, kit.HEADER + 39), 492, 70)
            kit.player_card(image, PALETTE, view, scene.names, seat, box, gone=seat == state.gone)
            for place in places(state.discs[seat]):
                kit.stamp(image, kit.badge(seat, _DISC), _centre(*place))
        offered = {*chosen, *(choice.mark for choice in prompt.choices)} if prompt else set()
        for index, column in enumerate(COLUMNS):
            colour = PALETTE.choice if column in offered else PALETTE.line
            kit.stamp(image, kit.tag(column, colour, kit.TITLE), (_centre(index, 0)[0], _NUMBERS))
        line = in_lines(state.discs[0]) | in_lines(state.discs[1])
        for place in places(state.taken & ~line if line else 0):
            kit.stamp(image, _shade(), _centre(*place))
        for place in places(line | state.last):
            kit.stamp(image, _mark(PALETTE.choice if chosen else PALETTE.ink), _centre(*place))
        return image

    def alt_text(self, scene: Scene[BoardView]) -> str:
        state, sentences = scene.view.state, [kit.status(scene.view, scene.names)]
        for column, row in places(state.last):
            sentences.append(
                _("The last disc is in column {column}, row {row}.", column=column + 1, row=row + 1)
            )
        if line := places(in_lines(state.discs[0]) | in_lines(state.discs[1])):
            cells = [_("column {column} row {row}", column=column + 1, row=row + 1) for column, row in line]
            sentences.append(_("In the line: {cells}.", cells=listed(cells)))
        return " ".join(sentences)

    def text(self, scene: Scene[BoardView]) -> str:
        lines = [self.alt_text(scene)]
        if scene.prompt:
            lines.append(
                " ".join([scene.prompt.question, ", ".join(each.label for each in scene.prompt.choices)])
            )
        lines += [f"{kit.SEATS[seat].name}: {scene.names[seat]}." for seat in (0, 1)]
        lines.append(_("Each column holds six discs, listed from row 1 at the bottom."))
        return "\n".join([*lines, *(_column(scene.view.state, index) for index in range(len(COLUMNS)))])

    def card(self) -> Image:
        pictures = [_part("..bbb..", ".RRRRb."), _part("...?r..", "..rbb.."), _part(".bbb!..", "rrbr?r.")]
        return kit.draw_card(PALETTE, RULES.title, RULES.card, pictures)


def _column(state: State, index: int) -> str:
    held = sorted(
        (row, seat) for seat in (0, 1) for column, row in places(state.discs[seat]) if column == index
    )
    if not held:
        return _("Column {column} is empty.", column=index + 1)
    discs = ", ".join(kit.SEATS[seat].name for _row, seat in held)
    return _("Column {column}: {discs}.", column=index + 1, discs=discs)


def _centre(column: int, row: int) -> kit.Point:
    return _GRID.left + _SIDE * (column + 0.5), _GRID.bottom - _SIDE * (row + 0.5)


@kit.layer
def _table() -> Image:
    surface = kit.Surface.over(kit.backdrop(PALETTE, kit.TALLEST))
    for x in (_GRID.left + 50, _GRID.right - 50):
        surface.rectangle(
            kit.Box.around((x, _GRID.bottom + 20), 164, 44), kit.darker(_FRAME, 0.35), radius=16
        )
    _draw_frame(surface, _GRID)
    return surface.image


def _draw_frame(surface: kit.Surface, grid: kit.Box) -> None:
    surface.rectangle(grid.inset(-_RIM), _FRAME, kit.lighter(_FRAME, 0.4), 4, radius=30)
    for x in range(round(grid.left), round(grid.right), _SIDE):
        for y in range(round(grid.top), round(grid.bottom), _SIDE):
            kit.stamp(surface.image, _hole(), (x + _SIDE / 2, y + _SIDE / 2))


@kit.cached
def _hole() -> Image:
    surface = kit.Surface(_SIDE, _SIDE)
    surface.circle(surface.centre, _DISC / 2 + 5, PALETTE.backdrop, kit.darker(_FRAME, 0.4), 5)
    return surface.image


@kit.cached
def _mark(colour: kit.Colour) -> Image:
    """A ring with dark edges, which shows on the bright frame."""
    surface = kit.Surface(_SIDE + 4, _SIDE + 4)
    surface.circle(surface.centre, _SIDE / 2 + 1, None, PALETTE.backdrop, 20)
    surface.circle(surface.centre, _SIDE / 2 - 4, None, colour, 11)
    return surface.image


@kit.cached
def _shade() -> Image:
    surface = kit.Surface(_DISC, _DISC)
    surface.circle(surface.centre, _DISC / 2, kit.fade(PALETTE.backdrop, 0.45))
    return surface.image


def _part(*rows: str) -> Image:
    """Rows of a board: `r` and `b` are discs, `R` is in a line, `?` is the next disc and `!` the reply."""
    grid = kit.Box(0, 0, _SIDE * len(rows[0]) + 2 * _RIM, _SIDE * len(rows) + 2 * _RIM).inset(_RIM)
    surface = kit.Surface(grid.right + _RIM, grid.bottom + _RIM)
    _draw_frame(surface, grid)
    marks = {
        "R": _mark(PALETTE.ink),
        "?": _mark(PALETTE.choice),
        "!": kit.dashed_ring(50, kit.SEATS[1].tint, 7),
    }
    for row, pieces in enumerate(rows):
        for column, piece in enumerate(pieces):
            centre = _RIM + _SIDE * (column + 0.5), _RIM + _SIDE * (row + 0.5)
            if piece in "rR?b":
                kit.stamp(surface.image, kit.badge(int(piece == "b"), _DISC), centre)
            if piece in marks:
                kit.stamp(surface.image, marks[piece], centre)
    return surface.image


ARTIST = BoardArtist()
