"""The questions: which piece, where to, and what a pawn becomes."""

import chess

from games import Choice, Move, Prompt
from threadtop_chess.notation import written
from threadtop_chess.play import make_move
from threadtop_chess.state import State, move_of, words_of
from threadtop_chess.words import _, story
from threadtop_chess.words.names import capitalised, piece_name


def prompt(state: State, path: Move) -> Prompt:
    board = state.position()
    onward = {words[len(path) :] for words in map(words_of, board.legal_moves) if words[: len(path)] == path}
    if () in onward:
        return _preview(state, path)
    words = sorted({rest[0] for rest in onward})
    if not path:
        return _which_piece(board, words)
    if len(path) == 1:
        return _where_to(board, path[0], words)
    choices = tuple(Choice((letter,), capitalised(piece_name(letter))) for letter in "qrbn")
    return Prompt(path, _("What will the pawn become?"), choices)


def _which_piece(board: chess.Board, squares: list[str]) -> Prompt:
    """The pawns come last, from left to right as their player sees them."""
    pieces = {
        name: board.piece_at(chess.parse_square(name)) for name in (squares if board.turn else squares[::-1])
    }
    order = sorted(pieces, key=lambda name: "kqrbnp".index(str(pieces[name]).lower()))
    choices = tuple(
        Choice((name,), f"{capitalised(piece_name(pieces[name]))} {name}", mark=name) for name in order
    )
    facts = [_("You are in check.")] if board.is_check() else []
    advice = _("Pick a piece, then its square. You can also type a move with /move.")
    return Prompt((), "\n".join([*facts, _("Which piece will you move?")]), choices, advice=advice)


def _where_to(board: chess.Board, start: str, squares: list[str]) -> Prompt:
    def label(end: str) -> str:
        move = move_of((start, end))
        return written(board, move) if board.is_legal(move) else f"{end}=…"

    piece = piece_name(board.piece_at(chess.parse_square(start)))
    choices = tuple(Choice((end,), label(end), mark=end) for end in squares)
    return Prompt((start,), _("Where will the {piece} on {square} go?", piece=piece, square=start), choices)


def _preview(state: State, move: Move) -> Prompt:
    after = make_move(state, move)[0]
    assert after.last
    facts = [*story.consequences(after.last), *([_(story.ENDINGS[after.ending])] if after.ending else [])]
    shown = written(state.position(), move_of(move))
    asking = _("Play {move}: {action}.", move=shown, action=story.action(after.last))
    return Prompt(move, "\n".join([*facts, asking]))
