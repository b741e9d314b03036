"""Processes for work that would hold up the bot. Each of them imports this module, so it stays light."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from games.core.language import speaking

T = TypeVar("T")

_NICENESS = 10
"""About a tenth of a core that something else wants. Any less, and a busy machine would never finish."""


def start_pool(
    workers: int, *, gives_way: bool = False, prepare: Callable[[], None] | None = None
) -> ProcessPoolExecutor:
    """One that `gives_way` runs at a low priority, where the system allows that.

    Each worker calls `prepare` as it starts.
    """
    return ProcessPoolExecutor(
        workers, multiprocessing.get_context("spawn"), _settle_in, (gives_way, prepare)
    )


def end_pool(pool: ProcessPoolExecutor) -> None:
    """End its workers, even one that is stuck."""
    # The executor offers no way to end a busy worker before Python 3.14.
    for worker in list((pool._processes or {}).values()):
        worker.kill()
    # It takes a moment, as they are dead. A pool that is still closing when Python exits prints a traceback.
    pool.shutdown()


def run_speaking(language: str, work: Callable[[], T]) -> T:
    """A context variable does not reach another process by itself."""
    with speaking(language):
        return work()


def _settle_in(gives_way: bool, prepare: Callable[[], None] | None) -> None:
    """A worker leaves Ctrl-C to the bot, and goes when the bot does, even if the bot is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    if gives_way and sys.platform != "win32":
        os.nice(_NICENESS)
    if prepare:
        prepare()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
