"""The easy opponent."""

from collections import Counter

from games import Chance
from games.computer.easy import choose_easy
from tests.games.core.toy import START, Scores, Toy


def choices(rules, state):
    view = rules.view(state, 0)
    return Counter(" ".join(choose_easy(rules, view, Chance(b"%d" % seed))) for seed in range(200))


def test_it_plays_the_best_move_and_now_and_then_the_runner_up():
    made = choices(Toy("take 1", "take 3", "take 2"), START)
    assert set(made) == {"take 3", "take 2"}
    assert 8 < made["take 2"] < 35


def test_it_never_slips_on_a_winning_move():
    assert set(choices(Toy("take 1", "take 2"), Scores((18, 19)))) == {"take 2"}


def test_it_weighs_a_roll_by_its_average():
    assert choices(Toy("take 2", "roll"), START)["roll"] > 150
    assert choices(Toy("take 5", "roll"), START)["roll"] < 50


def test_it_plays_an_only_move():
    assert set(choices(Toy("take 1"), START)) == {"take 1"}
