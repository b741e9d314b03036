"""A small position for each rule. A position is given by the columns that were played."""

import pytest
from threadtop_four_in_a_row.board import ALL, COLUMNS, State, in_lines, places, position, threats
from threadtop_four_in_a_row.judge import FourInARowJudge
from threadtop_four_in_a_row.rules import RULES

from games import Chance, IllegalMove
from render import picture

DRAWN = "121212212121" + "343434434343" + "565656656565" + "777777"


def winning(state):
    return [column for (column,) in RULES.moves(state) if state.dropped(column).ending == "line"]


def test_slow_the_numbers_of_move_sequences_are_the_known_ones():
    states, counts = [State()], []
    for _ in range(6):
        states = [state.dropped(column) for state in states for (column,) in RULES.moves(state)]
        counts.append(len(states))
    counts.append(sum(len(RULES.moves(state)) for state in states))
    assert counts == [7, 49, 343, 2_401, 16_807, 117_649, 823_536]


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        ("1122334", [(0, 0), (1, 0), (2, 0), (3, 0)]),
        ("7171717", [(6, 0), (6, 1), (6, 2), (6, 3)]),
        ("23344545515", [(1, 0), (2, 1), (3, 2), (4, 3)]),
        ("65544343373", [(2, 3), (3, 2), (4, 1), (5, 0)]),
        ("112244553", [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]),
    ],
)
def test_a_line_of_four_or_more_wins(columns, line):
    state = position(columns)
    assert (RULES.to_act(state), RULES.ranks(state), places(in_lines(state.discs[0]))) == (None, (1, 2), line)


def test_a_line_does_not_wrap_round_to_the_next_column():
    assert not position("2111131415").dropped("2").ending


def test_a_full_board_is_a_draw():
    state = position(DRAWN)
    assert (state.taken, state.ending, RULES.ranks(state)) == (ALL, "full", (1, 1))


@pytest.mark.parametrize(("column", "reason"), [("1", "is full"), ("8", "from 1 to 7")])
def test_a_refusal_says_why(column, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.play(position("111111"), (column,), Chance(b""))


def test_the_threats_within_reach_are_the_winning_moves():
    chance = Chance(b"")
    for _ in range(20):
        state = State()
        while not state.ending:
            reached = threats(state.discs[state.seat], state.taken) & state.landings
            assert [COLUMNS[column] for column, _row in places(reached)] == winning(state)
            state = state.dropped(*chance.pick(RULES.moves(state)))


def test_the_twin_gives_every_disc_and_the_line():
    text = picture(RULES.id, RULES.view(position("1122334"), None), ["Ann", "Bo"]).text
    assert "Red: Ann.\nBlue: Bo." in text
    assert "Column 3: Red, Blue.\nColumn 4: Red.\nColumn 5 is empty." in text
    assert "column 3 row 1 and column 4 row 1." in text


@pytest.mark.parametrize(("columns", "best"), [("4433", "25"), ("443", "25"), ("464636", "6")])
def test_the_computer_makes_and_forestalls_a_double_threat(columns, best):
    state = position(columns)
    move = FourInARowJudge(RULES).choose(RULES.view(state, state.seat), "normal", Chance(b""), lambda: False)
    assert move[0] in best


def test_each_step_of_the_lesson_accepts_exactly_the_moves_that_do_its_task():
    tasks = [
        lambda after: after.ending == "line",
        lambda after: not winning(after),
        lambda after: after.ending == "line",
        lambda after: all(winning(after.dropped(column)) for column in COLUMNS),
        lambda after: not winning(after),
    ]
    for step, is_done in zip(RULES.lesson, tasks, strict=True):
        assert not step.state.ending
        for move in RULES.moves(step.state):
            assert step.accepts(move) == is_done(step.state.dropped(move[0])), (step.title, move)


def test_a_column_can_be_typed_as_a_review_writes_it():
    view = RULES.view(State(), 0)
    assert RULES.notation(view, ("4",)) == "column 4"
    assert RULES.read_notation(view, "Column  4") == [("4",)]
