"""Choosing moves ahead of time, on the board as it would be if nobody else moved.

It all works on a state imagined from one seat's view, so a plan can give nothing away.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec

from games.core.chance import Chance
from games.core.rounds import position_of
from games.core.rules import AnyRules
from games.core.steps import hands_over
from games.core.types import Move, View

_UNNAMED = ("",) * 6


class Planned(msgspec.Struct, frozen=True, array_like=True):
    move: Move
    effect: str
    """A digest of what it did when it was chosen."""


class Trial(msgspec.Struct, frozen=True):
    """A move, tried out."""

    planned: Planned
    following: Any | None
    """Where the seat would choose its next move; None if that cannot be told."""


class Forecast(msgspec.Struct, frozen=True):
    """A plan, tried out."""

    states: tuple[Any, ...]
    """The state before each of its moves, as far as they still do what they were chosen for."""
    following: Any | None
    """Where a move would be added after those; None if none can be."""


def starting_point(rules: AnyRules, view: View) -> Any | None:
    """The state in which the view's seat would next move; None where it cannot plan."""
    if view.seat is None or view.to_act is None:
        return None
    return _next_choice(rules, rules.imagine(view, Chance(b"plan")), view.seat)


def attempt(rules: AnyRules, state: Any, move: Move) -> Trial:
    """Try a move of the seat to act, or raise `IllegalMove`. What follows luck or a secret is not guessed."""
    planned, after, is_irrevocable = try_move(rules, state, move)
    seat = rules.to_act(state)
    assert seat is not None
    if (
        is_irrevocable
        or is_quiz(rules, rules.view(state, seat), move)
        or _turns_on_a_secret(rules, state, seat, move, after)
    ):
        return Trial(planned, None)
    return Trial(planned, _next_choice(rules, after, seat))


def forecast(rules: AnyRules, view: View, plan: Sequence[Planned]) -> Forecast:
    state, states = starting_point(rules, view), []
    for number, planned in enumerate(plan, start=1):
        if state is None or view.seat is None or not rules.is_legal(state, planned.move):
            break
        now, after, _is_irrevocable = try_move(rules, state, planned.move)
        if now != planned:
            break
        states.append(state)
        # A move that has another after it was found foreseeable when that one was added.
        is_last = number == len(plan)
        state = (
            attempt(rules, state, planned.move).following
            if is_last
            else _next_choice(rules, after, view.seat)
        )
    return Forecast(tuple(states), state)


def try_move(rules: AnyRules, state: Any, move: Move) -> tuple[Planned, Any, bool]:
    """The move with its effect, the state after it, and whether it drew on luck or gave an answer."""
    # With the same made-up luck each time, a roll or a draw comes out the same unless its odds have changed.
    chance = Chance(b"trial")
    after, events = rules.play(state, move, chance)
    effect = [event for event in events if not event.is_aside], chance.draws, hands_over(rules, state, after)
    return Planned(move, digest(effect)), after, bool(chance.draws) or any(event.stands for event in events)


def digest(data: object) -> str:
    return sha256(msgspec.json.encode(data, order="deterministic")).hexdigest()[:16]


def _next_choice(rules: AnyRules, state: Any, seat: int) -> Any | None:
    """Imagined afresh from the seat's view, as it will be when the move comes to be checked."""
    if rules.to_act(state) is None or rules.also_to_act(state):
        return None
    ahead = position_of(rules, state, seat)
    if ahead is None or rules.also_to_act(ahead):
        return None
    return rules.imagine(rules.view(ahead, seat), Chance(b"plan"))


def is_quiz(rules: AnyRules, view: View, move: Move) -> bool:
    """Whether the move answers a question that tests the player: the board after it would mark the answer."""
    prompt = rules.prompt(view, (), _UNNAMED)
    while prompt.choices and not prompt.is_quiz:
        rest = move[len(prompt.path) :]
        choice = next(choice for choice in prompt.choices if choice.words == rest[: len(choice.words)])
        prompt = rules.prompt(view, prompt.path + choice.words, _UNNAMED)
    return prompt.is_quiz


def _turns_on_a_secret(rules: AnyRules, state: Any, seat: int, move: Move, after: Any) -> bool:
    """Whether the seat would see something else after the move, had the hidden things been otherwise."""
    view, seen = rules.view(state, seat), rules.view(after, seat)
    others = (rules.imagine(view, Chance(b"otherwise %d" % number)) for number in range(4))
    return any(
        rules.view(rules.apply(other, move, Chance(b"trial"))[0], seat) != seen
        for other in others
        if other != state
    )
