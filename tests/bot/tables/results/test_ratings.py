from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.people import Rating
from bot.tables.results import leaderboard
from bot.tables.results.ratings import after_game, points
from games import CATALOG
from tests.bot.tables.actions.test_lateness import overdue


def rating(mu=25.0, sigma=25 / 3):
    return Rating("starcastles", 1, "Ann", mu, sigma, 0, 0)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(1, 6), min_size=2, max_size=6), st.floats(0, 50), st.floats(1, 25 / 3))
def test_among_equals_a_better_place_never_rates_lower(places, mu, sigma):
    after = map(points, after_game([rating(mu, sigma)] * len(places), places))
    for (place, rated), (other_place, other_rated) in permutations(zip(places, after, strict=True), 2):
        assert place > other_place or rated >= other_rated


def test_two_who_share_first_place_rate_above_the_third():
    first, also_first, third, fourth = map(points, after_game([rating()] * 4, [1, 1, 3, 4]))
    assert first == also_first > third > fourth


def test_equal_ratings_share_a_place():
    assert leaderboard.places([rating(30), rating(30.001), rating(20)]) == [1, 1, 3]


async def rated_after(club, turns):
    people = await club.start_game("Ann", "Bo")
    for _turn in range(turns):
        await club.take_turn()
    await club.resign(people[0])
    table = (await club.game()).table
    assert table.status == "finished"
    return await leaderboard.leaders(club.bot.manager, table.server, table.game)


@pytest.mark.parametrize(("turns", "rated"), [(0, 0), (1, 0), (2, 2)])
async def test_a_game_is_rated_once_everyone_has_had_a_turn(club, turns, rated):
    assert len(await rated_after(club, turns)) == rated


async def test_a_game_whose_rules_are_unrated_is_not_rated(club, monkeypatch):
    monkeypatch.setattr(CATALOG["starcastles"], "rated", False)
    assert not await rated_after(club, 2)


async def test_a_game_that_everyone_lost_is_not_rated(club, monkeypatch):
    rules = CATALOG["starcastles"]
    ranks = rules.ranks
    monkeypatch.setattr(rules, "ranks", lambda state: ranks(state) and (2, 2))
    assert not await rated_after(club, 2)


@pytest.mark.parametrize("remedy", ["Computer plays this turn", "Seat to the computer"])
async def test_the_computers_moves_rate_nobody_who_has_made_none(club, remedy):
    (late, other), notice = await overdue(club, "Ann", "Bo")
    await other.click(notice, label=remedy)
    await club.take_turn()
    if remedy == "Seat to the computer":
        await late.click(await club.panel(late), label="Take my seat back")
    await club.resign(late)
    table = (await club.game()).table
    assert table.status == "finished"
    assert not await leaderboard.leaders(club.bot.manager, table.server, table.game)
