"""Printing figures beside their targets."""

from collections.abc import Iterable
from typing import NamedTuple

from benchmarks.timing import print_table, verdict


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    is_met: bool = True


def at_most(what: str, value: float, limit: float, unit: str = "", digits: int = 2) -> Figure:
    return Figure(what, f"{value:.{digits}f} {unit}", f"at most {limit:g} {unit}", value <= limit)


def report(title: str, figures: Iterable[Figure]) -> None:
    rows = [
        (what, measured.strip(), target.strip(), verdict(is_met) if target else "")
        for what, measured, target, is_met in figures
    ]
    print_table(title, ("", "Measured", "Target", ""), rows)
