"""What `hard` must never get wrong before someone who knows the game."""

import chess
import pytest
from threadtop_chess.judge import ChessJudge
from threadtop_chess.rules import RULES
from threadtop_chess.state import State, move_of

from games import Chance


def choose(state, level="hard"):
    view = RULES.view(state, RULES.to_act(state))
    return ChessJudge(RULES).choose(view, level, Chance(b"%d" % RULES.turn(state)), lambda: False)


def after(state, move):
    return RULES.play(state, move, Chance(b""))[0]


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", id="a quiet sacrifice"),
        pytest.param("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", id="a smothered mate"),
        pytest.param("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", id="a rook, since a queen stalemates"),
        pytest.param("6k1/8/8/8/8/rr6/8/6K1 b - - 0 1", id="as Black"),
    ],
)
def test_it_mates_in_two_against_every_defence(fen):
    state = after(State(fen), choose(State(fen)))
    assert not state.ending
    for reply in RULES.moves(state):
        defended = after(state, reply)
        assert after(defended, choose(defended)).ending == "checkmate"


@pytest.mark.parametrize(
    ("moves", "blunders"),
    [
        pytest.param("e4 e5 Qh5 Nc6", "Qxe5+ Qxf7+ Qxh7", id="defended pawns"),
        pytest.param("e4 e5 Bc4 Nc6 Qh5", "Nf6 d6 Bc5 Nd4", id="the scholar's mate"),
        pytest.param("d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5", "Nxd5", id="a pin that is none"),
        pytest.param("e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2", "Nf6 Nd6 Nc5 Ng5", id="a discovered check"),
        pytest.param("e4 c5 Nf3 d6 c3 Nf6 Be2", "Nxe4", id="a fork by the queen"),
    ],
)
def test_it_blunders_no_piece(moves, blunders):
    board = chess.Board()
    for move in moves.split():
        board.push_san(move)
    assert move_of(choose(State(board.fen()))) not in map(board.parse_san, blunders.split())


@pytest.mark.parametrize(
    ("fen", "square"),
    [
        ("r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4", "b5"),
        ("rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3", "d5"),
    ],
)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_saves_a_piece_that_is_attacked(fen, square, level):
    assert choose(State(fen), level)[0] == square


@pytest.mark.parametrize("fen", ["8/8/3k4/8/8/8/8/Q6K w - - 0 1", "7k/8/8/8/3K4/8/8/r7 b - - 0 1"])
def test_slowly_it_mates_a_bare_king_with_a_queen_or_a_rook(fen):
    state = State(fen)
    hunter = RULES.to_act(state)
    while not state.ending:
        state = after(state, choose(state, "hard" if RULES.to_act(state) == hunter else "normal"))
    assert state.ending == "checkmate"


def test_a_review_counts_a_hanging_queen_as_lost():
    hanging = State("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3")
    assert ChessJudge(RULES).chances(hanging)[0] > 0.9
    assert ChessJudge(RULES).likely_moves(hanging, rival=True) == [("f3", "h4")]


def test_a_reviews_chart_falls_at_the_move_that_allows_mate():
    state = State("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2")
    assert ChessJudge(RULES).forecast(state)[0] < 0.01
