"""The opponents by name. Each gets a View and its own randomness, never the state."""

from collections.abc import Callable
from typing import Protocol

from games.computer.easy import choose_easy
from games.computer.judge import judge_of
from games.computer.search import Search
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.types import Move, View


class Opponent(Protocol):
    def __call__(
        self, rules: AnyRules, view: View, chance: Chance, out_of_time: Callable[[], bool] | None = None
    ) -> Move:
        """A legal move, after a fixed amount of work, so that a seed repeats on any machine.

        Once `out_of_time` says so, it gives its best move so far, having looked at least one move ahead.
        """


def _random(rules: AnyRules, view: View, chance: Chance, out_of_time: object = None) -> Move:
    return chance.pick(rules.sensible_moves(view))


def _easy(rules: AnyRules, view: View, chance: Chance, out_of_time: object = None) -> Move:
    return choose_easy(rules, view, chance)


def _own_or(level: str, usual: Opponent) -> Opponent:
    """The game's own search, where its judge has one for that level."""

    def choose(
        rules: AnyRules, view: View, chance: Chance, out_of_time: Callable[[], bool] | None = None
    ) -> Move:
        own = judge_of(rules).choose(view, level, chance, out_of_time or (lambda: False))
        return own or usual(rules, view, chance, out_of_time)

    return choose


LEVELS: dict[str, Opponent] = {
    "random": _random,
    "easy": _own_or("easy", _easy),
    "normal": _own_or("normal", Search(work=600, breadth=4)),
    "hard": _own_or("hard", Search(work=5000, breadth=8, keen=True)),
}
