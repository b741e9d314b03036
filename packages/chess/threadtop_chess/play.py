"""Making a move, and whether it ends the game."""

import chess

from games import Move
from threadtop_chess.state import ChessEvent, Ended, Moved, State, move_of, seat_to_move


def make_move(state: State, words: Move) -> tuple[State, list[ChessEvent]]:
    board, move = state.board(), move_of(words)
    en_passant = board.is_en_passant(move)
    victim = chess.Piece(chess.PAWN, not board.turn) if en_passant else board.piece_at(move.to_square)
    piece, taken = str(board.piece_at(move.from_square)).lower(), victim.symbol() if victim else ""
    moved = Moved(seat_to_move(board), words, board.san(move), piece, taken.lower(), en_passant)
    board.push(move)
    fen, since = (state.fen, (*state.since, move.uci())) if board.halfmove_clock else (board.fen(), ())
    ending = ending_of(board)
    after = State(fen, since, state.taken + taken, moved, ending=ending)
    return after, [moved, Ended(ending)] if ending else [moved]


def ending_of(board: chess.Board) -> str:
    """Empty while the game goes on. A draw needs no claim."""
    if not any(board.legal_moves):
        return "checkmate" if board.is_check() else "stalemate"
    if board.is_insufficient_material():
        return "material"
    if board.is_repetition(3):
        return "repetition"
    return "fifty" if board.is_fifty_moves() else ""
