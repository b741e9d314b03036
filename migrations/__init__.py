"""Numbered SQL files, applied in order at start-up. A released one is never edited."""

from functools import cache
from importlib.resources import files


def scripts(*folder: str) -> list[str]:
    """In order. A database's schema version is how many of them it has had."""
    return list(_read(folder))


@cache
def _read(folder: tuple[str, ...]) -> list[str]:
    found = (each for each in files("migrations").joinpath(*folder).iterdir() if each.name.endswith(".sql"))
    return [script.read_text(encoding="utf-8") for script in sorted(found, key=lambda each: each.name)]
