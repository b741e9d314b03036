"""The board in words."""

import chess

from games import listed
from render import Scene, kit
from threadtop_chess.state import COLOURS, BoardView
from threadtop_chess.words import _, story
from threadtop_chess.words.names import piece_name


def gist(scene: Scene[BoardView]) -> str:
    view, names, last = scene.view, scene.names, scene.view.state.last
    lines = [_("{white} has White and {black} has Black.", white=names[0], black=names[1])]
    if last:
        lines.append(story.describe(last, names))
    if view.ending in story.ENDINGS:
        lines.append(_(story.ENDINGS[view.ending]))
    return " ".join([*lines, kit.status(view, names)])


def in_full(scene: Scene[BoardView]) -> str:
    state, lines = scene.view.state, [gist(scene)]
    board = state.position()
    lines.append(_("White: {pieces}.", pieces=_army(board, chess.WHITE)))
    lines.append(_("Black: {pieces}.", pieces=_army(board, chess.BLACK)))
    for name, colour in zip(scene.names, COLOURS, strict=False):
        if captives := [piece_name(each) for each in state.taken if each.isupper() != colour]:
            lines.append(_("Captured by {name}: {pieces}.", name=name, pieces=listed(captives)))
    if scene.prompt:
        lines += [scene.prompt.question, *(choice.label for choice in scene.prompt.choices)]
    return "\n".join(lines)


def _army(board: chess.Board, colour: chess.Color) -> str:
    """As in "king e1; rook a1 and h1"."""
    kinds = {chess.Piece(kind, colour): board.pieces(kind, colour) for kind in reversed(chess.PIECE_TYPES)}
    return "; ".join(
        f"{piece_name(piece)} {listed(sorted(map(chess.square_name, squares)))}"
        for piece, squares in kinds.items()
        if squares
    )
