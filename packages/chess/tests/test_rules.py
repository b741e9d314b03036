"""Endings, questions, notation and PGN. The moves themselves are python-chess's."""

import io
from datetime import date

import chess.pgn
import pytest
from threadtop_chess.rules import RULES
from threadtop_chess.state import State

from games import Chance, FinishedGame, IllegalMove, speaking

NAMES = ("Ann", "Bo")
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "8/4P3/8/8/8/8/k7/4K3 w - - 0 1"
TWO_TAKE_C4 = "4k3/8/8/8/2p5/1P6/8/4KB2 w - - 0 1"
TWO_REACH_E1 = "6k1/8/8/8/8/8/8/R4K2 w - - 0 1"


def played(moves, fen=chess.STARTING_FEN):
    state = State(fen)
    for text in moves.split():
        [move] = RULES.read_notation(RULES.view(state, None), text)
        state, _events = RULES.play(state, move, Chance(b""))
    return state


def readings(text, fen):
    return ["".join(move) for move in RULES.read_notation(RULES.view(State(fen), 0), text)]


def sequences(state, depth):
    moves = RULES.moves(state)
    if depth == 1:
        return len(moves)
    return sum(sequences(RULES.apply(state, move, Chance(b""))[0], depth - 1) for move in moves)


def test_the_numbers_of_move_sequences_are_the_published_ones():
    assert [sequences(State(), depth) for depth in (1, 2, 3)] == [20, 400, 8902]


@pytest.mark.parametrize(
    ("moves", "fen", "ending", "ranks"),
    [
        ("f3 e5 g4 Qh4#", chess.STARTING_FEN, "checkmate", [2, 1]),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", chess.STARTING_FEN, "repetition", [1, 1]),
        ("Qg6", "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "stalemate", [1, 1]),
        ("Kxe2", "4k3/8/8/8/8/8/4r3/4KB2 w - - 0 1", "material", [1, 1]),
        ("Ra2 Kg7", "6k1/8/8/8/8/8/8/R3K3 w - - 98 80", "fifty", [1, 1]),
        ("Ra8", "6k1/8/6K1/8/8/8/8/R7 w - - 99 80", "checkmate", [1, 2]),
    ],
)
def test_a_game_ends_at_once_and_no_sooner(moves, fen, ending, ranks):
    end = played(moves, fen)
    assert (end.ending, list(RULES.ranks(end))) == (ending, ranks)


def test_en_passant_captures_a_pawn_and_is_told():
    state = played("e4 a6 e5 d5 exd6e.p.")
    assert (state.taken, list(RULES.ranks(state))) == ("p", [1, 2])
    assert RULES.describe(state.last, NAMES) == "Ann played exd6: pawn from e5 takes en passant on d6."


def test_a_move_is_two_questions_and_a_promotion_three():
    view = RULES.view(State(PROMOTES), 0)
    labels = [
        [each.label for each in RULES.prompt(view, path, NAMES).choices]
        for path in ((), ("e7",), ("e7", "e8"))
    ]
    assert labels == [["King e1", "Pawn e7"], ["e8=…"], ["Queen", "Rook", "Bishop", "Knight"]]


@pytest.mark.parametrize(
    ("texts", "fen", "moves"),
    [
        ("Nf3,nf3,NF3,Sf3,Cf3,Ng1-f3,g1f3,G1 F3,♘f3,1. Nf3!,Ngf3", chess.STARTING_FEN, "g1f3"),
        ("e4,E4,e2e4,e2-e4,1.e4", chess.STARTING_FEN, "e2e4"),
        ("b4,B4,B2b4", chess.STARTING_FEN, "b2b4"),
        ("f3", chess.STARTING_FEN, "f2f3"),
        ("e2,g1,Nf6,Bb4,O-O,e2e5,e4=Q", chess.STARTING_FEN, ""),
        ("exd5,ed5,Exd5,e:d5,e4xd5", "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1", "e4d5"),
        ("O-O,0-0,o-o,O–O,Kg1,e1g1", CASTLES, "e1g1"),
        ("O-O-O,0-0-0", CASTLES, "e1c1"),
        ("e8=Q,e8q,e8=H,e8D,e7e8q,e8(Q)", PROMOTES, "e7e8q"),
        ("e8,e7e8", PROMOTES, "e7e8b e7e8n e7e8q e7e8r"),
        ("bc4", TWO_TAKE_C4, "b3c4 f1c4"),
        ("bxc4,bxc4!", TWO_TAKE_C4, "b3c4"),
        ("Bxc4,Bc4,Gc4,Axc4", TWO_TAKE_C4, "f1c4"),
        ("Re1,Te1,We1", TWO_REACH_E1, "a1e1"),
    ],
)
def test_notation_is_read_as_people_type_it(texts, fen, moves):
    for text in texts.split(","):
        assert readings(text, fen) == moves.split(), text


def test_a_spanish_r_may_be_king_or_rook_so_the_kings_move_is_shown_with_its_square():
    view = RULES.view(State(TWO_REACH_E1), 0)
    with speaking("es"):
        assert readings("Re1", TWO_REACH_E1) == ["a1e1", "f1e1"]
        shown = [RULES.notation(view, move) for move in (("a1", "e1"), ("f1", "e1"), ("f1", "f2"))]
        assert shown == ["Te1", "Rf1-e1", "Rf2"]
        assert readings("Rf1-e1", TWO_REACH_E1) == ["f1e1"]


@pytest.mark.parametrize(
    ("move", "fen", "reason"),
    [
        ("e7 e5", chess.STARTING_FEN, "You have no piece on e7"),
        ("f1 c4", chess.STARTING_FEN, "The bishop on f1 cannot reach c4"),
        ("e5", chess.STARTING_FEN, "No pawn of yours can step to e5"),
        ("e1 g1", chess.STARTING_FEN, "To castle"),
        ("e2 d3", "4r1k1/8/8/8/8/8/4B3/4K3 w - - 0 1", "leave your king in check"),
        ("e7 e8", PROMOTES, "becomes a queen"),
    ],
)
def test_a_refusal_says_what_is_in_the_way(move, fen, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.play(State(fen), move.split(), Chance(b""))


@pytest.mark.parametrize(
    ("ranks", "result"), [((2, 1), "0-1"), ((1, 2), "1-0"), ((1, 1), "1/2-1/2"), ((), "*")]
)
def test_the_pgn_has_the_seven_tags_and_the_tables_result(ranks, result):
    moves, names = (("e2", "e4"), ("g8", "f6")), ('Ann "A" \\', "Żaneta")
    game = FinishedGame(state=played("e4 Nf6"), moves=moves, names=names, ranks=ranks, day=date(2026, 3, 4))
    file = RULES.export(game)
    assert file.extension == "pgn"
    assert file.text.splitlines() == [
        '[Event "Threadtop game"]',
        '[Site "Discord"]',
        '[Date "2026.03.04"]',
        '[Round "-"]',
        r'[White "Ann \"A\" \\"]',
        '[Black "Żaneta"]',
        f'[Result "{result}"]',
        "",
        f"1. e4 Nf6 {result}",
    ]
    assert chess.pgn.read_game(io.StringIO(file.text)).end().board() == game.state.board()
