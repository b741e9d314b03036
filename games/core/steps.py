"""A step is a move or a departure, with all that is needed to tell it and to check it later."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from games.core.chance import Chance, Draw
from games.core.rules import AnyRules
from games.core.types import Event, Move


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    move: Move | None
    """None when the seat left the game."""
    rules: int
    """The version of the rules under which it was played."""
    draws: tuple[Draw, ...] = ()
    events: tuple[dict[str, Any], ...] = ()
    """As plain JSON data, so that a step can be read whatever has become of the rules."""


class Opening(msgspec.Struct, frozen=True):
    """How a game was set up."""

    game: str
    players: int
    options: dict[str, str]
    rules: int
    draws: tuple[Draw, ...]


def open_game(
    rules: AnyRules, players: int, options: Mapping[str, str], chance: Chance
) -> tuple[Any, Opening]:
    before = len(chance.draws)
    state = rules.start(players, options, chance)
    return state, Opening(rules.id, players, dict(options), rules.version, tuple(chance.draws[before:]))


def take_step(rules: AnyRules, state: Any, seat: int, move: Move | None, chance: Chance) -> tuple[Any, Step]:
    """Play the move of the seat to act or, with no move, let any seat leave."""
    before = len(chance.draws)
    after, events = rules.leave(state, seat, chance) if move is None else rules.play(state, move, chance)
    return after, Step(seat, move, rules.version, tuple(chance.draws[before:]), as_data(events))


def as_data(events: Sequence[Event]) -> tuple[dict[str, Any], ...]:
    return tuple(msgspec.json.decode(msgspec.json.encode(events)))


def hands_over(rules: AnyRules, before: Any, after: Any) -> bool:
    """Whether a turn ended, the seat to act changed or a round began: the moment to post the board."""
    has_moved_on = rules.turn(after) != rules.turn(before) or rules.to_act(after) != rules.to_act(before)
    return has_moved_on or bool(rules.also_to_act(after))
