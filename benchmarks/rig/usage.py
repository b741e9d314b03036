"""What a bot's own process uses: all its threads, but not the processes in which the computer thinks."""

from typing import Any

import psutil

MEGABYTE = 1e6


def cpu_used(bot: Any) -> float:
    """Seconds since it started."""
    times = psutil.Process(bot.pid).cpu_times()
    return float(times.user + times.system)


def megabytes_resident(bot: Any) -> float:
    return float(psutil.Process(bot.pid).memory_info().rss / MEGABYTE)
