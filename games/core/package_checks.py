"""What a game must get right to be offered at all, because getting it wrong would harm the other games."""

import re

from games.core.rules import Rules

ID_RULE = "1 to 32 of a-z, 0-9 and -, with no - at either end"
MOST_SEATS = 6
"""Each seat has a colour and a shape of its own."""

_ID = re.compile(r"(?!-)[a-z0-9-]{1,32}(?<!-)")
_LONGEST_LABEL = 100
"""Discord refuses a whole command or menu for one longer entry."""
_DECLARED = ("id", "players", "example", "version", "state_type", "event_types")
_WORDED = ("credits", "card", "options", "text", "spellings", "quiz")


class Unfit(Exception):
    """Why a game is left out, as a clause: "its id ..."."""


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def check_id(game: str) -> None:
    if not is_id(game):
        raise Unfit(f"its id cannot go in a button: use {ID_RULE}")


def check_rules(game: str, rules: object) -> None:
    if not isinstance(rules, Rules):
        raise Unfit("what it names as its rules is not an instance of games.Rules")
    if missing := [name for name in _DECLARED if not hasattr(rules, name)]:
        raise Unfit(f"its rules have no {', '.join(missing)}")
    if rules.id != game:
        raise Unfit(f"its rules have the id {rules.id!r}, which is not the name of its entry point")
    seats = rules.players
    if not isinstance(seats, range) or not seats or seats.start < 1 or seats.step != 1:
        raise Unfit("its players must be a range from 1 up with no gaps, such as range(2, 5)")
    if seats[-1] > MOST_SEATS:
        raise Unfit(f"it has up to {seats[-1]} seats, and only {MOST_SEATS} can be drawn")
    for name, text in (("title", rules.title), ("summary", rules.summary)):
        if not isinstance(text, str) or not text.strip() or len(text) > _LONGEST_LABEL:
            raise Unfit(f"its {name} must be text of 1 to {_LONGEST_LABEL} characters")
    # One that fails, as for a file missing from the wheel, should fail now and not in front of a player.
    for name in _WORDED:
        getattr(rules, name)
