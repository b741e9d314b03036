"""The questions of the panels in use, since each tap walks them again from the first."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cachetools import TTLCache

from bot.tables.game import Game
from games.core.language import current_language
from games.core.types import Move, Names, Prompt, View

_PANELS = 64
_PROMPTS_EACH = 8
_LIFETIME = 5 * 60
"""As docs/privacy.md promises."""

Ask = Callable[[Move], Prompt]


class _Kept(NamedTuple):
    given: tuple[View, Names, str]
    """All that a prompt depends on besides its path, so no change to a table can leave one stale."""
    ask: Ask


class PromptCache:
    def __init__(self) -> None:
        self._kept: TTLCache[tuple[str, int | None], _Kept] = TTLCache(_PANELS, _LIFETIME)

    def of(self, game: Game, view: View, names: Names) -> Ask:
        """The rules' prompt for each path, in the caller's language."""
        rules, panel, given = game.rules, (game.table.id, view.seat), (view, names, current_language())
        kept = self._kept.get(panel)
        if kept is None or kept.given != given:
            ask = lru_cache(_PROMPTS_EACH)(lambda path: rules.prompt(view, path, names))
            kept = self._kept[panel] = _Kept(given, ask)
        return kept.ask

    def clear(self) -> None:
        self._kept.clear()
