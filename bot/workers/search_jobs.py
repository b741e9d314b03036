"""What runs in a process that searches. It is apart so that the process need not load the rest of the bot."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from bot.tables.time_limit import run_within
from games import CATALOG, Chance
from games.computer.levels import LEVELS
from games.computer.review import Decision, Opinion, review
from games.core.types import Move, View

# The rest is kept for the turn's later moves, and for stopping.
_SHARE_FOR_ONE_MOVE = 0.75
_OVERRUN = 2.0
"""A search that is this many CPU seconds late has hung, and other games are waiting for its process."""


def search(game: str, level: str, view: View, seconds: float) -> tuple[Move, float]:
    start = time.thread_time()

    def out_of_time() -> bool:
        return time.thread_time() - start > seconds * _SHARE_FOR_ONE_MOVE

    chance = Chance(secrets.token_bytes(16))
    move = run_within(max(seconds, 0) + _OVERRUN, LEVELS[level], CATALOG[game], view, chance, out_of_time)
    return move, time.thread_time() - start


def review_game(game: str, states: Sequence[Any], decisions: Sequence[Decision], seconds: float) -> Opinion:
    start = time.thread_time()

    def spent() -> float:
        return (time.thread_time() - start) / seconds

    return run_within(2 * seconds + _OVERRUN, review, CATALOG[game], states, decisions, spent)
