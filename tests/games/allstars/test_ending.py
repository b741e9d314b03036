import pytest

from games import Chance
from games.allstars.amounts import NOTHING, of
from games.allstars.components import STARS
from games.allstars.rules import RULES
from games.allstars.scoring import points
from tests.games.allstars.positions import ACTING, acting, create, held, play, player, position, told

NINE = "rigel deneb wolf-1346"


@pytest.mark.parametrize(
    ("stars", "score"),
    [("sirius-a sirius-b", 4), ("keid-a keid-b", 3), ("keid-a keid-b keid-c", 7), ("capella-a sirius-b", 4)],
)
def test_only_a_whole_system_earns_its_bonus(stars, score):
    assert points(tuple(stars.split())) == score


def test_a_split_pair_earns_nobody_a_bonus():
    state = play(acting(of(C=1, O=1), rival=player("leo", stars="sirius-a")), create("sirius-b"))
    assert [RULES.standing(RULES.view(state, None), seat) for seat in (0, 1)] == ["1 point", "2 points"]


def test_a_systems_bonus_counts_towards_the_ten():
    report = told(acting(STARS["keid-c"].cost, "keid-a keid-b pollux"), create("keid-c"))
    assert "2 more for completing the Keid system, and now has 10" in report
    assert "this round is the last" in report


def test_after_ten_points_only_the_later_seats_play_and_nothing_is_produced():
    seats = player("aries", stars="vega"), player("lynx", of(O=2), NINE), player("draco"), player("cygnus")
    state = play(position(*seats, seat=1, turn=ACTING), create("gd-50"))
    for seat in (2, 3):
        assert RULES.to_act(state) == seat
        state = play(play(state, "fly ursa-major" if seat == 2 else "fly hercules"), "end")
    assert (RULES.to_act(state), state.ending, held(state)[:2]) == (None, "points", [NOTHING, NOTHING])
    assert RULES.ranks(state) == (2, 1, 4, 3)


def test_the_game_ends_at_once_when_the_last_seat_reaches_ten():
    state = play(acting(rival=player("leo", of(O=2), NINE), seat=1), create("gd-50"))
    assert (RULES.to_act(state), RULES.ranks(state)) == (None, (2, 1))


@pytest.mark.parametrize(
    ("first", "second", "ranks", "reason"),
    [
        ((of(Fe=1), "vega"), (of(H=50, He=1), "algol"), (1, 2), "mass of elements"),
        ((of(H=4), "sirius-a"), (of(He=1), "algol"), (2, 1), "mass of stars"),
        ((NOTHING, "procyon-b"), (NOTHING, "wolf-1346"), (1, 2), "mass of stars"),
        ((of(H=4), ""), (of(He=1), ""), (1, 1), "shared"),
        ((NOTHING, "vega"), (of(Fe=5), "gd-50"), (1, 2), "Round 40 is over"),
    ],
)
def test_points_decide_and_then_element_mass_and_then_unrounded_star_mass(first, second, ranks, reason):
    state = position(player("leo", *first), player("lynx", *second), seat=1, turn=ACTING, round=40)
    assert RULES.ranks(play(state, "end")) == ranks
    assert reason in told(state, "end")


def test_a_sole_survivor_wins_whatever_the_points():
    state, _ = RULES.leave(acting(stars=NINE), 0, Chance(b""))
    assert (RULES.ranks(state), state.ending) == ((2, 1), "survivor")


def test_the_last_round_stands_if_the_player_who_began_it_leaves():
    state = position(
        player("leo", stars=f"{NINE} vega"), player("lynx"), player("draco"), seat=2, turn=ACTING
    )
    state = play(RULES.leave(state, 0, Chance(b""))[0], "end")
    assert RULES.ranks(state) == (3, 1, 1)
