"""The part of a panel that shows a sheet, as a picture or as text, and the controls that change it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, pages
from bot.chat.messages.screen import Button, Pick, Row, Screen, Select, in_selects
from bot.tables.game import Game
from bot.words import _
from games.core.types import View
from render import Picture, sheets
from render.artist import Subject

_PAGE_OF_TEXT = 1800
_SELECTS_OF_SUBJECTS = 2


class SheetChoice(Struct, frozen=True):
    """What somebody has asked to see."""

    sheet: str | None = None
    """None for the question's own sheet or, with no question, the board."""
    subject: str = ""
    page: int = 0
    """Of the text twin."""


USUAL = SheetChoice()


class Display(Struct, frozen=True):
    shown: Picture | str
    """The picture, or its text twin."""
    look: SheetChoice
    sheet: str
    subjects: Sequence[Subject] = ()
    """What can be called up on the sheet."""

    def screen(self, content: str, rows: Sequence[Row]) -> Screen:
        if isinstance(self.shown, Picture):
            return Screen(content, rows, self.shown)
        book = _pages(self.shown)
        return Screen(content, rows, card=book[self.look.page % len(book)])

    def selects(self, game: Game, view: View, here: Press) -> list[Row]:
        """Look at…, and below it the sheet's subjects. Like the buttons, they keep the path of `here`."""
        press = replace(here, action=Action.SHEET)
        picks = [
            Pick(sheet.name, sheet.title, _("On show") if sheet.name == self.sheet else "")
            for sheet in sheets(game.table.game)
            if view.seat is not None or not sheet.private
        ]
        rows: list[Row] = [Select(_("Look at…"), press, picks)] if len(picks) > 1 else []
        for number, group in enumerate(in_selects(self.subjects)[:_SELECTS_OF_SUBJECTS]):
            picks = [
                Pick(f"{self.sheet}.{each.name}", each.title, each.note, each.name == self.look.subject)
                for each in group
            ]
            rows.append(
                Select(f"{group[0].title} … {group[-1].title}", replace(press, detail=str(number)), picks)
            )
        return rows

    def buttons(self, here: Press) -> list[Button]:
        if isinstance(self.shown, Picture):
            return [Button(_("As text"), self._press(here, Action.TEXT))]
        buttons, count = [Button(_("As picture"), self._press(here, Action.PICTURE))], len(_pages(self.shown))
        if count > 1:
            page = (self.look.page + 1) % count
            label = _("Read page {number} of {count}", number=page + 1, count=count)
            buttons.insert(0, Button(label, self._press(here, Action.TEXT, page)))
        return buttons

    def _press(self, here: Press, action: Action, page: int = 0) -> Press:
        """The detail is `sheet.subject.page`. For want of room, the subject goes by its number."""
        names = [subject.name for subject in self.subjects]
        number = names.index(self.look.subject) + 1 if self.look.subject in names else ""
        detail = f"{self.look.sheet or ''}.{number}.{page or ''}".rstrip(".")
        return replace(here, action=action, detail=detail)


def _pages(text: str) -> list[str]:
    return pages(escape(text).splitlines(), _PAGE_OF_TEXT)
