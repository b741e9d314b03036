from fractions import Fraction

import pytest

from bot.model.tournament import LEFT, Match
from bot.tournaments.standings import champions, goes_on, points, standings
from tests.bot.tournaments.events import event, played


def wins(*pairs):
    return [Match(1, list(pair), "t", places=[1, 2]) for pair in pairs]


def order(tournament):
    return [(row.position, row.entrant) for row in standings(tournament)]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([1, 2], "1 0"),
        ([1, 1], "1/2 1/2"),
        ([2, 2], "0 0"),
        ([1], "1"),
        ([1, 2, 2, 4], "1 1/2 1/2 0"),
        ([1, LEFT, LEFT, 2], "1 0 0 2/3"),
    ],
)
def test_points_are_the_share_of_the_table_that_was_beaten(places, expected):
    match = Match(1, list(range(len(places))), places=places)
    assert [points(match, player) for player in match.players] == list(map(Fraction, expected.split()))


def test_a_tie_in_a_league_goes_to_whoever_won_the_game_between_them():
    league = event("league", 4, matches=wins((1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)))
    assert order(league) == [(1, 1), (2, 0), (3, 2), (4, 3)]


def test_those_who_are_level_on_everything_share_the_title():
    assert champions(event("league", 3, matches=wins((0, 1), (1, 2), (2, 0)))) == [0, 1, 2]


def test_a_tie_in_a_swiss_goes_to_whoever_had_the_stronger_opponents():
    swiss = event("swiss", 6, matches=wins((0, 3), (1, 4), (2, 5), (4, 5)))
    assert order(swiss)[:2] == [(1, 1), (2, 4)]


def test_someone_who_has_left_cannot_be_champion():
    league = played(event("league", 3))
    league.entrants[0].out = "removed"
    assert (champions(league), order(league)[-1]) == ([1], (3, 0))


@pytest.mark.parametrize(
    ("places", "winner"), [([1, 1, 3], 2), ([2, 2, LEFT], 2), ([2, 3, 1], 0), ([LEFT] * 3, None)]
)
def test_a_shared_win_or_no_result_sends_the_higher_seed_on(places, winner):
    assert goes_on(Match(1, [5, 2, 0], places=places)) == winner


def test_a_knockout_places_by_the_round_reached():
    assert [position for position, _ in order(played(event("knockout", 8)))] == [1, 2, 3, 3, 5, 5, 5, 5]


def tie_breaks(tournament):
    return [row.tie_breaks for row in sorted(standings(tournament), key=lambda row: row.entrant)]


def won(round_, winner, loser):
    return Match(round_, [winner, loser], "t", places=[1, 2])


def test_someone_who_has_left_a_league_is_in_no_tie():
    forfeit = Match(1, [0, 2], "t", places=[1, LEFT], forfeits=[2])
    league = event("league", 3, matches=[won(1, 1, 0), Match(1, [1, 2], "t", places=[LEFT, 1]), forfeit])
    league.entrants[1].out = "withdrew"
    assert champions(league) == [0]
    assert tie_breaks(league) == [(1, 1), (0, 1), (0, 1)]


def test_a_bye_is_a_win_against_someone_on_ones_own_score():
    matches = [won(1, 0, 1), Match(1, [2], places=[1]), won(2, 2, 0), Match(2, [1], places=[1])]
    assert tie_breaks(event("swiss", 3, matches=matches)) == [(1 + 2, 1), (1 + 1, 1), (2 + 1, 2 + 1)]


@pytest.mark.parametrize(
    ("how", "winner", "loser"),
    [
        ({"table": "t", "forfeits": [1], "no_shows": [1]}, (2 + 1, 2 + 1), (1 + 0, 0)),
        ({"table": "t", "forfeits": [1]}, (2 + 1, 2 + 1), (1 + 0, 0)),
        ({"table": None}, (2 + 1, 2 + 1), (1 + 0, 0)),
        ({"table": "t", "forfeits": [1], "no_shows": []}, (1 + 1, 1 + 1), (2 + 0, 0)),
        ({"table": "t", "resigned": [1], "no_shows": []}, (1 + 1, 1 + 1), (2 + 0, 0)),
    ],
)
def test_a_swiss_game_is_unplayed_for_both_if_its_loser_never_came(how, winner, loser):
    matches = [Match(1, [0, 1], places=[1, LEFT], **how), won(1, 2, 3), won(2, 0, 2), won(2, 1, 3)]
    assert tie_breaks(event("swiss", 4, matches=matches))[:2] == [winner, loser]


def test_for_their_opponents_someone_who_left_a_swiss_drew_each_later_round():
    matches = [won(1, 0, 1), won(1, 3, 2), won(2, 0, 2), Match(2, [1], places=[1])]
    swiss = event("swiss", 4, matches=matches)
    swiss.entrants[3].out = "withdrew"
    assert tie_breaks(swiss)[2:] == [(1.5 + 2, 0), (0 + 1, 0)]


def test_someone_who_was_given_no_seat_at_a_larger_table_has_an_unplayed_round():
    first = Match(1, [2, 1, 0], "t", places=[1, 2, 3])
    second = Match(2, [0, 1], "t", places=[1, 2], forfeits=[2], no_shows=[])
    assert tie_breaks(event("swiss", 3, size=3, matches=[first, second]))[2] == (0.75 + 1, 0.75)


def test_stored_places_outrank_what_the_tie_breaks_now_say():
    league = played(event("league", 3))
    for entrant, place in zip(league.entrants, [2, 1, 3], strict=True):
        entrant.place = place
    assert (champions(league), order(league)) == ([1], [(1, 1), (2, 0), (3, 2)])
