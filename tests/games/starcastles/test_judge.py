"""What the search knows beyond the estimate: gems, and that a game should be finished."""

import pytest
from msgspec.structs import replace

from games import Chance
from games.computer.judge import judge_of
from games.computer.levels import LEVELS
from games.computer.selfplay import play_out
from games.starcastles.board import NAME
from games.starcastles.judge import StarCastlesJudge
from games.starcastles.moves import piece_moves
from games.starcastles.quick_ratings import rated_moves
from games.starcastles.state import STALEMATE
from games.testing.samples import positions
from tests.games.starcastles.positions import RULES, play, position

NEARLY_HOME = {"a1": "111", "b2": "111", "c3": "111"}
"""Bo's last castle is one step from b1."""


def hard(state):
    return " ".join(LEVELS["hard"](RULES, RULES.view(state, state.mover), Chance(b"")))


def keen():
    return judge_of(RULES).keener()


def test_hard_blocks_a_winning_move():
    assert hard(position(i1="000", h1="000", d6="000", **NEARLY_HOME)) == "gem b1"


def test_hard_wins_at_once_rather_than_block():
    assert hard(position(i1="000", h1="000", g5="000", **NEARLY_HOME)) == "castle g5 h2"


def test_hard_keeps_its_gems_in_the_opening():
    assert all(move[0] != "gem" for move in keen().candidates(RULES.view(RULES.start(2, {}, Chance(b"")), 0)))


def test_normal_leaves_gems_to_hard():
    state = position(i1="000", h1="000", d6="000", **NEARLY_HOME)
    assert all(move[0] != "gem" for move in judge_of(RULES).candidates(RULES.view(state, 0)))


def test_hard_expects_a_gem_on_its_own_winning_move():
    state = position(i1="000", h1="000", g5="000", a1="111", b1="111", f2="111", mover=1)
    assert keen().likely_moves(state, rival=True) == [("gem", "h2")]


def test_hard_shields_its_last_moves_with_gems_of_its_own():
    state = position(i1="000", h1="000", f4="000", c1="111", c2="111", d1="111")
    state = play(state, hard(state))
    state = play(state, hard(state))
    assert all(move[0] != "gem" for move in RULES.moves(state))
    assert hard(play(state, "castle d1 e1")).endswith(" h2")


def test_hard_would_rather_win_the_race_than_the_count():
    assert 0 < keen().result(position(ending=STALEMATE, best=(5, 9)))[0] < 0.5


def test_hard_would_rather_get_on_than_hold_a_rival_up():
    far = position(d3="000", d4="000", d5="000", g3="111", g4="111", g5="111")
    near = position(g3="000", g4="000", g5="000", d3="111", d4="111", d5="111")
    assert keen().chances(far)[0] > keen().chances(near)[0]
    assert keen().aims(far)[0] < keen().aims(near)[0]


def test_hard_does_not_want_to_be_pinned():
    free = position(e3="0..", e4="..1")
    pinned = position(e3="0.1")
    assert keen().chances(pinned)[0] < keen().chances(free)[0]


def test_the_chances_that_a_review_charts_are_not_discounted():
    assert sum(keen().chances(RULES.start(2, {}, Chance(b"")))) == pytest.approx(1)


@pytest.mark.parametrize(
    ("quiet", "best", "gives_way"), [(0, (36, 9), False), (6, (36, 9), True), (6, (8, 9), False)]
)
def test_a_squatter_who_would_lose_the_count_leaves_the_rivals_goal(quiet, best, gives_way):
    state = position(b1="0..", g4="000", e1="..1", quiet=quiet, best=best)
    moves = RULES.sensible_moves(RULES.view(state, 0))
    assert all(move[1] == "b1" and move[2] not in ("a1", "b2") for move in moves) == gives_way


@pytest.mark.parametrize("players", [2, 5])
def test_a_glance_rates_every_piece_move(players):
    for state in positions("starcastles", players, 10):
        rated = [(piece, NAME[source], NAME[target]) for _, piece, source, target in rated_moves(state)]
        assert sorted(rated) == sorted(piece_moves(state))


def test_a_player_who_would_lose_the_count_lets_its_captives_go():
    state = position(e3="110", g4="000", e1="..1", quiet=6, best=(36, 9))
    assert {move[:2] for move in RULES.sensible_moves(RULES.view(state, 0))} == {("spire", "e3")}


def test_late_in_a_game_normal_cares_far_less_to_hold_a_rival_up():
    played = play_out(RULES, ["easy", "easy"], RULES.recommended(2), b"late")
    before, after = played.states[41:43]
    assert before.mover == 1

    def harm_of_the_rivals_move(judge, round_):
        early, late = (judge.aims(replace(state, round=round_))[0] for state in (before, after))
        return abs(early - late)

    normal = StarCastlesJudge(RULES)
    assert 0 < harm_of_the_rivals_move(normal, 40) < harm_of_the_rivals_move(normal, 25) / 4
    hard = normal.keener()
    assert harm_of_the_rivals_move(hard, 40) == harm_of_the_rivals_move(hard, 25)
