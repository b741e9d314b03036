"""The search behind `normal` and `hard`, on games small enough to see through."""

from itertools import count

import pytest

from games import Chance
from games.computer.judge import Judge
from games.computer.levels import LEVELS
from games.core.ranking import rank
from tests.games.core.toy import START, Scores, Toy

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])


class Nim(Toy):
    """Whoever brings the two scores to a total of 20 wins, and the estimate gives no clue."""

    def __init__(self):
        super().__init__("take 1", "take 2")

    def to_act(self, state):
        return state.turn % 2 if sum(state.points) < 20 else None

    def ranks(self, state):
        return rank([seat != state.turn % 2 for seat in range(2)])

    def estimate(self, state):
        return 0.5, 0.5


class Counted(Toy):
    applied = 0

    def apply(self, state, move, chance):
        self.applied += 1
        return super().apply(state, move, chance)


def choices(level, rules, state, out_of_time=None):
    view = rules.view(state, rules.to_act(state))
    return {" ".join(LEVELS[level](rules, view, Chance(b"%d" % seed), out_of_time)) for seed in range(8)}


def test_it_takes_a_sure_win_over_a_likely_one(level):
    assert choices(level, Toy("take 1", "take 2", "roll"), Scores((18, 0))) == {"take 2"}


def test_it_finds_a_forced_win_that_the_estimate_does_not_show(level):
    assert choices(level, Nim(), Scores((15, 0))) == {"take 2"}
    assert choices(level, Nim(), Scores((16, 0))) == {"take 1"}


def test_it_varies_between_moves_that_are_nearly_as_good(level):
    rules = Toy("take 1", "take 2")
    rules.estimate = lambda state: (0.5 + state.points[0] / 1000, 0.5 - state.points[0] / 1000)
    assert choices(level, rules, START, lambda: True) == {"take 1", "take 2"}


def test_no_leaning_passes_up_a_sure_win(level, monkeypatch):
    monkeypatch.setattr(Judge, "leanings", lambda *_: {("take", "1"): 1.0, ("take", "2"): 0.0})
    assert choices(level, Toy("take 1", "take 2"), Scores((18, 19))) == {"take 2"}


def test_it_weighs_a_roll_by_its_average(level):
    assert choices(level, Toy("take 2", "roll"), START) == {"roll"}
    assert choices(level, Toy("take 5", "roll"), START) == {"take 5"}


def test_it_gambles_when_the_safe_move_loses_for_certain(level):
    assert choices(level, Toy("take 5", "roll"), Scores((14, 19))) == {"roll"}


def test_it_stops_in_a_turn_that_need_never_end(level):
    assert choices(level, Toy("take 1", "take 3", "think"), START) <= {"take 3", "think"}


def test_it_spends_no_thought_on_an_only_move(level):
    rules = Counted("take 1")
    assert choices(level, rules, START) == {"take 1"}
    assert rules.applied == 0


def test_with_no_time_at_all_it_still_looks_one_move_ahead(level):
    assert choices(level, Toy("take 1", "take 3", "take 2"), START, lambda: True) == {"take 3"}


@pytest.mark.parametrize("allowed", [0, 1, 25])
def test_it_asks_for_the_time_before_each_move_that_it_tries(level, allowed):
    rules, asked = Counted("take 1", "take 2", "take 3"), count()
    LEVELS[level](rules, rules.view(START, 0), Chance(b""), lambda: next(asked) >= allowed)
    assert rules.applied == len(rules.legal) + allowed
