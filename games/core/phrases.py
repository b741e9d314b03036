"""Lists, ordinals and shortened text, which every game's wording needs."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Literal

from babel.lists import format_list

from games.core.language import PSEUDO, accented, current_language, current_locale
from games.core.translation import Noun
from games.core.words import pgettext


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> Noun:
    """Such as "a, b and c". A sentence that asks for a form of the list gets that form of each noun in it."""
    parts, locale, is_pseudo = list(items), current_locale(), current_language() == PSEUDO

    def in_form(form: str) -> str:
        forms = [format(part, form) if isinstance(part, Noun) else part for part in parts]
        if len(forms) == 1 and not is_pseudo:
            return forms[0]
        text = format_list(forms, "or" if last == "or" else "standard", locale)
        return text.replace(f" {last} ", accented(f" {last} ")) if is_pseudo else text

    return Noun.having(in_form)


def ordinal(number: int) -> str:
    """Such as "1st" or "12th"."""
    match current_locale().ordinal_form(number):
        case "one":
            return pgettext("ordinal", "{number}st", number=number)
        case "two":
            return pgettext("ordinal", "{number}nd", number=number)
        case "few":
            return pgettext("ordinal", "{number}rd", number=number)
    return pgettext("ordinal", "{number}th", number=number)


def clip(text: str, limit: float, size: Callable[[str], float] = len) -> str:
    """The text, or as much of it as fits before an ellipsis. `size` measures: by default, in characters."""
    if size(text) <= limit:
        return text
    fitting = bisect_right(range(1, len(text)), limit, key=lambda length: size(text[:length] + "…"))
    return text[:fitting].rstrip() + "…"
