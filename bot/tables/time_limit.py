"""Interrupting a call that does not end, and never one that is only short of a processor.

No wall clock is read. A timer signal looks in on the call, and charges it the CPU time that it has used since
the last look. A look comes only while the process runs, so a loaded machine or a paused one adds nothing.
A call that waits uses no CPU, so a look that finds it has used next to none has a small price of its own.

Only the main thread gets signals, and Windows has no such timer. Elsewhere a call is simply made.
"""

import atexit
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")

_BETWEEN_LOOKS = 0.02
_NEXT_TO_NO_CPU = 0.0005
"""Less than any scheduler gives a process that wants to run."""
_PRICE_OF_WAITING = _BETWEEN_LOOKS / 2
_FEWEST_LOOKS = 4
"""One long gap is never enough: it may be a garbage collection, or a pause that a host charges as CPU."""


class OutOfTime(Exception):
    """The call was interrupted. Its traceback shows where."""


class _Interrupt(BaseException):
    """It passes through any `except Exception` in the call."""


class _Watch:
    """The timer stops when a look finds no call, so an idle process sleeps and a busy one seldom sets it."""

    def __init__(self) -> None:
        self._thread = threading.main_thread().ident if sys.platform != "win32" else None
        self._is_installed = self._is_timer_set = False
        self._limit: float | None = None
        """That of the call in progress."""
        self._spent = 0.0
        self._cpu_at_last_look: float | None = None

    def run(self, seconds: float, call: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
        """Raise `OutOfTime` once the call has used that much CPU time, or has waited twice as long."""
        if self._limit is not None or threading.get_ident() != self._thread:
            return call(*args, **kwargs)
        self._spent, self._cpu_at_last_look = 0.0, None
        try:
            try:
                self._limit = seconds
                if not self._is_timer_set:
                    self._set_timer()
                return call(*args, **kwargs)
            finally:
                self._limit = None
        except _Interrupt as interrupt:
            raise OutOfTime(f"it was interrupted after about {seconds:g} s") from interrupt

    def _set_timer(self) -> None:
        if not self._is_installed:
            signal.signal(signal.SIGALRM, self._look)
            # Python drops its handlers as it exits, and the signal would then kill it.
            atexit.register(signal.setitimer, signal.ITIMER_REAL, 0)
        self._is_installed = self._is_timer_set = True
        signal.setitimer(signal.ITIMER_REAL, _BETWEEN_LOOKS)

    def _look(self, _signal: int, _frame: FrameType | None) -> None:
        if self._limit is None:
            self._is_timer_set = False
            return
        cpu = time.thread_time()
        if self._cpu_at_last_look is not None:
            used = cpu - self._cpu_at_last_look
            self._spent += (
                _PRICE_OF_WAITING if used < _NEXT_TO_NO_CPU else min(used, self._limit / _FEWEST_LOOKS)
            )
        self._cpu_at_last_look = cpu
        self._set_timer()
        if self._spent >= self._limit:
            raise _Interrupt


run_within = _Watch().run
