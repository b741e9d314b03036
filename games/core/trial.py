"""Moving for every side, away from the game. It works on an imagined state, so it can give nothing away."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.core import planning
from games.core.chance import Chance
from games.core.planning import Planned
from games.core.rules import AnyRules
from games.core.spelling import spelled_move
from games.core.typed import written_move
from games.core.types import Move


class Followed(Struct, frozen=True):
    """A line of moves, as far as it can be played."""

    states: tuple[Any, ...]
    """The state before each move."""
    moves: tuple[Planned, ...]
    following: Any | None
    """The state after the last. None if that turns on luck, would mark an answer, or begins a round."""


def starting_point(rules: AnyRules, state: Any, seats: int) -> Any | None:
    """The state as a spectator could rebuild it. None if it holds a secret, or nobody is to move alone."""
    if rules.to_act(state) is None or rules.also_to_act(state):
        return None
    chance = Chance(b"plan")
    rebuilt = rules.imagine(rules.view(state, None), chance)
    if chance.draws:
        return None
    views = [rules.view(state, seat) for seat in range(seats)]
    has_secret = any(rules.secrets(view) or view != rules.view(rebuilt, view.seat) for view in views)
    return None if has_secret else rebuilt


def position(rules: AnyRules, state: Any, seat: int) -> str:
    """What tells this position from any other that the seat could see."""
    return planning.digest(rules.view(state, seat))


def follow(rules: AnyRules, state: Any, moves: Sequence[Move]) -> Followed:
    states, made = [], []
    for number, move in enumerate(moves, start=1):
        if state is None or not rules.is_legal(state, move):
            break
        planned, after, is_irrevocable = planning.try_move(rules, state, move)
        states.append(state)
        made.append(planned)
        # A move that has another after it was found to be no answer when that one was added.
        is_answer = number == len(moves) and planning.is_quiz(rules, mover_view(rules, state), move)
        state = None if is_irrevocable or is_answer or rules.also_to_act(after) else after
    return Followed(tuple(states), tuple(made), state)


def written(rules: AnyRules, states: Sequence[Any], moves: Sequence[Move]) -> list[str]:
    """The moves as they are typed. One that has no state before it has no notation."""
    known = [
        written_move(rules, mover_view(rules, state), move)
        for state, move in zip(states, moves, strict=False)
    ]
    return [*known, *(spelled_move(move, rules.spellings) for move in moves[len(known) :])]


def mover_view(rules: AnyRules, state: Any) -> Any:
    return rules.view(state, rules.to_act(state))
