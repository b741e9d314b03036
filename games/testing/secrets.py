"""Nothing that is secret reaches the view of a seat that may not know it."""

from collections.abc import Iterator
from itertools import islice, pairwise, product
from typing import Any

from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.steps import Step, take_step
from games.testing.samples import positions, random_steps
from games.testing.suite import Suite

_STEPS, _PRIVATE_STEPS, _OTHER_MOVES = 600, 12, 80


class Secrets(Suite):
    def test_another_seats_secrets_change_nothing_that_is_shown(self, players: int) -> None:
        rules = self.rules
        for state, seat in product(positions(self.game, players, 20), (None, *range(players))):
            for other in self.lookalikes(state, seat, players):
                assert rules.view(other, seat) == rules.view(state, seat), (
                    f"`view` shows {_reader(seat)} what they cannot know"
                )
                if seat == rules.to_act(state):
                    assert list(rules.moves(other)) == list(rules.moves(state)), (
                        f"the moves of seat {seat} give away what they cannot know"
                    )

    def test_a_game_that_has_secrets_has_them_changed_by_the_test_above(self) -> None:
        rules, players = self.rules, self.rules.players[-1]
        states = positions(self.game, players, 40)
        held = list(product(states, range(players)))
        if any(rules.secrets(rules.view(state, seat)) for state, seat in held):
            seen = product(states, (None, *range(players)))
            assert any(self.lookalikes(state, seat, players) for state, seat in seen), (
                "this game has secrets, so give the test class a `with_other_unknowns` "
                "or a `with_other_secrets` that changes them"
            )
        else:
            assert all(self.with_other_secrets(state, seat) == state for state, seat in held), (
                "this game has secrets, so `Rules.secrets` must remind a player of them"
            )

    def test_what_an_event_keeps_private_is_in_no_other_view(self) -> None:
        """Two steps that differ only in what a reader may not read must leave that reader the same view."""
        rules = self.rules
        players = min(rules.players, key=lambda size: abs(size - 3))
        chosen = [{option.name: value.name} for option in rules.options for value in option.values]
        for options in chosen or [{}]:
            chance = Chance(b"private")
            opening = rules.start(players, options, chance)
            walked = [(opening, None), *islice(random_steps(rules, opening, chance, Chance(b"mind")), _STEPS)]
            private = (
                (before, step, after)
                for (before, _), (after, step) in pairwise(walked)
                if step and _read(step, None) != list(step.events)
            )
            for before, step, after in islice(private, _PRIVATE_STEPS):
                for other, other_step in _other_ways(rules, before, step):
                    for seat in (None, *range(players)):
                        if seat != step.seat and _differ_privately(step, other_step, seat):
                            assert rules.view(other, seat) == rules.view(after, seat), (
                                f"with {options}, the view of {_reader(seat)} tells {step.events} "
                                f"from {other_step.events}: hide that in `view`, or tell it publicly"
                            )


def _reader(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def _read(step: Step, seat: int | None) -> list[dict[str, Any]]:
    return [event for event in step.events if event.get("audience") is None or seat in event["audience"]]


def _differ_privately(step: Step, other: Step, seat: int | None) -> bool:
    """That there was a private event is no secret, so the two must be alike in their kinds of event."""
    kinds, other_kinds = ([event["event"] for event in each.events] for each in (step, other))
    return kinds == other_kinds and step.events != other.events and _read(step, seat) == _read(other, seat)


def _other_ways(rules: AnyRules, state: Any, step: Step) -> Iterator[tuple[Any, Step]]:
    """Other moves with the same luck, the most alike first; then the same move with another last draw.

    An earlier draw is left alone: it may change the pool of a later one, which everyone sees.
    """
    outcomes, played = [outcome for _, outcome in step.draws], set(step.move or ())
    for move in sorted(rules.moves(state), key=lambda move: -len(played & set(move)))[:_OTHER_MOVES]:
        yield take_step(rules, state, step.seat, move, _Loaded(outcomes))
    for shift in (1, 2, 3) if outcomes else ():
        yield take_step(rules, state, step.seat, step.move, _Loaded([*outcomes[:-1], outcomes[-1] + shift]))


class _Loaded(Chance):
    """Gives these outcomes, as far as they fit and last."""

    def __init__(self, outcomes: list[int]) -> None:
        super().__init__(b"")
        self._outcomes = iter(outcomes)

    def _outcome(self, outcomes: int) -> int:
        return next(self._outcomes, 0) % outcomes
