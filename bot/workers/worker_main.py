"""What a worker's process runs: pickled jobs in on stdin, and their outcomes out on stdout.

Each of them holds whatever this module imports, so it stays light.
"""

import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import BinaryIO, TypeVar

from bot.tables.time_limit import run_within
from games.core.language import speaking

T = TypeVar("T")

LENGTH = struct.Struct("!Q")
"""It comes before each pickle."""
_NICENESS = 10
"""About a tenth of a core that something else wants. Any less, and a busy machine would never finish."""


def framed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return LENGTH.pack(len(pickled)) + pickled


def run_in_language(language: str, seconds: float, work: Callable[[], T]) -> T:
    """Within that much CPU time. A context variable does not reach another process by itself."""
    with speaking(language):
        return run_within(seconds, work)


def lower_priority() -> None:
    """Run at a low priority from now on, where the system allows that."""
    if sys.platform != "win32":
        os.nice(_NICENESS)


def serve() -> None:
    # Ctrl-C is for the bot, which ends its workers when it has finished with them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A game that prints, or that stops at a breakpoint, must not get at the pipes.
    requests, outcomes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(requests, jobs), daemon=True).start()
    while True:
        outcomes.write(_outcome(jobs.get()))
        outcomes.flush()


def _read_jobs(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes when the bot goes, even if it is killed. The worker goes too, even in mid-job."""
    while length := requests.read(LENGTH.size):
        jobs.put(requests.read(*LENGTH.unpack(length)))
    os._exit(0)


def _outcome(job: bytes) -> bytes:
    """The job's result and None, or None and what it raised."""
    try:
        return framed((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return framed((None, error))
