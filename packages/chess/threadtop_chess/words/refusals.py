"""Why a move cannot be played."""

import re

import chess

from threadtop_chess.words import _
from threadtop_chess.words.names import piece_name


def why_not(board: chess.Board, text: str) -> str | None:
    if re.fullmatch("[o0]{2,3}", text):
        return _no_castling()
    if squares := re.fullmatch("([a-h][1-8])([a-h][1-8])[a-z]?", text):
        return _why_not_between(board, squares[1], squares[2])
    if board.is_check():
        return _("You are in check, and must get out of it.")
    if text in chess.SQUARE_NAMES:
        return _(
            "No pawn of yours can step to {square}. "
            "Begin a pawn's capture with its file, and another piece's move with its letter.",
            square=text,
        )
    return None


def _why_not_between(board: chess.Board, start: str, end: str) -> str:
    origin, target = chess.parse_square(start), chess.parse_square(end)
    piece = board.piece_at(origin)
    if piece is None or piece.color != board.turn:
        return _("You have no piece on {square}.", square=start)
    if piece.piece_type == chess.KING and start + end in ("e1g1", "e1c1", "e8g8", "e8c8"):
        return _no_castling()
    tried = [
        move for move in board.pseudo_legal_moves if (move.from_square, move.to_square) == (origin, target)
    ]
    if not tried:
        return _("The {piece} on {start} cannot reach {end}.", piece=piece_name(piece), start=start, end=end)
    if not board.is_legal(tried[0]):
        return _("That would leave your king in check.")
    return _("A pawn that reaches the last rank, and only that, becomes a queen, rook, bishop or knight.")


def _no_castling() -> str:
    return _(
        "To castle, the king and that rook must not have moved, with nothing between them, "
        "and the king may not start in, pass through or land in check."
    )
