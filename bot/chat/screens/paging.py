"""Turning the pages of anything too long for one message."""

from msgspec.structs import replace

from bot.chat.messages.ids import Press
from bot.chat.messages.screen import Button
from bot.words import pgettext


def page_buttons(press: Press, page: int, last: int, back: str = "", on: str = "") -> list[Button]:
    """Each makes that press, with the page that it leads to as the detail. A lone page has none."""
    targets = {
        0: pgettext("page", "First"),
        page - 1: back or pgettext("page", "Previous"),
        last: pgettext("page", "Last"),
        page + 1: on or pgettext("page", "Next"),
    }
    return [
        Button(label, replace(press, detail=str(target)))
        for target, label in sorted(targets.items())
        if 0 <= target <= last and target != page
    ]
