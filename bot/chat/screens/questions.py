"""A prompt as the panel asks it: its words, and its choices as buttons or selects."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.messages.ids import Press
from bot.chat.messages.markdown import escape, lines
from bot.chat.messages.screen import (
    BUTTONS_IN_A_ROW,
    OPTIONS_IN_A_SELECT,
    PRIMARY,
    Button,
    Pick,
    Row,
    Select,
    button_rows,
    in_selects,
)
from bot.words import _
from games.core.types import Choice, Move, Prompt

_SELECTS_ON_A_PAGE = 3
_MOST_BUTTONS = 10
_MOST_OUTCOMES = 5
_SHORT_LABEL = 30


def wording(prompt: Prompt) -> str:
    """The line that asks is last, in bold. A button has no room for its outcome, so those come before it."""
    *facts, asking = escape(prompt.question).split("\n")
    on_buttons = prompt.choices if _suit_buttons(prompt.choices) else ()
    outcomes = (
        f"- {escape(' · '.join(labels))} — {escape(outcome)}"
        for outcome, labels in _by_outcome(on_buttons).items()
    )
    return lines(*facts, *outcomes, f"**{asking}**")


def answers(
    prompt: Prompt, press: Press, page: int, is_final: Callable[[Move], bool] = lambda path: False
) -> list[Row]:
    """The rows of choices. Each makes that press, with its own words added to the path."""
    choices = prompt.choices
    if _suit_buttons(choices):
        paths = [(choice.label, press.path + choice.words) for choice in choices]
        return button_rows(
            [
                Button(label, replace(press, path=path), PRIMARY, is_final=partial(is_final, path))
                for label, path in paths
            ]
        )
    groups = in_selects(choices)
    first = range(0, len(groups), _SELECTS_ON_A_PAGE)
    return [
        Select(
            _("Choose one of {count}…", count=len(choices))
            if len(groups) == 1
            else f"{group[0].label} … {group[-1].label}",
            replace(press, detail=str(number)),
            [Pick(" ".join(choice.words), choice.label, choice.outcome) for choice in group],
        )
        for number, group in enumerate(groups[first[page % len(first)] :][:_SELECTS_ON_A_PAGE])
    ]


def has_more_pages(prompt: Prompt) -> bool:
    return len(prompt.choices) > _SELECTS_ON_A_PAGE * OPTIONS_IN_A_SELECT


def _suit_buttons(choices: Sequence[Choice]) -> bool:
    """A select costs a second tap and hides the board, so it is kept for many choices, or wordy ones."""
    are_short = all(len(choice.label) <= _SHORT_LABEL for choice in choices)
    most = _MOST_BUTTONS if are_short else BUTTONS_IN_A_ROW
    return len(choices) <= most and len(_by_outcome(choices)) <= _MOST_OUTCOMES


def _by_outcome(choices: Sequence[Choice]) -> dict[str, list[str]]:
    """The labels that have an outcome. Those with the same one share a line."""
    labels: dict[str, list[str]] = {}
    for choice in choices:
        if choice.outcome:
            labels.setdefault(choice.outcome, []).append(choice.label)
    return labels
