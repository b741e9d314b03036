"""Where a learner stands in a lesson. It is worked out afresh from a button, and nothing is stored."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games import CATALOG
from games.core.lessons import Exercise
from games.core.rules import AnyRules, Rules
from games.core.types import Move, Names, View


def is_taught(rules: AnyRules) -> bool:
    """Whether the game has a lesson. It is not built to find out, so a faulty one cannot break a lobby."""
    return type(CATALOG[rules.id]).lesson is not Rules.lesson


class Outcome(Struct, frozen=True):
    """What the rules made of a learner's move."""

    is_right: bool
    comment: str
    view: View
    story: Sequence[str]


class Desk(Struct, frozen=True):
    """One step of a game's lesson, as its learner sees it."""

    rules: AnyRules
    number: int
    """From 0."""
    steps: int
    exercise: Exercise[Any]
    view: View
    names: Names

    @property
    def is_last(self) -> bool:
        return self.number + 1 == self.steps

    def attempt(self, move: Move) -> Outcome:
        rules, exercise, seat = self.rules, self.exercise, self.view.seat
        after, events = rules.play(exercise.state, move, exercise.chance())
        story = [rules.describe(event, self.names) for event in events if event.visible_to(seat)]
        return Outcome(exercise.accepts(move), exercise.comment(move), rules.view(after, seat), story)

    def answer(self) -> Move:
        return next(filter(self.exercise.accepts, self.rules.moves(self.exercise.state)))

    def trail_to(self, path: Move) -> Move:
        """A path as the numbers of its choices. A button has no room for a game's id and a move's words."""
        prompt, trail = self.rules.prompt(self.view, (), self.names), []
        while prompt.path != path:
            onward = [prompt.path + choice.words for choice in prompt.choices]
            number = next(number for number, each in enumerate(onward) if each == path[: len(each)])
            trail.append(str(number))
            prompt = self.rules.prompt(self.view, onward[number], self.names)
        return tuple(trail)

    def path_along(self, trail: Move) -> Move | None:
        """None if the choices are not there, as on a button from before the game was upgraded."""
        path: Move = ()
        for number in trail:
            choices = self.rules.prompt(self.view, path, self.names).choices
            if number not in map(str, range(len(choices))):
                return None
            path += choices[int(number)].words
        return path
