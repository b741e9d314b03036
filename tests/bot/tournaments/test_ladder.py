"""A ladder's pairing and standings on paper, and what it costs."""

from collections import Counter
from unittest.mock import Mock

import pytest

from bot.model.people import Rating
from bot.model.table import Place
from bot.model.tournament import Entrant, Match, Season, Tally
from bot.store.opening import open_database
from bot.tables import table_limits
from bot.tables.actions import lobby
from bot.tables.caller import Caller
from bot.tables.manager import Manager
from bot.tables.results.ratings import NEWCOMER, points
from bot.tables.time.pace import DAY
from bot.tournaments.ladder import count_result
from bot.tournaments.ladder_pairing import note_meeting, pair
from bot.tournaments.standings import champions, finish, standings
from games.core.ranking import rank
from tests.bot.tournaments.events import event
from tests.bot.tournaments.ladder_costs import per_game, weekly_costs


def people(count):
    return [Entrant(user, f"P{user}") for user in range(count)]


def pairs(entrants, ratings, now=0):
    free = {player: (rating,) for player, rating in enumerate(ratings) if rating}
    return sorted(sorted(match.players) for match in pair(entrants, free, now))


def test_each_meets_the_nearest_in_rating():
    assert pairs(people(5), [1000, 1500, 1020, 1400, 700]) == [[0, 2], [1, 3]]


def test_whoever_has_waited_longest_is_not_the_one_left_over():
    entrants = people(3)
    entrants[0].free_since = entrants[1].free_since = 5
    assert pairs(entrants, [1500, 1490, 700], now=5) == [[1, 2]]


def test_the_seasons_rating_decides_between_those_who_are_equally_near():
    free = {0: (1000, 1200), 1: (1000, 900), 2: (1000, 1150)}
    assert [sorted(match.players) for match in pair(people(3), free, 0)] == [[0, 2]]


def test_the_last_rival_is_met_again_only_after_a_day_and_for_want_of_another():
    entrants = people(3)
    entrants[0].rival, entrants[1].rival = 1, 0
    assert pairs(entrants, [1010, 1000], now=DAY - 1) == []
    assert pairs(entrants, [1010, 1000], now=DAY) == [[0, 1]]
    assert pairs(entrants, [1010, 1000, 500], now=DAY) == [[0, 2]]


def test_nobody_waits_a_second_day_for_a_rival_who_has_since_met_another():
    entrants = people(3)
    entrants[0].rival, entrants[1].rival, entrants[1].free_since = 1, 2, DAY
    assert pairs(entrants, [1000, 1000], now=DAY) == [[0, 1]]


@pytest.mark.parametrize("count", [2, 3, 6, 7])
def test_first_moves_are_shared_out(count):
    entrants, lead = people(count), Counter()
    for day in range(40):
        for match in pair(entrants, {player: (1000 + player**2,) for player in range(count)}, day * DAY):
            note_meeting(entrants, match)
            for player, gain in zip(match.players, (1, -1), strict=True):
                entrants[player].free_since = day * DAY
                lead[player] += gain
        assert max(map(abs, lead.values())) <= 2
    assert len(lead) == count


@pytest.mark.parametrize(
    ("places", "counts"), [([1, 2], (1, 1, 0)), ([2, 1], (1, 0, 0)), ([1, 1], (1, 0, 1)), ([2, 2], (0, 0, 0))]
)
def test_a_win_a_loss_and_a_draw_count_but_not_a_game_with_no_winner(places, counts):
    entrants = people(2)
    count_result(Match(1, [0, 1], places=places), entrants)
    own, other = (entrant.tally for entrant in entrants)
    assert (own.played, own.won, own.drawn) == counts
    assert list(rank([own.rating, other.rating])) == (places if 1 in places else [1, 1])


def test_the_title_takes_three_games():
    ladder = event("ladder", 4, season=Season("ab", 7))
    _, two_wins, steady, loser = ladder.entrants
    two_wins.tally, loser.tally = Tally(rating=1300, played=2, won=2), Tally(rating=900, played=1)
    assert champions(ladder) == []
    steady.tally = Tally(rating=1100, played=3, won=2)
    finish(ladder)
    assert [row.entrant for row in standings(ladder)] == [2, 1, 3, 0]
    assert champions(ladder) == [2]


def test_a_season_begins_at_a_newcomers_rating():
    tally = Tally()
    assert points(Rating("", 0, "", tally.mu, tally.sigma, 0, 0)) == tally.rating == NEWCOMER


@pytest.mark.parametrize("season_days", [7, 90])
async def test_a_game_costs_no_more_as_the_ladder_ages(tmp_path, season_days):
    weeks = await weekly_costs(tmp_path / "threadtop.db", 16, 12, season_days)
    first, early, late = per_game(weeks[:1]), per_game(weeks[2:7]), per_game(weeks[7:])
    # The file grows by whole pages, which is too coarse for so few games.
    for cost in ("statements", "written", "rows"):
        assert per_game(weeks)[cost] <= first[cost]
        # Which games fall in which week is luck.
        assert late[cost] <= early[cost] * 1.15


async def test_the_check_of_the_cap_reads_none_of_a_persons_past_tables(tmp_path):
    async with open_database(tmp_path / "threadtop.db") as database:
        manager, ann, costs = Manager(database, lambda: 0.0), Caller(1, "Ann", 1), []
        for _ in range(4):
            async with manager.batch() as batch:
                await lobby.close(await lobby.open_lobby(batch, ann, "starcastles", Place(1)))
            async with database.writing() as sql:
                steps = Mock(return_value=None)
                await sql.connection.set_progress_handler(steps, 1)
                await table_limits.room_left(sql, ann.server, ann.id)
                costs.append(steps.call_count)
                await sql.connection.set_progress_handler(None, 1)
    assert costs[0] >= costs[1] == costs[-1] > 0
