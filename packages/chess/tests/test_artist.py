"""Which way the board faces, and what the twin tells."""

from threadtop_chess.artist import ARTIST
from threadtop_chess.rules import RULES
from threadtop_chess.state import State

from games import BOARD, Chance
from render import Scene, picture

AFTER_E4 = RULES.play(State(), ("e2", "e4"), Chance(b""))[0]


def drawn(seat, **how):
    return ARTIST.draw(Scene(RULES.view(AFTER_E4, seat), ("Ann", "Bo"), BOARD, None, **how)).tobytes()


def test_a_panel_faces_its_player_a_post_the_side_to_move_and_a_replay_white():
    assert drawn(None) == drawn(1) != drawn(0) == drawn(None, is_replay=True)


def test_the_twin_gives_every_piece_and_calls_unnamed_seats_white_and_black():
    text = picture("chess", RULES.view(AFTER_E4, None)).text
    assert "White played e4: pawn from e2 to e4. Black is to move." in text
    assert "White: king e1; queen d1; rook a1 and h1; bishop c1 and f1; knight b1 and g1; pawn a2, " in text
