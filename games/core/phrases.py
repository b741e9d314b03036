"""Bits of English that every game's wording needs."""

from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 gem" or "3 gems"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Such as "a, b and c"."""
    parts = list(items)
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def ordinal(number: int) -> str:
    """Such as "1st" or "12th"."""
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
