"""Calling a game's own code, which may raise or never end."""

from collections.abc import Callable
from functools import partial
from types import FunctionType
from typing import Any, TypeVar, cast

from bot.tables.time_limit import OutOfTime, run_within
from games import CATALOG, BadSetup, IllegalMove, Quiz
from games.core.rules import AnyRules

T = TypeVar("T")

SECONDS = 1.0
"""Of CPU time, for one call. Nothing else in the bot runs meanwhile."""
_SECONDS_ONCE_HUNG = 0.2
_REFUSALS = {"play": IllegalMove, "start": BadSetup}
_have_hung: set[tuple[str, str]] = set()
"""Each a game's id and a member's name. Many tables, or many presses, may meet the one bug."""


class GameFault(Exception):
    """A bug in a game. The message follows "because", and quotes nothing that people wrote."""


class Hung(GameFault):
    pass


def call(game: str, member: str, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
    """Run code of that game. Whatever goes wrong, but for a refusal, is raised as a `GameFault`."""
    try:
        seconds = _SECONDS_ONCE_HUNG if (game, member) in _have_hung else SECONDS
        return run_within(seconds, function, *args, **kwargs)
    except OutOfTime as error:
        _have_hung.add((game, member))
        raise Hung(f"its game, {game}, hung in `{member}`") from error
    except (Exception, SystemExit) as error:
        if isinstance(error, _REFUSALS.get(member, ())):
            raise
        raise GameFault(f"its game, {game}, raised {type(error).__name__} in `{member}`") from error


def guarded(game: str, part: T, on_hang: Callable[[Hung], None] = lambda hung: None) -> T:
    """Stands in for a game's rules or quiz, and makes each use of it through `call`."""
    return cast(T, _Guarded(game, part, on_hang))


def rules_of(game: str) -> AnyRules:
    """For use away from any table. A `Game` has rules that also set its table aside."""
    return guarded(game, CATALOG[game])


class _Guarded:
    def __init__(self, game: str, part: object, on_hang: Callable[[Hung], None]) -> None:
        self._game, self._part, self._on_hang = game, part, on_hang

    def __getattr__(self, member: str) -> Any:
        through = partial(_call_and_report, self._on_hang, self._game, member)
        if isinstance(getattr(type(self._part), member, None), FunctionType):
            # Kept, since a turn calls the same few methods many times.
            method = vars(self)[member] = partial(through, getattr(self._part, member))
            return method
        # A property is the game's code too.
        found = through(getattr, self._part, member)
        if isinstance(found, Quiz):
            return guarded(self._game, found, self._on_hang)
        return partial(through, found) if callable(found) and not isinstance(found, type) else found


def _call_and_report(on_hang: Callable[[Hung], None], /, *args: Any, **kwargs: Any) -> Any:
    try:
        return call(*args, **kwargs)
    except Hung as hung:
        on_hang(hung)
        raise
