import pytest

from games import IllegalMove
from games.core.typed import read_move
from games.dungeon.rules import RULES
from games.dungeon.state import Pile
from tests.games.dungeon.maps import dungeon, hero, play, spaces, told


def test_a_hero_must_move_and_goes_like_a_queen():
    state = dungeon("....", ".A..", "....", "B...")
    assert spaces(state) == {"a1", "b1", "c1", "a2", "c2", "d2", "a3", "b3", "c3", "b4", "d4"}


@pytest.mark.parametrize("coin", "05")
def test_a_coin_of_any_value_stops_a_hero_on_it(coin):
    assert spaces(dungeon(f"A.{coin}.", "...B")) == {"b1", "c1", "a2", "b2"}


def test_a_pile_stops_a_hero_on_it():
    assert spaces(dungeon("A...", "...B", piles=[Pile("b1", (), 1)])) == {"b1", "a2", "b2"}


def test_a_hero_can_be_neither_passed_nor_landed_on():
    assert spaces(dungeon("A.B.", "....")) == {"b1", "a2", "b2"}


def test_rock_cannot_be_crossed():
    assert spaces(dungeon("A.  ..", "..  .B")) == {"b1", "a2", "b2"}


def test_a_diagonal_may_cut_a_corner():
    assert {"c3", "d4"} <= spaces(dungeon("A.", "B.", "  ..", "  .."))


def test_a_hero_with_no_move_is_skipped_and_cannot_attack():
    state = dungeon("BC..", "D.A.", c={"equipment": 1})
    assert RULES.to_act(play(play(state, "move b2"), "end")) == 2
    assert told(play(state, "move b2"), "end") == "Bo had nowhere to go and missed a turn."


def test_a_turn_with_only_one_move_plays_itself():
    state = play(dungeon("BC..", ".D..", "..A.", "...."), "move a3")
    assert (hero(state, 1).space, RULES.to_act(state)) == ("a2", 2)


def test_a_space_alone_is_a_typed_move():
    assert read_move(RULES, dungeon("A...", "...B"), "C1") == ("move", "c1")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a1", "at least one space"),
        ("d1", "coin at B1 would stop you"),
        ("a3", "hero at A2 is in the way"),
        ("c2", "not in a straight line"),
        ("g1", "wall stands between A1 and G1"),
        ("e1", "no floor at E1"),
        ("z99", "no floor at Z99"),
        ("attack a2", "must move first"),
        ("a1 b2", "only the space to move to"),
        ("pass", "must move"),
    ],
)
def test_a_refused_move_says_why(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        read_move(RULES, dungeon("A3..  ..", "B...  ..", "..", ".."), text)
