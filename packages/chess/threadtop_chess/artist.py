"""The board, as a picture."""

import chess
from PIL.Image import Image

from games import Noun_
from render import Artist, Scene, kit
from threadtop_chess import twin
from threadtop_chess.notation import localised
from threadtop_chess.pieces import EBONY, IVORY, sprite
from threadtop_chess.play import make_move
from threadtop_chess.rules import RULES
from threadtop_chess.state import COLOURS, BoardView, State
from threadtop_chess.words import noun

PALETTE = kit.Palette(backdrop="#14100d", glow="#2e241b", panel="#33281f", line="#6f5a45", muted="#d8c6ad")
# The shapes are small, so that White's counter is mostly white and Black's mostly black.
_ROUND, _SQUARE = (tuple((x / 2, y / 2) for x, y in kit.SEATS[seat].outline) for seat in (5, 1))
SEATS = (
    kit.SeatStyle(Noun_("White"), Noun_("white circle"), "⚪", IVORY, "#8d8575", _ROUND, noun=noun),
    kit.SeatStyle(Noun_("Black"), Noun_("black square"), "🔳", EBONY, "#121016", _SQUARE, "#a59fb5", noun),
)

_WOODS = ("#b0835a", "#e9d5ae")
_LAST_MOVE = ("#b9a22f", "#eadf72")
_FRAME = "#4a3220"
_CHOICE = "#0a5d8c"
"""The palette's colour for a choice is too pale for a light square."""
_CHECK = "#e3322b"
_SIDE = 110
_GRID = kit.Box(118, 250, 118 + 8 * _SIDE, 250 + 8 * _SIDE)


class BoardArtist(Artist[BoardView]):
    seats = SEATS

    def draw(self, scene: Scene[BoardView]) -> Image:
        view, prompt = scene.view, scene.prompt
        near = 0 if scene.is_replay else (view.to_act or 0) if view.seat is None else view.seat
        move = prompt.path if prompt and not prompt.choices else ()
        state = make_move(view.state, move)[0] if move else view.state
        image, board = kit.canvas(_table(near)), state.position()
        kit.header(image, PALETTE, RULES.title, view, scene.names, note=_note(state), seats=SEATS)
        for seat in (0, 1):
            _draw_player(image, scene, state, seat)
        for name in state.last.move[:2] if state.last else ():
            _paint_square(image, _centre(name, near), _LAST_MOVE[_shade(name)])
            kit.stamp(image, kit.frame(_SIDE, _SIDE, _FRAME, 4), _centre(name, near))
        for square, piece in board.piece_map().items():
            centre = _centre(chess.square_name(square), near)
            if square == board.king(board.turn) and board.is_check():
                kit.stamp(image, _burst(_SIDE), centre)
            kit.stamp(image, sprite(piece.symbol(), _SIDE), centre)
        for name in (move or (state.last.move if state.last else ()))[:1]:
            kit.stamp(image, kit.dashed_ring(26, _CHOICE if move else _FRAME, 6), _centre(name, near))
        for name in prompt.path[:2] if prompt else ():
            kit.stamp(image, kit.frame(_SIDE, _SIDE, _CHOICE, 4), _centre(name, near))
        for choice in prompt.choices if prompt else ():
            if choice.mark:
                is_empty = not board.piece_at(chess.parse_square(choice.mark))
                kit.stamp(image, _target(choice.mark) if is_empty else _corners(), _centre(choice.mark, near))
        return image

    def alt_text(self, scene: Scene[BoardView]) -> str:
        return twin.gist(scene)

    def text(self, scene: Scene[BoardView]) -> str:
        return twin.in_full(scene)

    def card(self) -> Image:
        illustrations = [
            _diagram("R....k.", "....ppp", arrow=((0.4, 0), (4.5, 0)), is_check=True),
            _diagram("....r..", "..N....", arrow=((2.3, 0.85), (3.65, 0.2))),
            _diagram("......k", "....Q..", verdict="½ : ½"),
        ]
        return kit.draw_card(PALETTE, RULES.title, RULES.card, illustrations)


def _note(state: State) -> str:
    """The last move, as a score sheet has it."""
    if state.last is None:
        return ""
    number, dots = (state.position().ply() + 1) // 2, "…" if state.last.seat else "."
    return f"{number}{dots} {localised(state.last.san)}"


def _centre(name: str, near: int) -> kit.Point:
    """Of a square, as the seat `near` sees the board."""
    rank, file = divmod(63 - chess.parse_square(name) if near else chess.parse_square(name), 8)
    return _GRID.left + _SIDE * (file + 0.5), _GRID.bottom - _SIDE * (rank + 0.5)


def _shade(name: str) -> int:
    return sum(divmod(chess.parse_square(name), 8)) % 2


def _paint_square(image: Image, centre: kit.Point, colour: kit.Colour) -> None:
    left, top = (round(middle - _SIDE / 2) for middle in centre)
    image.paste(colour, (left, top, left + _SIDE, top + _SIDE))


@kit.layer
def _table(near: int) -> Image:
    surface = kit.Surface.over(kit.backdrop(PALETTE, kit.TALLEST))
    frame = kit.Box(_GRID.left - 50, _GRID.top - 12, _GRID.right + 14, _GRID.bottom + 50)
    surface.rectangle(frame, _FRAME, kit.lighter(_FRAME, 0.25), 3, radius=18)
    for name in chess.SQUARE_NAMES:
        _paint_square(surface.image, _centre(name, near), _WOODS[_shade(name)])
    for name in chess.SQUARE_NAMES[::9]:
        x, y = _centre(name, near)
        kit.write(surface.image, (x, _GRID.bottom + 21), name[0], kit.SMALL, PALETTE.ink)
        kit.write(surface.image, (_GRID.left - 24, y), name[1], kit.SMALL, PALETTE.ink)
    return surface.image


def _draw_player(image: Image, scene: Scene[BoardView], state: State, seat: int) -> None:
    """Under the name are the pieces that the seat has captured, and its lead in material."""
    left = kit.MARGIN + 522 * seat
    card = kit.Box(left, kit.HEADER + 2, left + 510, kit.HEADER + 118)
    gone = seat == state.gone
    room = kit.player_card(image, PALETTE, scene.view, scene.names, seat, card, gone=gone, seats=SEATS)
    captives = [each for each in state.taken if each.isupper() != COLOURS[seat]]
    if captives:
        step = min(34, 340 // len(captives))
        tray = kit.plate(step * (len(captives) - 1) + 52, 46, _WOODS[0], radius=10)
        kit.stamp(image, tray, (room.left, room.middle + 1), "lm")
        for place, symbol in enumerate(sorted(captives, key=lambda each: "qrbnp".index(each.lower()))):
            kit.stamp(image, sprite(symbol, 44), (room.left + 26 + step * place, room.middle + 1))
    if (lead := state.points(seat) - state.points(1 - seat)) > 0:
        kit.write(image, (room.right, room.middle), f"+{lead}", kit.SMALL, PALETTE.accent, anchor="rm")


@kit.cached
def _burst(size: int) -> Image:
    """Behind a king in check. It is spiked, so that it does not depend on its colour."""
    surface, middle = kit.Surface(size, size), size / 2
    rays = [middle * (0.78 if step % 2 else 1.08) * 1j ** (step / 6 + 0.5) for step in range(24)]
    surface.polygon(
        [(middle + ray.real, middle + ray.imag) for ray in rays], _CHECK, kit.darker(_CHECK, 0.5), 3
    )
    return surface.image


@kit.cached
def _target(name: str) -> Image:
    """On an empty square that may be chosen."""
    surface = kit.Surface(76, 76)
    surface.circle(surface.centre, 36, _CHOICE, PALETTE.choice, 3)
    kit.write(surface.image, surface.centre, name, kit.SMALL, PALETTE.ink)
    return surface.image


@kit.cached
def _corners() -> Image:
    """Round a piece that may be chosen."""
    surface = kit.Surface(_SIDE, _SIDE)
    for x, across in ((0, 28), (_SIDE, -28)):
        for y, down in ((0, 28), (_SIDE, -28)):
            surface.polygon([(x, y), (x + across, y), (x, y + down)], _CHOICE)
    return surface.image


def _diagram(
    *rows: str, arrow: tuple[kit.Point, kit.Point] | None = None, is_check: bool = False, verdict: str = ""
) -> Image:
    """The top right of a board. The arrow's ends are in squares."""
    surface = kit.Surface(_SIDE * len(rows[0]), _SIDE * len(rows))

    def centre(place: kit.Point) -> kit.Point:
        return _SIDE * (place[0] + 0.5), _SIDE * (place[1] + 0.5)

    for down, row in enumerate(rows):
        for across, symbol in enumerate(row):
            _paint_square(surface.image, centre((across, down)), _WOODS[(across + down) % 2])
            if symbol == "k" and is_check:
                kit.stamp(surface.image, _burst(_SIDE), centre((across, down)))
            if symbol != ".":
                kit.stamp(surface.image, sprite(symbol, _SIDE), centre((across, down)))
    if arrow:
        surface.arrow(centre(arrow[0]), centre(arrow[1]), _CHECK if is_check else _CHOICE, 14)
    if verdict:
        kit.stamp(surface.image, kit.tag(verdict, PALETTE.panel, kit.TITLE), centre((1.5, 0.5)))
    return surface.image


ARTIST = BoardArtist()
