import pytest

from games import IllegalMove
from tests.games.tristar.positions import RULES, at_the_bottom_edge, place, play, position


def moved(state, cell, tile):
    return place(state, cell, tile).race.ships[0]


def test_one_shared_side_matches_two_colours():
    assert moved(position({21: "o1-b2-p2"}), 31, "o1-p2-b1") == (0, 3, 4)


def test_the_mirror_image_is_legal_and_matches_nothing():
    assert moved(position({21: "o1-b2-p2"}), 31, "o1-b1-p2") == (0, 0, 0)


def test_a_placed_wild_scores_the_pips_that_it_touches():
    assert moved(position({21: "o1-b2-p2"}), 31, "o1-w-b1") == (0, 3, 2)


def test_a_wild_against_a_wild_is_worth_nothing_and_a_colour_against_one_its_own_pips():
    assert moved(position({21: "o1-w-b1"}), 31, "o1-b2-w") == (0, 3, 0)
    assert moved(position({21: "o1-w-b1"}), 31, "o1-b2-p3") == (0, 3, 3)


def test_a_placed_wild_takes_every_colour_that_it_touches():
    assert moved(position({21: "o1-o1-p2", 30: "b3-o1-o1"}), 31, "b1-w-b1") == (0, 3, 2)


def test_a_corner_that_matches_twice_counts_its_own_pips_once():
    assert moved(position({21: "o1-o1-p2", 30: "p3-o1-o1"}), 31, "b1-p1-b1") == (0, 0, 6)


def test_a_mismatch_on_a_corners_other_side_cancels_nothing():
    assert moved(position({21: "o1-o1-p2", 30: "b3-o1-o1"}), 31, "b1-p1-b1") == (0, 0, 3)


def test_tiles_that_meet_only_at_a_point_do_not_match():
    assert moved(position({21: "o1-b2-p2", 44: "o3-o3-o3", 20: "p3-p3-p3"}), 31, "o1-p2-b1") == (0, 3, 4)


def test_the_rim_matches_like_a_tile():
    assert moved(at_the_bottom_edge("b3", "o1"), 45, "o1-b2-o2") == (6, 5, 0)


@pytest.mark.parametrize(("tile", "ways"), [("o1-b1-p1", 6), ("o1-o1-b2", 3), ("o3-o3-o3", 1)])
def test_a_tile_can_be_turned_and_flipped_and_equal_ways_are_one_move(tile, ways):
    moves = RULES.moves(position(hand=[tile, tile]))
    assert len(moves) == len(set(moves)) == 3 * ways


@pytest.mark.parametrize("cell", [30, 13, 1])
def test_neither_a_point_nor_the_rim_makes_a_cell_open(cell):
    with pytest.raises(IllegalMove, match="does not share a side"):
        play(position(hand=["o1-b1-p1"]), f"place {cell} o1-b1-p1")
