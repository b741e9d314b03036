"""Trying every move and reply, on games small enough to see through."""

import pytest
from msgspec.structs import replace

from games import Chance, MinimaxJudge
from games.computer.levels import LEVELS
from games.computer.minimax import sound_moves
from games.computer.review import Decision, review
from games.core.ranking import rank
from tests.games.core.toy import START, Scores, Toy

TAKES = [f"take {count}" for count in range(1, 19)]


class Greedy(Toy):
    """Whoever brings the total to exactly 60 wins. The estimate likes to take the most, which seldom does."""

    def __init__(self):
        super().__init__(*TAKES)

    def to_act(self, state):
        return state.turn % 2 if sum(state.points) < 60 else None

    def ranks(self, state):
        return rank([(seat != state.turn % 2) == (sum(state.points) == 60) for seat in range(2)])


class Together(Greedy):
    def ranks(self, state):
        return (1, 1) if sum(state.points) == 60 else (2, 2)


class Secretive(Greedy):
    def imagine(self, view, chance):
        return replace(view.scores, turn=2 * chance.below(2))


def hard(rules, state, seed):
    return LEVELS["hard"](rules, rules.view(state, 0), Chance(b"%d" % seed))


def sound(rules, state):
    return sound_moves(rules, rules.view(state, 0), rules.legal, lambda: False)


@pytest.mark.parametrize("total", range(23, 41))
def test_with_no_judge_hard_finds_a_win_in_two(total):
    assert hard(Greedy(), Scores((0, total)), total) == ("take", str(41 - total))


def test_with_no_judge_hard_avoids_a_loss_in_one_that_all_its_favourites_allow():
    rules = Greedy()
    rules.legal = [("take", str(count)) for count in (1, *range(11, 31))]
    assert {hard(rules, Scores((0, 19)), seed) for seed in range(4)} == {("take", "1")}


@pytest.mark.parametrize(
    ("rules", "state"),
    [
        (Greedy(), Scores((0, 41))),
        (Together(), Scores((0, 38))),
        (Secretive(), Scores((0, 38))),
        (Greedy(), Scores((0, 38, 0))),
        (Toy("roll", "take 1"), Scores((18, 0))),
    ],
    ids=["all lose", "partners", "secrets", "three seats", "luck"],
)
def test_no_move_is_ruled_out_without_proof(rules, state):
    assert sound(rules, state) == rules.legal


def test_the_judge_sees_a_win_in_three_and_stops_there():
    rules = Greedy()
    judge = MinimaxJudge(rules)
    judge.work = {"hard": 10**9}
    assert judge.choose(rules.view(Scores((0, 20)), 0), "hard", Chance(b""), lambda: False) == ("take", "2")


def test_with_no_time_the_judge_still_looks_one_move_ahead():
    rules = Toy("take 1", "take 5", "take 2")
    assert MinimaxJudge(rules).choose(rules.view(START, 0), "hard", Chance(b""), lambda: True) == (
        "take",
        "5",
    )


def test_the_judge_varies_between_moves_that_are_nearly_as_good():
    rules = Toy("take 1", "take 2")
    judge = MinimaxJudge(rules)
    judge.chances = lambda state: (0.5 + state.points[0] / 1000, 0.5 - state.points[0] / 1000)
    view = rules.view(START, 0)
    assert len({judge.choose(view, "normal", Chance(b"%d" % seed), lambda: True) for seed in range(20)}) == 2


def test_a_review_blames_a_forced_win_that_was_let_go(monkeypatch):
    rules, state = Greedy(), Scores((0, 39))
    for module in ("review", "levels"):
        monkeypatch.setattr(f"games.computer.{module}.judge_of", MinimaxJudge)
    [costly] = review(rules, [state], [Decision(0, 0, rules.view(state, 0), ("take", "1"))], lambda: 0).costly
    assert costly.better == ("take", "2")
    assert costly.cost > 0.9


def test_a_forecast_shows_a_forced_win():
    assert MinimaxJudge(Greedy()).forecast(Scores((0, 41))) == (0, 1)
