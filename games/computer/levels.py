"""The opponents by name. Each gets a View and its own randomness, never the state."""

from collections.abc import Callable

from games.computer.easy import choose_easy
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.types import Move, View

Opponent = Callable[[AnyRules, View, Chance], Move]


def choose_random(rules: AnyRules, view: View, chance: Chance) -> Move:
    return chance.pick(rules.sensible_moves(view))


LEVELS: dict[str, Opponent] = {"random": choose_random, "easy": choose_easy}
