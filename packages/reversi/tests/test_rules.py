"""A small position for each rule."""

import pytest
from threadtop_reversi.board import named, squares
from threadtop_reversi.rules import RULES
from threadtop_reversi.state import Counted, Passed, State

from games import Chance, IllegalMove


def position(red, blue):
    return State((squares(red), squares(blue)))


def play(state, square):
    return RULES.play(state, (square,), Chance(b""))


def test_the_numbers_of_move_sequences_from_the_opening_are_the_known_ones():
    states, counts = [State()], []
    for _ in range(6):
        states = [play(state, square)[0] for state in states for (square,) in RULES.moves(state)]
        counts.append(len(states))
    counts.append(sum(len(RULES.moves(state)) for state in states))
    assert counts == [4, 12, 56, 244, 1_396, 8_200, 55_092]


def test_every_trapped_line_turns_over_and_no_other():
    state, _events = play(position("a1 d1 g4", "b2 c3 d2 d3 e4 f4 c4 d5"), "d4")
    assert named(state.flipped) == ["b2", "d2", "c3", "d3", "e4", "f4"]


def test_a_line_does_not_wrap_round_the_edge():
    assert RULES.moves(position("g1 a4 d7", "h1 h3 d6")) == [("d5",)]


def test_a_player_with_no_move_is_skipped():
    state, events = play(position("a1 a8", "b1 b8"), "c1")
    assert (RULES.to_act(state), events[-1]) == (0, Passed(1))


def test_the_game_ends_when_neither_can_move_and_more_discs_win():
    state, events = play(position("a1", "b1 h8"), "c1")
    assert (RULES.to_act(state), RULES.ranks(state), events[-1]) == (None, (1, 2), Counted((3, 1)))


def test_equal_counts_are_a_draw():
    assert RULES.ranks(play(position("a1", "b1 f8 g8 h8"), "c1")[0]) == (1, 1)


@pytest.mark.parametrize(("square", "reason"), [("d4", "already"), ("a1", "flip nothing")])
def test_a_refusal_says_why(square, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(State(), square)


def test_a_preview_warns_of_a_corner():
    view = RULES.view(position("b4", "b3 c3"), 0)
    assert "Bo can then take a corner: a1." in RULES.prompt(view, ("b2",), ["Ann", "Bo"]).question


def test_each_step_of_the_lesson_accepts_exactly_the_moves_that_do_its_task():
    tasks = [
        lambda after: "d4" in named(after.flipped),
        lambda after: after.flipped.bit_count() == 3,
        lambda after: after.last == "a1",
        lambda after: "a1" not in named(after.openings(1)),
        lambda after: RULES.to_act(after) == 0,
        lambda after: RULES.to_act(after) is None and RULES.ranks(after) == (1, 2),
    ]
    for step, is_done in zip(RULES.lesson, tasks, strict=True):
        for move in RULES.moves(step.state):
            assert step.accepts(move) == is_done(play(step.state, move[0])[0]), (step.title, move)
