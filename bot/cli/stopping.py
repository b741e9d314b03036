"""Stopping on Ctrl-C, a closed terminal or a service manager's request, in bounded time."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

GRACE_SECONDS = 9
"""Docker kills a process ten seconds after asking it to stop."""
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


def run_until_stopped(
    serve: Callable[[asyncio.Event], Awaitable[None]],
    new_loop: Callable[[], asyncio.AbstractEventLoop] | None = None,
) -> None:
    """Run `serve(stop)`, which is to finish what is in flight and return once `stop` is set."""
    stop = asyncio.Event()

    async def main() -> None:
        loop = asyncio.get_running_loop()

        def ask_to_stop(*_: object) -> None:
            # A thread keeps the deadline, because the event loop may be what is stuck.
            deadline = threading.Timer(GRACE_SECONDS, _leave_now)
            deadline.daemon = True
            deadline.start()
            if not loop.is_closed():
                loop.call_soon_threadsafe(stop.set)

        for number in _SIGNALS:
            signal.signal(number, ask_to_stop)
        # Under nohup it is ignored, and must stay so.
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
            signal.signal(signal.SIGHUP, ask_to_stop)
        await serve(stop)

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main())


def _leave_now() -> None:
    log.warning(
        "Still busy after %d s, so stopping now. What is unsent goes out at the next start.", GRACE_SECONDS
    )
    os._exit(0)
