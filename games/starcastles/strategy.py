"""What the computer knows about StarCastles."""

import math

from games.core.ranking import chances
from games.core.types import Move
from games.starcastles.movement import PASS, piece_moves
from games.starcastles.progress import lags
from games.starcastles.state import State


def sensible_moves(state: State) -> list[Move]:
    return piece_moves(state) or [PASS]


def estimate(state: State) -> tuple[float, ...]:
    now = lags(state.stacks, state.players)
    return chances([-math.inf if seat in state.left else -math.sqrt(lag) for seat, lag in enumerate(now)])
