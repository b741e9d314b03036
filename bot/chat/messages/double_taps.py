"""Keeping a second tap harmless: nothing that cannot be undone appears where a button was just pressed."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import BUTTONS_IN_A_ROW, DANGER, Button, Row, Screen, Select

_FINAL = {Action.CONFIRM, Action.ANSWER, Action.RESIGN, Action.COVER, Action.VOTE}


class Tap(Struct, frozen=True):
    """A button that has been pressed, and where it was."""

    label: str
    press: Press
    column: int
    rows_above: int
    rows_below: int


def safe_from(tap: Tap, screen: Screen, *, in_place: bool) -> Screen:
    """The screen that answers the tap, with a harmless button where a second one would land.

    Discord keeps the foot of the chat still. Scrolled back, it keeps the top of an edited message still.
    """
    rows = [row for row in screen.rows if isinstance(row, Select) or row]
    if in_place and (index := tap.rows_above) < len(rows):
        rows[index : index + 1] = _cleared(rows[index], tap, "top")
    if (index := len(rows) - 1 - tap.rows_below) >= 0:
        rows[index : index + 1] = _cleared(rows[index], tap, "foot")[::-1]
    return replace(screen, rows=rows)


def _cleared(row: Row, tap: Tap, edge: str) -> Sequence[Row]:
    """The nearest harmless button changes places with it. With none, the pressed one stays, greyed out."""
    column = tap.column
    if isinstance(row, Select) or column >= len(row) or not _is_final(row[column]):
        return [row]
    buttons = list(row)
    if harmless := [number for number, button in enumerate(row) if not _is_final(button)]:
        other = min(harmless, key=lambda number: abs(number - column))
        buttons[column], buttons[other] = buttons[other], buttons[column]
        return [buttons]
    # No two components of a message may have the same id.
    spent = Button(tap.label, replace(tap.press, action=Action.DISMISS, detail=edge), is_disabled=True)
    return [[*row[:column], spent, *row[column:]]] if len(row) < BUTTONS_IN_A_ROW else [[spent], row]


def _is_final(button: Button) -> bool:
    press = button.target
    has_final_action = isinstance(press, Press) and press.action in _FINAL and not press.planning
    if has_final_action or button.style == DANGER:
        return True
    return button.is_final() if callable(button.is_final) else button.is_final
