"""Places, shares and chances."""

import math

import pytest

from games.core.ranking import chances, rank, win_shares


def test_ties_share_a_place_and_leave_a_gap():
    assert rank([5, 9, 9, 1]) == (3, 1, 1, 4)


def test_later_scores_break_ties():
    assert rank([(5, 0), (5, 1), (4, 9)]) == (2, 1, 3)


def test_a_shared_win_is_split():
    assert win_shares([1, 3, 1]) == (0.5, 0, 0.5)


def test_a_lead_of_one_is_worth_odds_of_e_however_large_the_scores():
    ahead, behind, out = chances([10_001, 10_000, -math.inf])
    assert (ahead / behind, ahead + behind, out) == pytest.approx((math.e, 1, 0))
