"""Algebraic notation, as it is shown and as people type it."""

import re
import unicodedata

import chess

from threadtop_chess.words import pgettext

_ENGLISH = "KQRBN"
_OTHERS = ("KHWGS", "KDTAC")
"""Polish and Spanish capitals are understood in any language, but for the Spanish king, which is our rook."""
_KINDS = (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)
_FIGURES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBN" * 2, "♙♟")
_ORNAMENTS = re.compile(r"^\d+\s*\.+|e\.\s?p\.?|[\sx×:=+#!?()/.,‐-―-]", re.IGNORECASE)
_SHAPE = re.compile(r"[a-z]?[a-h]?[1-8]?[a-h][1-8][a-z]?|ooo?")


def local_letters() -> str:
    # Translators: the capitals for king, queen, rook, bishop and knight in a move such as Nf3, in that order.
    return pgettext("piece letters", "KQRBN")


def localised(san: str) -> str:
    return san.translate(str.maketrans(_ENGLISH, local_letters()))


def written(board: chess.Board, move: chess.Move) -> str:
    """In the current language. Where the short form fits another move too, the piece's square is added."""
    short = localised(board.san(move))
    is_doubtful = short[0] in _ENGLISH and local_letters().index(short[0]) != _ENGLISH.index(short[0])
    return localised(board.lan(move)) if is_doubtful and read(board, short) != [move] else short


def read(board: chess.Board, text: str) -> list[chess.Move] | None:
    """The legal moves that the text fits. None if it is not notation."""
    text = unicodedata.normalize("NFKC", text).translate(_FIGURES).strip()
    bare = _ORNAMENTS.sub("", text).replace("0", "o")
    if not _SHAPE.fullmatch(bare.lower()):
        return None
    found = [move for move in board.legal_moves if _fits(board, move, bare)]
    # In print, `bxc4` is always the pawn.
    return [
        move for move in found if text[0].islower() and board.san(move).rstrip("+#") == text.rstrip("+#!?")
    ] or found


def _fits(board: chess.Board, move: chess.Move, bare: str) -> bool:
    start, end = chess.square_name(move.from_square), chess.square_name(move.to_square)
    if bare.lower() in ("oo", "ooo"):
        return board.is_castling(move) and board.is_kingside_castling(move) == (len(bare) == 2)
    before, found, after = bare.lower().rpartition(end)
    if not found or (after and move.promotion not in _kinds(after.upper())):
        return False
    kind = board.piece_type_at(move.from_square)
    if before == start or (before and kind in _kinds(bare[0]) and before[1:] in ("", start, *start)):
        return True
    if kind != chess.PAWN:
        return False
    # A phone begins with a capital, so `Exd5` is a pawn's move. `Bxc4` is not.
    return (
        before == start[0] and bare[0] not in _ENGLISH + local_letters()
        if board.is_capture(move)
        else not before
    )


def _kinds(letter: str) -> set[chess.PieceType]:
    """The pieces that a letter may stand for."""
    alphabets = (_ENGLISH, local_letters(), *(_OTHERS if letter.isupper() else ()))
    return {_KINDS[letters.index(letter.upper())] for letters in alphabets if letter.upper() in letters}
