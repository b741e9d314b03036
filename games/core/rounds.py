"""A round: several seats choose at the same time, and the rules then play their moves one by one."""

from typing import Any

from games.core.rules import AnyRules


def awaited_seats(rules: AnyRules, state: Any) -> tuple[int, ...]:
    """All that may choose now, the seat to act first."""
    seat = rules.to_act(state)
    return () if seat is None else (seat, *rules.also_to_act(state))


def position_of(rules: AnyRules, state: Any, seat: int) -> Any:
    """The state in which that seat chooses next. For an awaited seat there always is one."""
    return state if rules.to_act(state) == seat else rules.skip_to(state, seat)
