"""Whole games between computer players."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from games.computer.levels import LEVELS, Opponent
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.sides import with_sides
from games.core.steps import open_game, take_step
from games.records.record import Record

_MOST_STEPS = 20_000


class Played(Struct, frozen=True):
    record: Record
    states: tuple[Any, ...]
    """The opening state, then the one after each step."""


def play_out(
    rules: AnyRules,
    levels: Sequence[str],
    options: Mapping[str, str],
    seed: bytes,
    opponents: Mapping[str, Opponent] = LEVELS,
) -> Played:
    """One game, a level to a seat. The same seed gives the same game. One that will not end is cut off."""
    chance = Chance(seed)
    minds = [Chance(b"mind %d " % seat + seed) for seat in range(len(levels))]
    state, opening = open_game(rules, len(levels), options, chance)
    states, steps = [state], []
    while (seat := rules.to_act(state)) is not None and len(states) <= _MOST_STEPS:
        view = with_sides(rules, rules.view(state, seat), len(levels), options)
        move = opponents[levels[seat]](rules, view, minds[seat])
        state, step = take_step(rules, state, seat, move, chance)
        states.append(state)
        steps.append(step)
    names = tuple(f"{level.title()} {seat + 1}" for seat, level in enumerate(levels))
    return Played(Record(opening, seed, names, tuple(steps)), tuple(states))
