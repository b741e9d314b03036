from collections import Counter

import pytest

from games import Chance
from games.dungeon.building import COMPASS, lay_tiles
from games.dungeon.layout import point_of
from games.dungeon.rules import RULES
from games.dungeon.state import SUITS, Placing
from games.testing import ScriptedChance
from tests.games.dungeon.maps import changed, dungeon, hero, leave, play, spaces

NORTH, EAST, SOUTH, WEST = COMPASS


def opening(players, seed=0, **options):
    return RULES.start(players, options, Chance(b"%d" % seed))


def test_each_tile_goes_beside_the_latest_rather_than_the_first():
    assert lay_tiles([EAST, EAST, NORTH], ScriptedChance()) == [(0, 0), (1, 0), (2, 0), (2, -1)]


@pytest.mark.parametrize(("pick", "row"), [(0, 0), (1, 1)])
def test_a_tile_whose_place_is_taken_goes_beyond_any_farthest_tile_and_becomes_the_latest(pick, row):
    tiles = lay_tiles([SOUTH, EAST, EAST, WEST, WEST], ScriptedChance(pick))
    assert tiles[-2:] == [(-1, row), (-2, row)]


def test_every_dungeon_is_24_connected_tiles_within_26_by_24_spaces():
    for seed in range(60):
        layout = opening(2, seed).position.layout
        assert len(layout.distances(layout.rim[0])) == len(layout.spaces) == 96
        assert layout.height <= min(layout.width, 24)
        assert layout.width <= 26


def test_each_value_from_0_to_5_is_on_four_coins_whose_suits_are_undecided():
    position = opening(3).position
    assert Counter(value for _, value in position.coins) == dict.fromkeys(range(6), 4)
    assert position.unseen == (SUITS,) * 6


@pytest.mark.parametrize(
    "corners", [[(0, 1), (1, 0)], [(0, 1), (0, 0), (1, 0)], [(0, 1), (0, 0), (1, 0), (1, 1)]]
)
def test_every_tile_the_first_included_has_a_coin_in_its_builders_corner(corners):
    position = opening(len(corners)).position
    pairs = zip(map(point_of, position.tiles), (point_of(space) for space, _ in position.coins), strict=True)
    assert [(x - left, y - top) for (left, top), (x, y) in pairs] == corners * (24 // len(corners))


def test_only_empty_spaces_on_the_surrounding_rectangle_are_entrances():
    state = dungeon("  .3", "  ..", "A.....", ".....B", "  ..", "  ..", b={"space": None})
    assert spaces(changed(state, phase=Placing(1))) == {"c1", "a4", "f3", "f4", "c6", "d6"}


def test_each_player_places_the_next_players_hero_and_then_the_first_moves():
    state = opening(3)
    for placer in range(3):
        assert RULES.to_act(state) == placer
        space = min(spaces(state))
        state = play(state, f"place {space}")
        assert hero(state, (placer + 1) % 3).space == space
    assert (RULES.to_act(state), RULES.moves(state)[0][0], state.position.turns_left) == (0, "move", 60)


def test_random_entrances_save_the_round_of_placing():
    state = opening(4, entrances="random")
    starts = {each.space for each in state.position.heroes}
    assert len(starts & set(state.position.layout.rim) - set(dict(state.position.coins))) == 4
    assert (RULES.to_act(state), RULES.moves(state)[0][0]) == (0, "move")


@pytest.mark.parametrize("leaver", range(3))
def test_those_who_stay_are_all_placed_when_someone_leaves_during_placing(leaver):
    state = opening(3)
    state = leave(play(state, f"place {min(spaces(state))}"), leaver)
    while isinstance(state.position.phase, Placing):
        assert RULES.to_act(state) not in (leaver, state.position.phase.seat)
        state = play(state, f"place {min(spaces(state))}")
    assert [seat for seat in range(3) if not hero(state, seat).space] == [leaver]
