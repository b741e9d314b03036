"""Rows as a CSV file that a spreadsheet in the current language opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from babel.numbers import format_decimal, get_decimal_symbol

from bot.words import pgettext
from games.core.language import ENGLISH, current_locale

Cell = str | int | float | None

_FORMULA = r"\s*[=+\-@＝＋－＠].*"


class _Decimal(float):
    """The writer leaves a number unquoted, and spells it with `str`."""

    def __str__(self) -> str:
        return format_decimal(float(self), "0.######", locale=current_locale())


def csv_file(rows: Iterable[Sequence[Cell]]) -> bytes:
    """Text that would be taken for a formula, a number or a date gets an apostrophe in front."""
    text, not_text = io.StringIO(), _not_taken_for_text()
    # Where the comma marks decimals, a spreadsheet expects semicolons between cells.
    delimiter = ";" if get_decimal_symbol(current_locale()) == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_written(cell, not_text) for cell in row] for row in rows)
    # Without the byte order mark, Excel reads the file in the system's code page.
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell, not_text: re.Pattern[str]) -> Cell:
    if isinstance(cell, float):
        return _Decimal(cell)
    return f"'{cell}" if isinstance(cell, str) and not_text.fullmatch(cell) else cell


def _not_taken_for_text() -> re.Pattern[str]:
    """In English, and in the current language."""
    from babel.dates import get_month_names

    # Translators: what a spreadsheet in your language calls the two truth values.
    truth = _any_of(["true", "false", pgettext("a spreadsheet", "TRUE"), pgettext("a spreadsheet", "FALSE")])
    months = [
        name
        for locale in (ENGLISH, current_locale())
        for context in ("format", "stand-alone")
        for name in get_month_names("wide", context, locale).values()
    ]
    month = _any_of([*months, *(name[:3] for name in months), "sept"])
    number_or_date = rf"(?=.*\d)([\d\s.,:/%()$€£+\-e]|[ap]m|{month}(\b|(?=\d)))+"
    return re.compile(rf"{_FORMULA}|\s*{truth}\s*|{number_or_date}", re.IGNORECASE | re.DOTALL)


def _any_of(words: Iterable[str]) -> str:
    return f"({'|'.join({re.escape(word.lower()) for word in words})})"
