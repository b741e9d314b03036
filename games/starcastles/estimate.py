"""What the computer knows about StarCastles: whoever needs the fewest moves is likeliest to win."""

import math
from collections.abc import Sequence

from games.core.ranking import chances, win_shares
from games.core.types import Move
from games.starcastles.board import GOALS, NAME, POINT
from games.starcastles.costs import IN_GOAL_MOUTH, NO_CLEAR_LINE, PINNED, formation_cost, has_rival, units
from games.starcastles.moves import PASS, piece_moves
from games.starcastles.progress import countdown, places
from games.starcastles.state import CASTLE, EMPTY, State

_SEALING = 0.6  # For each piece in the goal's mouth while an opponent's has yet to leave the tip.
_ODDS_PER_MOVE = 0.25
_STALL_HORIZON = 4


def sensible_moves(state: State) -> list[Move]:
    """Gems are left out: there are dozens of places for one, and few of them matter."""
    moves = piece_moves(state) or [PASS]
    if not must_give_way(state) or moves == [PASS]:
        return moves
    rivals = [arm for seat, arm in enumerate(state.arms) if seat != state.mover and seat not in state.left]
    in_the_way = {NAME[point] for arm in rivals for point in GOALS[arm]}
    in_the_way |= {NAME[point] for point, stack in enumerate(state.stacks) if has_rival(stack, state.mover)}
    choices = [move for move in moves if move[1] in in_the_way and not _abducts(state, move)] or moves
    return [move for move in choices if move[2] not in in_the_way] or choices


def _abducts(state: State, move: Move) -> bool:
    return move[0] == CASTLE and has_rival(state.stacks[POINT[move[1]]], state.mover)


def must_give_way(state: State) -> bool:
    """Whether the mover would lose the stalemate that is near, and so must stop obstructing.

    A search would rather sit in a rival's goal, or on a rival's piece, since that puts off defeat longest.
    """
    return countdown(state) is not None and places(state)[state.mover] > 1


def race_chances(state: State, needed: Sequence[float]) -> tuple[float, ...]:
    """Each seat's chance of finishing first, given the moves that each still needs."""
    return chances(
        [-math.inf if seat in state.left else -_ODDS_PER_MOVE * n for seat, n in enumerate(needed)]
    )


def win_chances(state: State, race: Sequence[float], stalled_win: float = 1) -> Sequence[float]:
    """The chances in the race, which give way to the count as a stalemate nears."""
    rounds = countdown(state)
    if rounds is None or rounds >= _STALL_HORIZON:
        return race
    stall = 1 - rounds / _STALL_HORIZON
    on_progress = win_shares(places(state))
    return tuple(
        (1 - stall) * raced + stall * stalled_win * held
        for raced, held in zip(race, on_progress, strict=True)
    )


def moves_needed(state: State, pinned: float = PINNED) -> list[float]:
    arms, launch = state.arms, state.launch
    stacks = [(point, stack) for point, stack in enumerate(state.stacks) if stack != EMPTY]
    occupied = sum([1 << point for point, _ in stacks])
    costs, formations = [0.0] * len(arms), [0] * len(arms)
    for point, stack in stacks:
        for seat, cost, formation, lanes in units(arms, launch, point, stack, pinned):
            blocked = lanes and all(map(occupied.__and__, lanes))
            costs[seat] += cost + NO_CLEAR_LINE if blocked else cost
            formations[seat] += formation
    for seat, formation in enumerate(formations):
        costs[seat] += formation_cost(arms[seat], state.castles, formation)
        if formation & IN_GOAL_MOUTH and has_rival(state.stacks[GOALS[arms[seat]][0]], seat):
            costs[seat] += _SEALING * (formation & IN_GOAL_MOUTH).bit_count()
    return costs
