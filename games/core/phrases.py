"""Lists, quotations, ordinals and shortened text, which every game's wording needs."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Literal

from babel.lists import format_list

from games.core.euphony import before
from games.core.language import PSEUDO, accented, current_language, current_locale
from games.core.translation import Noun
from games.core.words import _, pgettext


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> Noun:
    """Such as "a, b and c". A sentence that asks for a form of the list gets that form of each noun in it.

    A form whose name has a capital opens a sentence, so only the first noun takes it.
    """
    parts, locale, is_pseudo = list(items), current_locale(), current_language() == PSEUDO

    def in_form(form: str) -> str:
        forms = [
            format(part, form.lower() if number else form) if isinstance(part, Noun) else part
            for number, part in enumerate(parts)
        ]
        if len(forms) < 2:
            return "".join(forms)
        text = format_list(forms, "or" if last == "or" else "standard", locale)
        if is_pseudo:
            return text.replace(f" {last} ", accented(f" {last} "))
        if not text.endswith(end := f" {forms[-1]}"):
            return text
        start, space, joint = text.removesuffix(end).rpartition(" ")
        return start + space + before(joint, forms[-1]) + end

    return Noun.having(in_form)


def quoted(text: str) -> str:
    # Translators: your language's quotation marks.
    return _("“{text}”", text=text)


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
