import pytest

from games import Chance
from games.tristar.components import COMPONENTS
from tests.games.tristar.positions import RULES


def race(seed=b"", **options):
    return RULES.start(3, options, Chance(seed)).race


def edges(race):
    names = {sections: name for name, sections in COMPONENTS.edges.items()}
    return " ".join(names[race.course.rim[start : start + 14]] for start in (0, 14, 28))


@pytest.mark.parametrize(
    ("options", "slots", "sides"),
    [
        ({}, 3, "6b 7b 8b"),
        ({"scenario": "most_basic"}, 1, "1b 4b 5b"),
        ({"scenario": "color_bias"}, 3, "1a 2a 3a"),
        ({"scenario": "power_play"}, 6, "4a 5a 6a"),
        ({"scenario": "brutal"}, 6, "4a 7a 9a"),
        ({"draft": "advanced", "powers": "on"}, 6, "6a 7a 8a"),
        ({"scenario": "brutal", "draft": "basic", "powers": "off"}, 1, "4b 7b 9b"),
    ],
)
def test_the_scenario_sets_the_card_and_the_edges_unless_they_are_overridden(options, slots, sides):
    assert (len(race(**options).card), edges(race(**options))) == (slots, sides)


def test_standard_draws_three_different_edges_with_powers():
    drawn = {edges(race(bytes([seed]), scenario="standard")) for seed in range(20)}
    assert len(drawn) > 10
    assert all(len(set(sides.split())) == sides.count("a") == 3 for sides in drawn)


def test_only_most_basic_has_no_starbursts():
    assert race(scenario="most_basic").starbursts == ((), (), ())
    assert race().starbursts == ((15, 25, 35),) * 3
