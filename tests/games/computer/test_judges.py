"""The search on the real games, and what their judges tell it."""

import pytest
from msgspec.structs import replace

from games import CATALOG, Chance
from games.computer.judge import Judge, judge_of
from games.computer.levels import LEVELS
from games.computer.search import Search
from games.testing.samples import positions
from tests.games.core.toy import Toy
from tests.games.samples import TABLES, with_other_secrets
from tests.games.starcastles.positions import play, position

BRIEF = Search(work=150, breadth=3)


def choose(opponent, rules, state, seed=b""):
    return opponent(rules, rules.view(state, rules.to_act(state)), Chance(seed))


def test_a_game_without_a_judge_of_its_own_gets_the_plain_one():
    assert type(judge_of(Toy())) is Judge


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_judge_offers_legal_moves_and_chances_that_add_up(game, players):
    rules = CATALOG[game]
    judge = judge_of(rules)
    for state in positions(game, players, 40):
        for rival in (False, True):
            likely = judge.likely_moves(state, rival)
            assert likely
            assert set(likely) <= set(rules.moves(state))
        assert sum(judge.chances(state)) == pytest.approx(1)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_it_plays_a_sensible_move_and_a_seed_repeats_it(game, players):
    rules = CATALOG[game]
    for state in positions(game, players, 4):
        move = choose(BRIEF, rules, state)
        assert move in rules.sensible_moves(rules.view(state, rules.to_act(state)))
        assert choose(BRIEF, rules, state) == move


@pytest.mark.parametrize("game", sorted({"starcastles", "chess", "four-in-a-row", "reversi"} & set(CATALOG)))
def test_in_a_game_without_luck_normal_varies_against_a_rival_who_does_not(game):
    rules = CATALOG[game]

    def opening(mind):
        state = rules.start(2, rules.recommended(2), Chance(b""))
        while rules.turn(state) < 10 and (seat := rules.to_act(state)) is not None:
            level, chance = ("normal", mind) if seat else ("easy", Chance(b""))
            state, _ = rules.play(state, LEVELS[level](rules, rules.view(state, seat), chance), Chance(b""))
        return state

    assert len({opening(Chance(b"%d" % seed)) for seed in range(6)}) >= 4


@pytest.mark.parametrize("game", CATALOG)
def test_it_plays_on_after_a_seat_has_left(game):
    rules = CATALOG[game]
    for state in positions(game, 3, 3):
        state, _ = rules.leave(state, 1, Chance(b""))
        if rules.to_act(state) is not None:
            assert choose(LEVELS["normal"], rules, state) in rules.moves(state)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("game", ["dungeon", "tristar", "allstars"])
def test_a_rivals_secrets_do_not_change_its_choice(game, level):
    rules = CATALOG[game]
    twins = [
        (state, other)
        for state in positions(game, 3, 30)
        if len(rules.sensible_moves(rules.view(state, seat := rules.to_act(state)))) > 2
        and (other := with_other_secrets(game, state, (seat + 1) % 3)) != state
    ]
    assert twins
    for state, other in twins[-1:] if level == "hard" else twins[-4:]:
        assert choose(LEVELS[level], rules, state) == choose(LEVELS[level], rules, other)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_rebuilds_its_last_castle_by_the_shortest_way(level):
    rules = CATALOG["starcastles"]
    state = position(i1="000", h1="000", g4="0..", f3=".0.", g5="..0", c3="111", c4="111", c5="111")
    state = replace(state, gems=(0, 0))
    for rivals_move in ("castle c3 b1", "castle b1 a1"):
        state = play(state, " ".join(choose(LEVELS[level], rules, state)), rivals_move)
    state = play(state, " ".join(choose(LEVELS[level], rules, state)))
    assert rules.view(state, None).ranks == (1, 2)
