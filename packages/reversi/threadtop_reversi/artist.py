"""The board, as a picture and in words."""

from PIL.Image import Image

from games import listed
from render import Artist, Scene, kit
from threadtop_reversi.board import NAMES, SQUARE, named
from threadtop_reversi.play import place
from threadtop_reversi.rules import RULES
from threadtop_reversi.state import BoardView, State
from threadtop_reversi.words import _, sentences

PALETTE = kit.Palette(backdrop="#07170f", glow="#123526", panel="#15382a", line="#37705a", muted="#aed3c0")

_FELT = ("#17493a", "#143f32")
_WOOD = "#6b4426"
_SIDE = 112
_DISC = 94
_RIM = 46
_GRID = kit.Box.around((kit.WIDTH / 2, 694), 8 * _SIDE, 8 * _SIDE)


class BoardArtist(Artist[BoardView]):
    def draw(self, scene: Scene[BoardView]) -> Image:
        state, prompt, image = scene.view.state, scene.prompt, kit.canvas(_table())
        is_preview = bool(prompt and prompt.path)
        if prompt and prompt.path:
            state = place(state, prompt.path[0])[0]
        kit.header(image, PALETTE, RULES.title, scene.view, scene.names)
        for seat in (0, 1):
            _draw_player(image, scene, state, seat)
            for square in named(state.discs[seat]):
                kit.stamp(image, kit.badge(seat, _DISC), _centre(square))
        if state.last:
            colour = PALETTE.choice if is_preview else PALETTE.ink
            kit.stamp(image, kit.ring(_DISC // 2 + 5, colour), _centre(state.last))
            for square in named(state.flipped):
                kit.stamp(image, kit.dashed_ring(_DISC // 2 + 6, colour), _centre(square))
        for choice in prompt.choices if prompt else ():
            kit.stamp(image, kit.ring(_DISC // 2 - 4, PALETTE.choice, 4), _centre(choice.mark))
            kit.write(image, _centre(choice.mark), choice.mark, kit.BODY, PALETTE.choice)
        return image

    def alt_text(self, scene: Scene[BoardView]) -> str:
        view, names = scene.view, scene.names
        scores = (f"{names[seat]}: {sentences.discs(view.state.count(seat))}." for seat in (0, 1))
        return " ".join([kit.status(view, names), *scores])

    def text(self, scene: Scene[BoardView]) -> str:
        state, lines = scene.view.state, [self.alt_text(scene)]
        if state.last:
            flipped = listed(named(state.flipped))
            lines.append(
                _("The last disc, on {square}, flipped {squares}.", square=state.last, squares=flipped)
            )
        if scene.prompt:
            lines += [
                scene.prompt.question,
                *(sentences.offer(state, each.mark) for each in scene.prompt.choices),
            ]
        for seat in (0, 1):
            if held := listed(named(state.discs[seat])):
                lines.append(_("{name} holds {squares}.", name=scene.names[seat], squares=held))
        return "\n".join(
            [*lines, _("Columns run from “a” on the left to “h”, and rows from 1 at the top to 8.")]
        )

    def card(self) -> Image:
        illustrations = [
            _strips("rrbrrrb", "rrrrbrb"),
            _strips("rbbb?..", "rrrrr.."),
            _strips("?rb....", "bbb...."),
        ]
        return kit.draw_card(PALETTE, RULES.title, RULES.card, illustrations)


def _centre(square: str) -> kit.Point:
    row, column = divmod(SQUARE[square].bit_length() - 1, 8)
    return _GRID.left + _SIDE * (column + 0.5), _GRID.top + _SIDE * (row + 0.5)


@kit.layer
def _table() -> Image:
    surface = kit.Surface.over(kit.backdrop(PALETTE, kit.TALLEST))
    surface.rectangle(_GRID.inset(-_RIM), _WOOD, kit.lighter(_WOOD, 0.25), 3, radius=22)
    for index, square in enumerate(NAMES):
        _draw_square(surface, _centre(square), index // 8 + index % 8)
    for square in NAMES[::9]:
        x, y = _centre(square)
        for edge in (_GRID.top - _RIM / 2 - 2, _GRID.bottom + _RIM / 2 - 4):
            kit.write(surface.image, (x, edge), square[0], kit.SMALL, PALETTE.ink)
        for edge in (_GRID.left - _RIM / 2, _GRID.right + _RIM / 2):
            kit.write(surface.image, (edge, y), square[1], kit.SMALL, PALETTE.ink)
    return surface.image


def _draw_square(surface: kit.Surface, centre: kit.Point, diagonal: int) -> None:
    surface.rectangle(kit.Box.around(centre, _SIDE, _SIDE), _FELT[diagonal % 2], PALETTE.backdrop, 1.5)


def _draw_player(image: Image, scene: Scene[BoardView], state: State, seat: int) -> None:
    left = _GRID.left - _RIM + 500 * seat
    box = kit.Box(left, kit.HEADER + 4, left + 390, kit.HEADER + 74)
    kit.player_card(image, PALETTE, scene.view, scene.names, seat, box, gone=seat == state.gone)
    kit.write(image, (box.right + 48, box.middle), str(state.count(seat)), kit.TITLE, kit.SEATS[seat].tint)


def _strips(*rows: str) -> Image:
    """Rows of squares: `r` and `b` are discs, and `?` is where the next one goes."""
    surface = kit.Surface(_SIDE * len(rows[0]), (_SIDE + 36) * len(rows))
    for number, row in enumerate(rows):
        for column, piece in enumerate(row):
            centre = _SIDE * (column + 0.5), (_SIDE + 36) * (number + 0.5)
            _draw_square(surface, centre, column)
            if piece in "rb":
                kit.stamp(surface.image, kit.badge("rb".index(piece), _DISC), centre)
            elif piece == "?":
                kit.stamp(surface.image, kit.ring(_DISC // 2 - 4, PALETTE.choice), centre)
                below = centre[0], centre[1] + _SIDE * 0.9
                surface.arrow(centre, below, PALETTE.choice)
    return surface.image


ARTIST = BoardArtist()
