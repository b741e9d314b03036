"""What the pieces are called."""

import chess

from games import Noun, Noun_
from threadtop_chess.words import noun

_PIECES = {
    "k": Noun_("king"),
    "q": Noun_("queen"),
    "r": Noun_("rook"),
    "b": Noun_("bishop"),
    "n": Noun_("knight"),
    "p": Noun_("pawn"),
}


def piece_name(piece: chess.Piece | str | None) -> Noun:
    """Of a piece, or of its letter."""
    return noun(_PIECES[str(piece).lower()])


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
