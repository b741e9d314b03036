"""The easy opponent: it looks one move ahead."""

from typing import Any

from games.core.chance import Chance
from games.core.ranking import for_teams, win_shares
from games.core.rules import AnyRules
from games.core.types import Move, Teams, View

_SAMPLES = 6
_SLIP_ONE_IN = 10


def choose_easy(rules: AnyRules, view: View, chance: Chance) -> Move:
    """The move with the best estimate, but now and then the runner-up, which shakes it out of loops."""
    moves = chance.shuffled(rules.sensible_moves(view))
    if len(moves) == 1:
        return moves[0]
    state = rules.imagine(view, chance)
    luck = chance.below(2**64).to_bytes(8, "big")
    worth = {move: _worth(rules, state, move, luck, view.teams) for move in moves}
    best, runner_up, *_ = sorted(moves, key=worth.__getitem__, reverse=True)
    wins_now = worth[best] == 1
    return runner_up if not wins_now and chance.below(_SLIP_ONE_IN) == 0 else best


def _worth(rules: AnyRules, state: Any, move: Move, luck: bytes, teams: Teams) -> float:
    """Its side's chances after the move. Every move meets the same luck, so that luck does not decide."""
    seat = rules.to_act(state)
    assert seat is not None
    total = 0.0
    for sample in range(_SAMPLES):
        chance = Chance(luck + bytes([sample]))
        after, _ = rules.apply(state, move, chance)
        over = rules.to_act(after) is None
        value = for_teams(win_shares(rules.ranks(after)) if over else rules.estimate(after), teams)[seat]
        if not chance.draws:
            return value
        total += value
    return total / _SAMPLES
