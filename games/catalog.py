"""Every installed game, by id. Each is found by its entry point, and loaded when it is first asked for."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from pkgutil import resolve_name
from typing import Any, NamedTuple

from games.core.package import GamePackage
from games.core.package_checks import Unfit, check_id, check_rules
from games.core.rules import AnyRules

log = logging.getLogger(__name__)

GROUP = "threadtop.games"
OURS = ("starcastles", "dungeon", "tristar", "allstars")
"""They are offered first, in this order, which entry points cannot express."""


class _Loaded(NamedTuple):
    package: GamePackage
    rules: AnyRules
    judge: type[Any] | None


class Catalog(Mapping[str, AnyRules]):
    """The rules of each game that loads. Asking for one game imports no other, and never an artist."""

    def __init__(self) -> None:
        self._loaded: dict[str, _Loaded] = {}
        self._unfit: set[str] = set()
        self.left_out: list[str] = []
        """A line for each game that has been found unfit so far."""

    def __getitem__(self, game: str) -> AnyRules:
        if game not in self._loaded and game in self._points and game not in self._unfit:
            with self.loading(game):
                self._loaded[game] = _load(self._points[game])
        return self._loaded[game].rules

    def __iter__(self) -> Iterator[str]:
        return (game for game in self._points if game in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def artist_name(self, game: str) -> str:
        """As `module:name`, for `render` to load."""
        if game not in self:
            raise KeyError(game)
        return self._loaded[game].package.artist

    def judge(self, game: str) -> type[Any] | None:
        return self._loaded[game].judge if game in self else None

    @contextmanager
    def loading(self, game: str) -> Iterator[None]:
        """Whatever goes wrong inside the block leaves the game out, and goes no further."""
        try:
            yield
        except (Exception, SystemExit) as error:
            self._unfit.add(game)
            self._loaded.pop(game, None)
            failed = f"loading it raised {type(error).__name__}: {error}"
            self._report(self._points[game], str(error) if isinstance(error, Unfit) else failed)

    @cached_property
    def _points(self) -> dict[str, EntryPoint]:
        # Ours are there even in a checkout that has not been installed, and so has no entry points.
        points = {game: EntryPoint(game, f"games.{game}.package:GAME", GROUP) for game in OURS}
        for point in sorted(entry_points(group=GROUP), key=lambda each: (each.name, _source(each))):
            holder = points.setdefault(point.name, point)
            if holder.value != point.value:
                self._report(point, f"the package {_source(holder)} has a game with that id")
        return points

    def _report(self, point: EntryPoint, reason: str) -> None:
        reason = " ".join(reason.split()).rstrip(".")
        self.left_out.append(
            f"The game {point.name!r} of the package {_source(point)} is left out: {reason}."
        )
        log.warning("%s", self.left_out[-1])


def _load(point: EntryPoint) -> _Loaded:
    check_id(point.name)
    package = point.load()
    if not isinstance(package, GamePackage):
        raise Unfit(f"its entry point, {point.value}, is not a games.GamePackage")
    rules = resolve_name(package.rules)
    check_rules(point.name, rules)
    judge = resolve_name(package.judge) if package.judge else None
    if judge is not None and not (isinstance(judge, type) and hasattr(judge, "likely_moves")):
        raise Unfit("what it names as its judge is not a subclass of games.Judge")
    return _Loaded(package, rules, judge)


def _source(point: EntryPoint) -> str:
    return point.dist.name if point.dist else "threadtop"


INSTALLED = Catalog()
CATALOG: Mapping[str, AnyRules] = INSTALLED
"""The same, with only what is public."""
