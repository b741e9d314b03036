"""The languages that the bot speaks: English, and each for which it has a compiled catalog."""

from functools import cache

from babel import Locale

from games.core.language import ENGLISH, PSEUDO, accented, current_language, nearest_of
from games.core.translation import compiled_languages

MOST_OFFERED = 24
"""With "Automatic", as many as one of Discord's lists holds."""
_KNOWN_NAMES = {"en": "English", "es": "español", "pl": "polski"}
"""As Babel has them. Every start needs them, and Babel would load 8 MB to say so."""


@cache
def spoken() -> tuple[str, ...]:
    return (ENGLISH, *compiled_languages("bot.words"))


def nearest(code: str | None) -> str:
    """The language for a code of Discord's, such as `es-419`. Any that the bot lacks gets English."""
    return nearest_of(code or ENGLISH, spoken()) or ENGLISH


def own_name(language: str) -> str:
    """What its speakers call it, so that they can find it whatever the bot is speaking."""
    name = _KNOWN_NAMES.get(language) or Locale.parse(language, sep="-").display_name or language
    name = name[0].upper() + name[1:]
    return accented(name) if current_language() == PSEUDO else name
