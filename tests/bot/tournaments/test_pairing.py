import math
import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.tournament import Match
from bot.tournaments.pairing import next_matches, round_count
from bot.tournaments.standings import champions, goes_on, standings
from tests.bot.tournaments.events import event, played, rounds

EVERY_COUNT = range(2, 129)
SIZES = range(2, 7)


def seated(matches):
    return sorted(player for match in matches for player in match.players)


def meetings(matches):
    return Counter(pair for match in matches for pair in combinations(sorted(match.players), 2))


def can_all_meet_anew(players, met):
    """By trying everything. `None` is the bye."""
    if not players:
        return True
    first, *rest = players
    return any(
        {first, other} not in met and can_all_meet_anew([each for each in rest if each != other], met)
        for other in rest
    )


@pytest.mark.parametrize("size", SIZES)
def test_one_round_seats_everyone_at_the_fewest_and_most_even_tables(size):
    for count in EVERY_COUNT:
        [matches] = rounds(event("one-round", count, size))
        sizes = [len(match.players) for match in matches]
        assert seated(matches) == list(range(count))
        assert len(sizes) == math.ceil(count / size)
        assert max(sizes) <= min(size, min(sizes) + 1)


@pytest.mark.parametrize("count", range(2, 13))
def test_in_a_league_everyone_meets_once_and_goes_first_half_the_time(count):
    [matches] = rounds(event("league", count))
    assert meetings(matches) == Counter(combinations(range(count), 2))
    firsts = Counter(match.players[0] for match in matches)
    assert {firsts[player] for player in range(count)} <= {(count - 1) // 2, count // 2}
    for start in range(0, len(matches), count // 2):
        row = seated(matches[start : start + count // 2])
        assert len(row) == len(set(row))


@pytest.mark.parametrize("size", SIZES)
def test_in_a_knockout_just_the_winners_go_on_until_one_is_left(size):
    for count in EVERY_COUNT:
        tournament, due = event("knockout", count, size), list(range(count))
        for matches in rounds(tournament):
            assert seated(matches) == due
            assert all(1 <= len(match.players) <= size for match in matches)
            if size > 2 or tournament.round:
                assert all(len(match.players) > 1 for match in matches)
            due = sorted(min(match.players) for match in matches)
            assert due == list(range(len(matches))), "the top seeds are kept apart"
        assert champions(tournament) == due == [0]


def test_a_knockout_gives_its_byes_to_the_top_seeds():
    first = next_matches(event("knockout", 6))
    assert [sorted(match.players) for match in first] == [[0], [1], [2, 5], [3, 4]]


def test_a_winner_who_leaves_a_knockout_gives_the_next_opponent_a_bye():
    tournament = event("knockout", 4)
    for matches in rounds(tournament):
        tournament.entrants[0].out = "withdrew"
        last = matches
    assert [match.players for match in last] == [[1]]
    assert champions(tournament) == [goes_on(last[0])] == [1]


@pytest.mark.parametrize("size", [2, 4])
def test_a_swiss_of_every_size_seats_everyone_once(size):
    for count in EVERY_COUNT:
        matches = next_matches(event("swiss", count, size))
        assert seated(matches) == list(range(count))
        assert [match.players for match in matches if len(match.players) == 1] == (
            [[count - 1]] if size == 2 and count % 2 else []
        )
        assert max(len(match.players) for match in matches) <= size


@pytest.mark.parametrize("count", [*range(2, 26), 33, 64, 127])
def test_a_whole_swiss_has_no_repeat_and_no_second_bye(count):
    tournament, luck = event("swiss", count), random.Random(count)
    for matches in rounds(tournament, lambda player: luck.randrange(6)):
        assert seated(matches) == list(range(count))
    assert (
        tournament.round
        == round_count(tournament)
        == (max(3, math.ceil(math.log2(count))) if count > 2 else 1)
    )
    assert set(meetings(tournament.matches).values()) == {1}
    assert max(row.byes for row in standings(tournament)) <= 1


@settings(max_examples=60, deadline=None)
@given(st.integers(2, 9), st.randoms(use_true_random=True))
def test_a_long_swiss_with_withdrawals_repeats_only_what_it_must(count, luck):
    tournament = event("swiss", count, rounds=12)
    for matches in rounds(tournament, lambda player: luck.randrange(3)):
        active = tournament.active
        assert seated(matches) == active
        met = [{*match.players, None} if match.is_bye else set(match.players) for match in tournament.matches]
        byes = [match.players[0] for match in matches if len(match.players) == 1]
        if any({player, None} not in met for player in active):
            assert all({player, None} not in met for player in byes)
        if can_all_meet_anew(active + [None] * (len(active) % 2), met):
            assert all(set(match.players) not in met for match in matches)
        if luck.random() < 0.2:
            tournament.entrants[luck.choice(active)].out = "withdrew"


def test_a_swiss_puts_equal_scores_together_and_the_upper_half_against_the_lower():
    tournament = event("swiss", 16)
    for matches in rounds(tournament):
        score = {row.entrant: row.points for row in standings(tournament)}
        assert all(score[match.players[0]] == score[match.players[1]] for match in matches)
    assert [sorted(match.players) for match in tournament.of_round(1)] == [[n, n + 8] for n in range(8)]


def test_a_swiss_of_larger_tables_keeps_those_who_have_met_apart():
    tournament = played(event("swiss", 32, size=4, rounds=3))
    assert set(meetings(tournament.matches).values()) == {1}


def seats_of(tournament, player):
    return "".join(str(m.players.index(player)) for m in tournament.matches_of(player) if m.players[1:])


def assert_fair_seats(tournament):
    for player in range(len(tournament.entrants)):
        seats = seats_of(tournament, player)
        assert not any(seat * 3 in seats for seat in seats)
        assert all(abs(seats[:end].count("0") - seats[:end].count("1")) <= 2 for end in range(len(seats) + 1))


@pytest.mark.parametrize(
    ("format_", "count"), [("swiss", 8), ("swiss", 16), ("swiss", 33), ("knockout", 8), ("knockout", 32)]
)
def test_when_the_favourites_win_the_first_move_still_evens_out(format_, count):
    tournament = played(event(format_, count))
    assert_fair_seats(tournament)
    assert seats_of(tournament, 0)[:3] == "010"


def test_at_larger_tables_nobody_keeps_a_seat():
    tournament = played(event("swiss", 16, size=4))
    assert all(len(set(seats_of(tournament, player))) > 1 for player in range(16))


@pytest.mark.parametrize("count", range(3, 11))
def test_a_small_swiss_of_any_length_has_no_repeat_no_second_bye_and_fair_seats(count):
    luck = random.Random(count)
    for length in [*range(3, count + count % 2)] * 6:
        tournament = played(event("swiss", count, rounds=length), strength=lambda player: luck.randrange(6))
        assert tournament.round == length
        assert set(meetings(tournament.matches).values()) == {1}
        assert max(row.byes for row in standings(tournament)) <= 1
        assert_fair_seats(tournament)


def test_a_new_opponent_outranks_a_fair_seat():
    earlier = [(1, [0, 2]), (1, [1, 3]), (2, [0, 3]), (2, [1, 2])]
    swiss = event("swiss", 4, matches=[Match(number, pair, places=[1, 2]) for number, pair in earlier])
    assert [sorted(match.players) for match in next_matches(swiss)] == [[0, 1], [2, 3]]


def test_a_swiss_that_withdrawals_have_left_too_small_for_its_rounds_is_still_paired():
    tournament, luck = event("swiss", 14, rounds=12), random.Random(1)
    for matches in rounds(tournament, lambda player: luck.randrange(6)):
        assert seated(matches) == tournament.active
        if len(tournament.active) > 10:
            tournament.entrants[luck.choice(tournament.active)].out = "withdrew"
    assert tournament.round == 12
