"""The map and the target."""

import msgspec
import pytest

from games.allstars.amounts import NOTHING, of
from games.allstars.rules import RULES
from games.core.chance import Chance
from tests.games.allstars.positions import acting, ask, create, held, legal, play, player, position, told


def test_a_new_game_has_carbon_and_a_state_stored_without_a_map_has_not():
    state = RULES.start(2, {}, Chance(b"seed"))
    stored = msgspec.to_builtins(state)
    assert stored.pop("map") == "carbon"
    assert msgspec.convert(stored, type(state)).map == "plain"


def test_the_options_reach_the_view_and_the_imagined_state():
    state = RULES.start(3, {"target": "6"}, Chance(b"seed"))
    imagined = RULES.imagine(RULES.view(state, None), Chance(b""))
    assert (imagined.map, imagined.target) == ("carbon", 6)


@pytest.mark.parametrize(("name", "gain"), [("plain", NOTHING), ("carbon", of(C=1))])
def test_the_centre_gives_carbon_to_split_on_the_carbon_map(name, gain):
    state = position(player("lynx"), player("hercules"), map=name)
    assert ("1 C" in ask(state, "fly ursa-minor").question) == any(gain)
    state = play(state, "fly ursa-minor")
    assert held(state)[0] == gain
    assert legal(state, "split") == (["split carbon 1"] if any(gain) else [])


@pytest.mark.parametrize(("target", "ending"), [(6, "points"), (10, "")])
def test_the_game_ends_with_the_round_in_which_the_target_is_reached(target, ending):
    state = acting(of(O=2), "rigel wolf-1346", target=target)
    assert ("this round is the last" in told(state, create("gd-50"))) == bool(ending)
    state = play(play(play(state, create("gd-50")), "fly draco"), "end")
    assert state.ending == ending


def test_a_lower_target_is_expected_to_take_fewer_turns():
    assert RULES.typical_turns(3, {"target": "6"}) < RULES.typical_turns(3)
