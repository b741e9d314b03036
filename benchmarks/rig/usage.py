"""What a bot uses, together with the processes in which it draws and thinks."""

from contextlib import suppress
from typing import Any

import psutil

MEGABYTE = 1e6


def cpu_used(bot: Any) -> float:
    """Seconds since it started."""
    total = 0.0
    for process in _family(bot):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def megabytes_of_each(bot: Any) -> list[float]:
    """Resident memory, the bot's own process first. A library that they share is counted in each."""
    return [process.memory_info().rss / MEGABYTE for process in _family(bot)]


def megabytes_resident(bot: Any) -> float:
    return sum(megabytes_of_each(bot))


def megabytes_taken(bot: Any) -> float:
    """The same, with each shared page divided among the processes that map it. Only Linux can say."""
    return float(sum(process.memory_full_info().pss for process in _family(bot)) / MEGABYTE)


def _family(bot: Any) -> list[Any]:
    process = psutil.Process(bot.pid)
    return [process, *process.children(recursive=True)]
