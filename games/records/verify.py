"""Checking a record: its draws against its seed, and its moves against the rules."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.core.chance import Chance, Draw
from games.core.errors import BadSetup, IllegalMove
from games.core.rules import AnyRules
from games.core.sides import may_agree_draw
from games.core.steps import Step, open_game, take_step
from games.records.record import Record


class Misfit(Struct, frozen=True):
    step: int
    """From 1; 0 is the set-up, and the closing line follows the last step."""
    message: str


class Verdict(Struct, frozen=True):
    misfit: Misfit | None
    """The first step that does not fit."""
    checks: tuple[str, ...]
    """If every step fits, what was checked and what was not, in sentences."""
    states: tuple[Any, ...]
    """The opening state, then the one after each step, for as long as today's rules repeat the record."""


def verify(rules: AnyRules, record: Record) -> Verdict:
    """Draws are always checked; moves and events are held to today's rules only if played under them."""
    states, divergence = _replay(rules, record)
    versions = [record.opening.rules, *(step.rules for step in record.steps)]
    # From the first step under other rules on, today's may be looking at a different position.
    current = next((at for at, version in enumerate(versions) if version != rules.version), math.inf)
    misfits = [_first_false_draw(record), divergence if divergence and divergence.step < current else None]
    if misfit := min(filter(None, misfits), key=lambda misfit: misfit.step, default=None):
        return Verdict(misfit, (), states[: misfit.step])
    checks = (_draws_checked(record), _moves_checked(rules, versions, all_repeat=divergence is None))
    return Verdict(None, checks, states)


def _first_false_draw(record: Record) -> Misfit | None:
    chance = Chance(record.seed)
    for number, draws in enumerate(_draws_by_step(record)):
        for outcomes, result in draws:
            if (true := chance.below(outcomes)) != result:
                reason = f"It shows the draw {result}/{outcomes}, but the seed gives {true}/{outcomes}."
                return _misfit(record, number, reason)
    return None


def _draws_by_step(record: Record) -> list[Sequence[Draw]]:
    return [record.opening.draws, *(step.draws for step in record.steps)]


def _replay(rules: AnyRules, record: Record) -> tuple[tuple[Any, ...], Misfit | None]:
    """The states that today's rules lead to, up to where they part from the record."""
    chance, opening = Chance(record.seed), record.opening
    try:
        state, again = open_game(rules, opening.players, opening.options, chance)
    except BadSetup as problem:
        return (), _misfit(record, 0, str(problem))
    if again.draws != opening.draws:
        return (), _misfit(record, 0, "The rules call for other draws than it shows.")
    states, gone = [state], set[int]()
    for number, step in enumerate(record.steps, 1):
        try:
            states.append(_repeat(rules, states[-1], step, gone, chance))
        except IllegalMove as problem:
            return tuple(states), _misfit(record, number, str(problem))
        if step.move is None:
            gone.add(step.seat)
    return tuple(states), _false_closing(rules, record, states[-1]) if record.is_agreed_draw else None


def _false_closing(rules: AnyRules, record: Record, last: Any) -> Misfit | None:
    if rules.to_act(last) is None:
        reason = "The game was already over."
    elif not may_agree_draw(rules, record.opening.players, record.opening.options):
        reason = "Only a table of two sides can agree to one."
    else:
        return None
    return Misfit(len(record.steps) + 1, f"The agreed draw does not fit. {reason}")


def _repeat(rules: AnyRules, state: Any, step: Step, gone: set[int], chance: Chance) -> Any:
    to_act = rules.to_act(state)
    if to_act is None:
        raise IllegalMove("The game was already over.")
    if step.seat in gone:
        raise IllegalMove("That player had already left.")
    if step.move is not None and step.seat != to_act:
        raise IllegalMove(f"Player {to_act + 1} was to act.")
    after, again = take_step(rules, state, step.seat, step.move, chance)
    if again.draws != step.draws:
        raise IllegalMove("The rules call for other draws than it shows.")
    if again.events != step.events:
        raise IllegalMove("The rules lead to other events than it shows.")
    return after


def _misfit(record: Record, number: int, reason: str) -> Misfit:
    if not number:
        return Misfit(0, f"The set-up does not fit. {reason}")
    step = record.steps[number - 1]
    action = " leaves" if step.move is None else f": {' '.join(step.move)}"
    return Misfit(number, f"Step {number} (player {step.seat + 1}{action}) does not fit. {reason}")


def _draws_checked(record: Record) -> str:
    draws = sum(map(len, _draws_by_step(record)))
    if not draws:
        return "Draws: nothing in this game was left to chance."
    return f"Draws: {draws} checked against the seed, and all match."


def _moves_checked(rules: AnyRules, versions: Sequence[int], *, all_repeat: bool) -> str:
    others = sorted(set(versions) - {rules.version})
    if not others:
        steps = "1 step" if len(versions) == 2 else f"{len(versions) - 1} steps"
        return f"Moves: {steps} checked, all legal and with the events shown."
    played = f"Moves: legality not checked, as the game used rules version {others[0]}, not {rules.version}."
    return f"{played} It happens to play out the same under today's." if all_repeat else played
