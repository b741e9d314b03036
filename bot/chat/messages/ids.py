"""Component ids. A button says all that is needed to act on it, so it outlives the process that posted it."""

import re
from enum import StrEnum

from msgspec import Struct

from games.core.types import Move


class Action(StrEnum):
    """These values are in messages that have been posted, so none is ever changed or removed."""

    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "addbot"
    SETTINGS = "setup"
    SET = "set"
    START = "start"
    CANCEL = "cancel"
    DECLINE = "decline"
    STOP_SEEKING = "unseek"
    TAKE_UP = "takeup"

    PLAY = "play"
    CHOOSE = "go"
    REVISIT = "at"
    CONFIRM = "do"
    UNDO = "undo"
    SHEET = "sheet"
    TEXT = "text"
    PICTURE = "pic"
    HINT = "hint"
    PLAN = "plan"
    IF_THEN = "ifthen"
    TRY = "trial"
    NOTES = "notes"
    EDIT_NOTES = "editnotes"
    SAVE_NOTES = "savenotes"
    NEXT_GAME = "next"
    MORE = "more"
    MORE_ENTRY = "entry"

    RECAP = "recap"
    HISTORY = "log"
    RULES = "rules"
    HELP = "help"

    LEARN = "learn"
    LESSON = "step"
    PRACTISE = "try"

    TAKE_QUIZ = "quiz"
    QUESTION = "ask"
    ANSWER = "answer"
    QUIZ_REPORT = "report"
    CLOSE_QUIZ = "closequiz"
    MISSES = "misses"

    MY_GAMES = "games"
    TABLES = "tables"
    LEADERS = "leaders"
    SHARE = "share"

    RESIGN = "resign"
    TAKE_SEAT = "sit"
    VOTE = "vote"
    COVER = "cover"
    CLAIM = "claim"
    ABANDON = "quit"
    DRAW = "draw"
    END = "end"
    REMOVE = "remove"
    BANS = "bans"
    AGREE = "agree"
    PAUSE = "pause"
    RESUME = "resume"
    LANGUAGE = "language"

    ENTER = "enter"
    WITHDRAW = "withdraw"
    ARRANGE = "arrange"
    ARRANGE_ONE = "arrangeone"
    DESCRIBE = "describe"
    DESCRIBED = "described"
    LAUNCH = "launch"
    CALL_OFF = "calloff"
    STANDINGS = "standings"
    STANDINGS_PAGE = "standingspage"

    REMATCH = "again"
    REPLAY = "gif"
    EXPORT = "export"
    REVIEW = "review"
    OPINION = "opinion"
    ERASE = "erase"
    DISMISS = "no"


class Press(Struct, frozen=True):
    action: Action
    table: str = ""
    version: int = 0
    detail: str = ""
    """A page, a setting, a vote or a post's mark: whatever the action needs."""
    path: Move = ()
    planning: bool = False
    """Whether it is on a panel that is making a plan. Then `version` is the plan's stamp."""
    trying: bool = False
    """Whether it is on a trial board. Then `version` is that board's stamp."""

    def encode(self) -> str:
        return ":".join(
            (
                _FORMAT + "p" * self.planning + "t" * self.trying,
                self.action,
                self.table,
                str(self.version),
                self.detail,
                " ".join(self.path),
            )
        )


_FORMAT = "1"
_ACTIONS = frozenset(Action)
_SHAPE = re.compile(rf"{_FORMAT}[pt]?:([a-z]+):([0-9a-f]*):([0-9]{{1,9}}):([a-z0-9._-]*):([a-z0-9+ -]*)")


def decode(custom_id: str) -> Press | None:
    found = _SHAPE.fullmatch(custom_id)
    if not found or found[1] not in _ACTIONS:
        return None
    planning, trying = (custom_id.startswith(_FORMAT + mark) for mark in "pt")
    return Press(
        Action(found[1]), found[2], int(found[3]), found[4], tuple(found[5].split()), planning, trying
    )


def page_number(detail: str) -> int:
    return int(detail) if detail.isdigit() else 0
