"""What runs in a process that thinks. It is apart so that the process need not load the rest of the bot."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from games import CATALOG, Chance
from games.computer.levels import LEVELS
from games.computer.review import Decision, Opinion, review
from games.core.types import Move, View

# The rest is kept for the turn's later moves, and for stopping.
_SHARE_FOR_ONE_MOVE = 0.75


def think(game: str, level: str, view: View, seconds: float) -> tuple[Move, float]:
    start = time.thread_time()

    def out_of_time() -> bool:
        return time.thread_time() - start > seconds * _SHARE_FOR_ONE_MOVE

    move = LEVELS[level](CATALOG[game], view, Chance(secrets.token_bytes(16)), out_of_time)
    return move, time.thread_time() - start


def go_over(game: str, states: Sequence[Any], decisions: Sequence[Decision], seconds: float) -> Opinion:
    start = time.thread_time()
    return review(CATALOG[game], states, decisions, lambda: (time.thread_time() - start) / seconds)
