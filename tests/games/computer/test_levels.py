"""What holds for an opponent of any level."""

import pytest

from games import Chance
from games.computer.levels import LEVELS
from tests.games.core.toy import START, Toy


class Cautious(Toy):
    def sensible_moves(self, view):
        return [("take", "1"), ("take", "2")]


@pytest.mark.parametrize("level", LEVELS)
def test_it_keeps_to_the_sensible_moves(level):
    rules = Cautious()
    assert LEVELS[level](rules, rules.view(START, 0), Chance(b"")) in rules.sensible_moves(None)


def test_random_plays_every_sensible_move():
    rules, chance = Cautious(), Chance(b"")
    made = {LEVELS["random"](rules, rules.view(START, 0), chance) for _ in range(30)}
    assert made == set(rules.sensible_moves(None))
