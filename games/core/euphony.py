"""Small words that change with the sound after them, which a translator cannot know when it is a field."""

import re

from games.core.language import current_locale

_CONSONANT = "[bcćdfghjklłmnńpqrsśtvwxzźż]"
_CHANGES = {
    "es": {
        "y": ("e", "h?[ií](?![aeouáéóú])"),
        "o": ("u", r"h?[oó]|8|11(?!\d)"),
    },
    "pl": {
        "z": ("ze", rf"(?:sz|rz|[sśzźż](?!z)){_CONSONANT}|wsz|wz|1\d\d(?!\d)"),
        "w": ("we", f"[fw]{_CONSONANT}"),
    },
}
# A mention begins with "<", and how it is read is not known.
_UNSPOKEN = r"[^\w<]*"
_BEFORE_A_FIELD = re.compile(r"(?<![^\s(¿¡])(\w)(?= ([*`«„]*\{\w[^{}]*\}))")


def before(word: str, following: str) -> str:
    """The word as the current language has it before that text: "e" for "y" before "Isabel"."""
    other, sounds = _CHANGES.get(current_locale().language, {}).get(word.lower(), ("", ""))
    if not other or not re.match(f"{_UNSPOKEN}(?:{sounds})", following, re.IGNORECASE):
        return word
    return other.capitalize() if word.isupper() else other


def fitted_to(message: str, fields: dict[str, object]) -> str:
    """The message, still to be filled, with each small word suited to the field that follows it."""
    if current_locale().language not in _CHANGES:
        return message
    return _BEFORE_A_FIELD.sub(lambda found: before(found[1], found[2].format_map(fields)), message)
