"""What the contract does for every game."""

import pytest

from games import Chance, IllegalMove
from tests.games.core.toy import START, Scores, Toy


class ThirdEdition(Toy):
    version = 3

    def upgrade(self, state, version):
        return {**state, "points": [*state["points"], version]}


def test_an_old_state_is_upgraded_one_version_at_a_time():
    assert ThirdEdition().load(b'{"points": [9]}', 1) == Scores((9, 1, 2))


def test_a_state_from_newer_rules_is_refused():
    with pytest.raises(ValueError, match="newer Threadtop"):
        Toy().load(b'{"points": [9]}', 2)


@pytest.mark.parametrize(("move", "reason"), [("fly", "Nobody flies here"), ("swim", "One that is: take 1")])
def test_an_illegal_move_gets_the_games_reason_or_else_an_example(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        Toy().play(START, [move], Chance(b""))
