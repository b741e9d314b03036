"""The computer brings a game to its end, where it would rather have waited or fought."""

import pytest

from games import Chance
from games.computer.judge import judge_of
from games.computer.levels import LEVELS
from games.dungeon.rules import RULES
from tests.games.dungeon.maps import changed, dungeon

AHEAD, BEHIND = {"hoard": (5, 3, 0)}, {"hoard": (4, 2)}
BARRED = ("..      ", "..      ", "A.4..1..", "..4.....", "..      ", ".B      ")
"""The last treasure lies behind coins that cannot be one."""


def leanings(state, quiet_rounds):
    state = changed(state, turn=2 * quiet_rounds, patience=20)
    found = judge_of(RULES).leanings(state, RULES.moves(state), Chance(b""))
    return {space: leaning for (_, space), leaning in found.items() if leaning}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_leader_leaves_a_long_brawl_for_the_last_treasure(level):
    rows = ("AB    ..", "..    .1", "..    ..", "..    ..", "........", "........")
    state = changed(dungeon(*rows, a=AHEAD, b=BEHIND), turn=28, patience=20)
    assert LEVELS[level](RULES, RULES.view(state, 0), Chance(b""))[1] in ("a5", "a6")


def test_a_leader_leans_more_and_more_to_a_coin_that_bars_the_way():
    state = dungeon(*BARRED, a=AHEAD, b=BEHIND)
    assert not leanings(state, 2)
    assert set(leanings(state, 8)) == {"c3"}
    assert leanings(state, 8)["c3"] < leanings(state, 14)["c3"]


def test_nobody_is_hurried_into_finding_a_treasure_that_loses():
    assert not leanings(dungeon(*BARRED, a=BEHIND, b=AHEAD), 14)
