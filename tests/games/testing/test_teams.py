"""The contract suite passes a sound game of teams, and says what to mend in a faulty one."""

import pytest

from games.testing import RulesContract
from games.testing.teams import Partners
from tests.games.testing.test_suites import failures
from tests.support.partners import PAIRS


def test_a_game_of_two_pairs_passes(site):
    site.install("sound-pairs", rules=PAIRS)
    assert failures(RulesContract, "sound-pairs") == ""


@pytest.mark.parametrize(
    ("game", "code", "advice"),
    [
        ("odd-one-out", "RULES.teams = lambda players, options: ((0, 1),)", "exactly one team"),
        ("parted", "Pairs.ranks = LastStone.ranks", "which parts"),
        ("lingering", "Pairs.leave = LastStone.leave", "no rival left"),
    ],
)
def test_a_fault_in_the_teams_is_named(site, game, code, advice):
    site.install(game, rules=PAIRS + code)
    assert advice in failures(Partners, game)
