"""Typed text without what does not change its meaning, and each language's words for times."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files

from games.core.language import ENGLISH, current_locale

LONGEST = 100
"""Longer text is not read."""

_UNADORNED = str.maketrans("‐‑‒–—―−~łøđðıħ", "--------loddih", "'’‘ʼʻ`´\"“”„«»")


def plain(text: str) -> str:
    """Lower case, with single spaces and one kind of dash, and no accents, quotes or final stop."""
    if len(text) > LONGEST:
        return ""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNADORNED))
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join(bare.casefold().translate(_UNADORNED).split()).rstrip(".,;!? ")


def languages() -> tuple[str, ...]:
    """The language being spoken and English, which is always read."""
    return tuple(dict.fromkeys((current_locale().language, ENGLISH)))


def reworded(text: str, *tables: str) -> str:
    """The plain text, after the replacements in those tables of `data/<language>.toml`."""
    words = plain(text)
    for language in languages():
        for table in tables:
            for pattern, replacement in _phrasebook(language).get(table, {}).items():
                words = " ".join(re.sub(pattern, replacement, words).split())
    return words


def is_off(text: str) -> bool:
    """Whether the words ask for a setting to be cleared."""
    return reworded(text, "off") == "off"


@cache
def _phrasebook(language: str) -> dict[str, dict[str, str]]:
    file = files(__package__) / "data" / f"{language}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}


class Unclear(Exception):
    """Text that has no meaning here, or more than one. The message is plain text that says what to type."""
