"""Choices that commands offer."""

from collections.abc import Mapping
from typing import TypeVar

from discord import app_commands

from bot.chat.base_client import Interaction
from bot.chat.interactions.request import Declined, suggesting
from bot.chat.messages.markdown import clip
from bot.words import _
from bot.words.languages import MOST_OFFERED, nearest, own_name, spoken
from games import CATALOG
from games.computer.levels import LEVELS
from games.core.lookalikes import as_it_looks
from games.core.translation import N_
from render.catalog import playable_games

T = TypeVar("T")

_MOST_CHOICES = 25
"""Discord's limit, for fixed choices and for suggestions alike."""
_LEVEL_NAMES = {"random": N_("random"), "easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard")}

GAMES = [app_commands.Choice(name=CATALOG[game].title, value=game) for game in playable_games()]
COMPUTER_LEVELS = [app_commands.Choice(name=_LEVEL_NAMES[level], value=level) for level in LEVELS]
LANGUAGES = [app_commands.Choice(name=own_name(code), value=code) for code in spoken()[:MOST_OFFERED]]
AUTOMATIC = "auto"
LANGUAGES_OR_AUTOMATIC = [
    app_commands.Choice(name=N_("Automatic: as in Discord"), value=AUTOMATIC),
    *LANGUAGES,
]


def chosen_language(choice: str) -> str | None:
    """None is for following Discord."""
    return None if choice == AUTOMATIC else nearest(choice)


def offering_games(command: T) -> T:
    """Offer the games for a command's `game`: as a fixed list if they fit one, and else as the user types.

    Discord lets a user ignore suggestions, so the command reads its argument with `installed_game`.
    """
    if len(GAMES) <= _MOST_CHOICES:
        return app_commands.choices(game=GAMES)(command)
    return app_commands.autocomplete(game=_suggest)(command)


def installed_game(typed: str) -> str:
    """The id of the game with that id or title, or of the only one that has the text in either."""
    if typed in CATALOG:
        return typed
    found = _matching(typed)
    exact = [game for game in found if _folded(typed) in (game.value, _folded(game.name))]
    if len(exact or found) != 1:
        raise Declined(
            _("I cannot tell which game that is. Type part of its name, and pick it from the list.")
        )
    return (exact or found)[0].value


def narrowed(labels: Mapping[str, str], typed: str) -> list[app_commands.Choice[str]]:
    """Suggestions: the values whose label holds what has been typed."""
    return [
        app_commands.Choice(name=clip(label, 100), value=value)
        for value, label in labels.items()
        if typed.strip().casefold() in label.casefold()
    ][:_MOST_CHOICES]


@suggesting
async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return _matching(typed)[:_MOST_CHOICES]


def _matching(typed: str) -> list[app_commands.Choice[str]]:
    """Those that begin with the text come first."""
    text = _folded(typed)
    found = [
        app_commands.Choice(name=title, value=game.value)
        for game in GAMES
        for title in [CATALOG[game.value].title]
        if any(text in _folded(name) for name in (game.value, game.name, title))
    ]
    return sorted(found, key=lambda game: not _folded(game.name).startswith(text))


def _folded(text: str) -> str:
    return " ".join(as_it_looks(text).split())
