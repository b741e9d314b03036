import pytest
from msgspec.structs import replace

from games.computer.levels import LEVELS
from games.core.chance import Chance
from games.core.ranking import rank
from games.core.sides import is_draw, with_sides
from games.core.types import View
from tests.games.core.toy import Scores, Toy

PAIRS = ((0, 2), (1, 3))


def toy(teams=(), rated=True):
    rules = Toy()
    rules.teams, rules.rated = lambda players, options: teams, rated
    return rules


@pytest.mark.parametrize(
    ("rules", "ranks", "drawn"),
    [
        (toy(), (1, 1), True),
        (toy(), (1, 1, 1), True),
        (toy(), (1, 1, 3), False),
        (toy(), (1,), False),
        (toy(), (), False),
        (toy(rated=False), (2, 2), False),
        (toy(rated=False), (1, 1), False),
        (toy(((0, 1),)), (1, 1), False),
        (toy(PAIRS), (1, 3, 1, 3), False),
        (toy(PAIRS), (1, 1, 1, 1), True),
        (toy(PAIRS, rated=False), (1, 1, 1, 1), True),
    ],
)
def test_a_draw_is_a_first_place_that_all_of_several_sides_share(rules, ranks, drawn):
    assert is_draw(rules, ranks, {}) == drawn


def test_a_beaten_pair_is_second():
    view = with_sides(toy(PAIRS), View(seat=None, to_act=None, ranks=(3, 1, 3, 1), ending="won"), 4, {})
    assert [view.place_of(seat) for seat in range(4)] == [2, 1, 2, 1]


class Gifts(Toy):
    """The mover gives points to any seat: one to itself, and five to another."""

    def teams(self, players, options):
        return PAIRS

    def apply(self, state, move, chance):
        points, seat = list(state.points), int(move[1])
        points[seat] += 1 if seat == self.to_act(state) else 5
        return replace(state, points=tuple(points), turn=state.turn + 1), []

    def ranks(self, state):
        return rank([max(state.points[seat % 2 :: 2]) for seat in range(4)])


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_computer_plays_for_its_side(level):
    rules = Gifts("give 0", "give 1", "give 2", "give 3")
    view = with_sides(rules, rules.view(Scores((0, 0, 0, 0)), 0), 4, {})
    assert LEVELS[level](rules, view, Chance(b"")) == ("give", "2")
