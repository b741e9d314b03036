"""Walking a game's prompts, one question at a time, down to a whole move."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from games.core.chance import Chance
from games.core.errors import IllegalMove
from games.core.language import current_language
from games.core.rules import AnyRules
from games.core.steps import hands_over
from games.core.types import Choice, Move, Names, Prompt, View
from games.core.words import _


class Waypoint(Struct, frozen=True):
    """Where a path leads."""

    prompt: Prompt
    back: Move | None
    """The path of the last real question on the way; None when there was none."""


class Questions:
    """The prompts of one view, in the current language. The latest few are kept."""

    def __init__(self, rules: AnyRules, view: View, names: Names) -> None:
        self._given = view, names, current_language()
        self.ask: Callable[[Move], Prompt] = lru_cache(8)(lambda path: rules.prompt(view, path, names))

    def are_for(self, view: View, names: Names) -> bool:
        """A prompt depends on nothing else but its path and the language, so none can be stale."""
        return self._given == (view, names, current_language())


def walk(rules: AnyRules, view: View, path: Move, names: Names) -> Waypoint:
    """Follow the path from the first question, then on through any that have only one answer."""
    return follow(lambda reached: rules.prompt(view, reached, names), path)


def follow(ask: Callable[[Move], Prompt], path: Move) -> Waypoint:
    """`walk`, given what finds the prompt for a path."""
    prompt, back = ask(()), None
    while True:
        rest = path[len(prompt.path) :]
        if rest:
            choice = _towards(prompt, path)
            if choice is None:
                raise IllegalMove(_("That choice is not open to you now."))
        elif len(prompt.choices) == 1:
            choice = prompt.choices[0]
        else:
            return Waypoint(prompt, back)
        if len(prompt.choices) > 1:
            back = prompt.path
        following = ask(prompt.path + choice.words)
        # A lone "end turn" has nothing to preview, so its question stays, with the one button.
        if not rest and following.confirm is False:
            return Waypoint(prompt, back)
        prompt = following


def choices_to(rules: AnyRules, view: View, move: Move, names: Names) -> list[Choice]:
    """The answers that lead to a whole move; none if the questions do not offer it."""
    prompt, made = rules.prompt(view, (), names), []
    while prompt.choices:
        choice = _towards(prompt, move)
        if choice is None:
            return []
        made.append(choice)
        prompt = rules.prompt(view, prompt.path + choice.words, names)
    return made


def _towards(prompt: Prompt, path: Move) -> Choice | None:
    rest = path[len(prompt.path) :]
    return next((choice for choice in prompt.choices if choice.words == rest[: len(choice.words)]), None)


def needs_confirming(rules: AnyRules, view: View, prompt: Prompt) -> bool:
    """Whether a whole move waits for Confirm. It is tried on an imagined state, so that nothing leaks."""
    if prompt.confirm is not None:
        return prompt.confirm
    if prompt.is_previewed:
        return True
    before, chance = rules.imagine(view, Chance(b"imagined")), Chance(b"trial")
    after, _events = rules.apply(before, prompt.path, chance)
    return bool(chance.draws) or hands_over(rules, before, after)
