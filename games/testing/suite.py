"""What every contract suite knows about the game that it checks."""

from collections.abc import Collection
from typing import Any

import pytest

from games.catalog import GROUP, INSTALLED
from games.core.rules import AnyRules, languages_of


class Suite:
    """A test that takes `players` is run for each of the `table_sizes`.

    One that takes `language` is run for each in which the game has a catalog.
    """

    game: str
    """The id of an installed game."""

    def with_other_unknowns(self, state: Any, observer: int | None) -> Any:
        """For a game that hides anything to override: the state with all that `observer` cannot know changed.

        None is a spectator.
        """
        return state

    def with_other_secrets(self, state: Any, holder: int) -> Any:
        """Will do instead where each secret is one seat's: the state with only those of `holder` changed."""
        return state

    def lookalikes(self, state: Any, observer: int | None, players: int) -> list[Any]:
        """The other states that the hooks give, none of which the observer can tell from this one."""
        others = [self.with_other_secrets(state, holder) for holder in range(players) if holder != observer]
        return [other for other in (self.with_other_unknowns(state, observer), *others) if other != state]

    @property
    def rules(self) -> AnyRules:
        if self.game not in INSTALLED:
            advice = f"Install the package whose entry point in {GROUP} is named {self.game!r}."
            pytest.fail(" ".join(INSTALLED.left_out) or advice, pytrace=False)
        return INSTALLED[self.game]

    def table_sizes(self) -> Collection[int]:
        return self.rules.players

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "players" in metafunc.fixturenames:
            metafunc.parametrize("players", self.table_sizes())
        if "language" in metafunc.fixturenames:
            metafunc.parametrize("language", languages_of(self.rules))
