import pytest

from games.computer.selfplay import play_out
from games.core.chance import Chance
from games.dungeon.rules import RULES
from games.dungeon.state import Pile
from tests.games.dungeon.maps import EQUIPMENT, TREASURE, changed, dungeon, leave, play, told


def ending(state):
    return RULES.view(state, None).ending


def test_the_sixth_treasure_ends_the_game_and_counts_for_its_finder():
    before = dungeon("A5", ".B", a={"hoard": (3, 0)}, b={"hoard": (4, 2, 1)})
    state = play(before, "move b1", TREASURE)
    assert (ending(state), RULES.ranks(state)) == ("treasure", (1, 2))
    assert [RULES.standing(RULES.view(state, None), seat) for seat in (0, 1)] == ["8 points", "7 points"]
    assert told(before, "move b1", TREASURE).endswith("Ann 5 + 3 + 0 = 8; Bo 4 + 2 + 1 = 7.")


def test_the_treasure_worth_0_is_one_of_the_six_even_if_finding_it_loses():
    state = dungeon("A0", ".B", b={"hoard": (5, 4, 3, 2, 1)})
    assert not ending(play(state, "move b1", EQUIPMENT))
    assert RULES.ranks(play(state, "move b1", TREASURE)) == (2, 1)


def test_treasure_in_a_pile_counts_as_found_and_scores_for_nobody():
    state = dungeon("A1", ".B", b={"hoard": (2,)}, piles=[Pile("a2", (5, 4, 3, 0), 0)])
    state = play(state, "move b1", TREASURE)
    assert (ending(state), RULES.ranks(state)) == ("treasure", (2, 1))


def test_picking_up_a_pile_does_not_find_its_treasure_again():
    state = play(dungeon("A1.B", "....", piles=[Pile("a2", (5, 4, 3), 0)]), "move a2")
    assert (ending(state), state.position.treasures_left) == ("", [0, 1, 2])


def test_the_best_single_treasure_breaks_a_tie():
    before = dungeon("A2", ".B", a={"hoard": (3,)}, b={"hoard": (4, 1)}, found=(5, 0))
    assert RULES.ranks(play(before, "move b1", TREASURE)) == (2, 1)
    assert "best single treasure" in told(before, "move b1", TREASURE)


@pytest.mark.parametrize(("hoard", "ranks"), [((0,), (2, 1)), ((), (1, 1))])
def test_the_0_beats_no_treasure_and_any_other_tie_is_shared(hoard, ranks):
    state = changed(dungeon("A...", "...B", b={"hoard": hoard}), turn=19)
    assert RULES.ranks(play(state, "move a2")) == ranks


def test_ten_rounds_without_a_coin_end_the_game_with_a_warning_first():
    state, story = dungeon("A..B", "...."), ""
    for move in ["move a2", "move d2", "move a1", "move d1"] * 5:
        assert not ending(state)
        story, state = story + told(state, move), play(state, move)
    assert ending(state) == "stalemate"
    assert story.count("the game ends in 6 turns") == 1


@pytest.mark.parametrize(("options", "rounds"), [({}, 20), ({"patience": "10"}, 10)])
def test_patience_is_20_rounds_unless_the_table_had_10(options, rounds):
    assert RULES.start(3, options, Chance(b"")).position.turns_left == 3 * rounds
    assert f"for {rounds} rounds" in RULES.house_rules(3, options)[-1]


def test_a_patient_game_ends_after_twenty_rounds_with_the_same_warning():
    state, story = changed(dungeon("A..B", "...."), patience=20), ""
    for move in ["move a2", "move d2", "move a1", "move d1"] * 10:
        assert not ending(state)
        story, state = story + told(state, move), play(state, move)
    assert ending(state) == "stalemate"
    assert story.count("the game ends in 6 turns") == 1


def test_a_coin_restarts_the_count_but_a_pile_or_a_theft_does_not():
    state = changed(dungeon("A1.B", "....", piles=[Pile("a2", (), 1)]), turn=19)
    assert play(state, "move b1", EQUIPMENT).position.turns_left == 20
    assert ending(play(state, "move a2")) == "stalemate"
    state = changed(dungeon("A..B", "....", b={"hoard": (1,)}), turn=19)
    assert ending(play(play(state, "move c1"), "attack d1 0", 5, 0, 0)) == "stalemate"


def test_a_player_who_leaves_drops_a_pile_and_is_passed_over():
    state = leave(dungeon("A..B", "...C", b={"hoard": (5,), "equipment": 1}), 1)
    assert (state.position.piles, state.position.turns_left) == ((Pile("d1", (5,), 1),), 20)
    assert RULES.to_act(play(state, "move a2")) == 2


def test_a_sole_survivor_wins_however_poor():
    state = leave(dungeon("A..B", "....", b={"hoard": (5,)}), 1)
    assert (ending(state), RULES.ranks(state)) == ("abandoned", (1, 2))


@pytest.mark.parametrize("players", RULES.players)
def test_easy_games_end_and_never_ask_a_question_with_one_answer(players):
    games = [play_out(RULES, ["easy"] * players, {}, b"%d" % seed).states for seed in range(5)]
    assert sum(ending(states[-1]) == "treasure" for states in games) >= 4
    assert all(len(RULES.moves(state)) > 1 for states in games for state in states[:-1])
