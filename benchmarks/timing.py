"""Timing several things side by side, and showing the figures."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.table import Table

K = TypeVar("K")


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time that this process spends on the work, which other processes on the machine barely move."""
    start = time.process_time()
    work()
    return time.process_time() - start


def interleaved(contenders: Mapping[K, Callable[[], object]], rounds: int) -> dict[K, float]:
    """Each contender's mean CPU seconds a call. They take turns, so a slow spell slows them all alike."""
    totals = dict.fromkeys(contenders, 0.0)
    for _ in range(rounds):
        for name, work in contenders.items():
            totals[name] += cpu_seconds(work)
    return {name: total / rounds for name, total in totals.items()}


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table under its title, with the first column to the left and the figures to the right."""
    table = Table(box=box.MARKDOWN)
    for number, heading in enumerate(headings):
        table.add_column(heading, justify="right" if number else "left")
    for row in rows:
        table.add_row(*map(str, row))
    console = Console(width=120, markup=False, highlight=False)
    console.print(title)
    console.print(table)
