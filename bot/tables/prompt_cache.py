"""The questions of the panels in use, since each tap walks them again from the first."""

from cachetools import TTLCache

from bot.tables.game import Game
from games.core.types import Names, View
from games.core.walk import Questions

_PANELS = 64
_LIFETIME = 5 * 60
"""As docs/privacy.md promises."""


class PromptCache:
    def __init__(self) -> None:
        self._kept: TTLCache[tuple[str, int | None], Questions] = TTLCache(_PANELS, _LIFETIME)

    def of(self, game: Game, view: View, names: Names) -> Questions:
        panel = game.table.id, view.seat
        kept = self._kept.get(panel)
        if kept is None or not kept.are_for(view, names):
            kept = self._kept[panel] = Questions(game.rules, view, names)
        return kept

    def clear(self) -> None:
        self._kept.clear()
