"""A position, its view and what can happen. Nothing in chess is hidden."""

from functools import lru_cache

import chess
from msgspec import Struct

from games import Event, Left, Move, View

COLOURS = (chess.WHITE, chess.BLACK)
"""By seat."""
POINTS = {chess.QUEEN: 9, chess.ROOK: 5, chess.BISHOP: 3, chess.KNIGHT: 3, chess.PAWN: 1}


class Moved(Event, frozen=True):
    seat: int
    move: Move
    san: str
    """In standard algebraic notation, with English letters."""
    piece: str
    """Its English letter, in lower case."""
    taken: str = ""
    en_passant: bool = False


class Ended(Event, frozen=True):
    ending: str


ChessEvent = Moved | Ended | Left


class State(Struct, frozen=True):
    fen: str = chess.STARTING_FEN
    """The position after the last capture or pawn move. None before it can come again."""
    since: tuple[str, ...] = ()
    """The moves from there, as in `g1f3`."""
    taken: str = ""
    """The captured pieces, as in a FEN: White's are capitals."""
    last: Moved | None = None
    gone: int | None = None
    ending: str = ""

    def board(self) -> chess.Board:
        """A board of the caller's own, which knows of repetitions."""
        return _replayed(self.fen, self.since).copy()

    def position(self) -> chess.Board:
        """The same without its past, which is quicker."""
        return _replayed(self.fen, self.since).copy(stack=False)

    def points(self, seat: int) -> int:
        board = self.position()
        return sum(worth * len(board.pieces(kind, COLOURS[seat])) for kind, worth in POINTS.items())


class BoardView(View, frozen=True, kw_only=True):
    state: State


def seat_to_move(board: chess.Board) -> int:
    return COLOURS.index(board.turn)


def words_of(move: chess.Move) -> Move:
    uci = move.uci()
    return uci[:2], uci[2:4], *uci[4:]


def move_of(words: Move) -> chess.Move:
    return chess.Move.from_uci("".join(words))


@lru_cache(maxsize=64)
def _replayed(fen: str, since: tuple[str, ...]) -> chess.Board:
    board = chess.Board(fen)
    for move in since:
        board.push(chess.Move.from_uci(move))
    return board
