"""A table's log."""

from typing import Any, Literal

from msgspec import Struct

from games.core.steps import Step

Note = Literal[
    "resigned",
    "resigned_to_computer",
    "resigned_to_volunteer",
    "replaced_by_computer",
    "replaced_by_volunteer",
    "volunteered",
    "returned",
    "covered",
    "missed",
    "missed_too_many",
    "claimed",
    "erased",
    "abandoned",
    "drawn",
    "ended",
    "awarded",
    "ended_as_it_stood",
    "removed_for_computer",
    "removed_for_volunteer",
    "restored",
    "deserted",
    "forfeited",
    "withdrew",
    "called_off",
    "kept_for_partner",
]

REMOVALS: tuple[Note, ...] = ("removed_for_computer", "removed_for_volunteer")
"""A moderator has put the person out of the game."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of a table's log: the set-up, or else a step in the game, a note about its seats, or both."""

    step: Step | None = None
    note: Note | None = None
    user: int | None = None
    """Whom the note is about."""
    undoable: bool = False
    covered: bool = False
    """Whether the computer made this move for a person."""
    set_up: tuple[dict[str, Any], ...] = ()
    """Its events, as a step has them."""


class Saved(Struct, frozen=True):
    """A game's state as JSON, and the version of the rules that wrote it."""

    rules: int
    state: bytes
