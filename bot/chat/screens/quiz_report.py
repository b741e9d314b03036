"""The teacher's report, as a message and as a spreadsheet."""

from msgspec.structs import replace

from bot.chat.messages.ids import Press, page_number
from bot.chat.messages.markdown import CONTENT_LIMIT, escape, lines, pages, size
from bot.chat.messages.screen import PRIMARY, Button, Screen
from bot.chat.screens.paging import page_buttons
from bot.tables.quizzes.report import Pupil, Report
from bot.words import _, pgettext
from bot.words.names import numbered
from bot.words.spreadsheet import Cell, csv_file
from render import Picture

CSV = "csv"
"""The detail of the press that asks for the spreadsheet. Any other is a page."""

_AGAIN = ".again"


def summary(report: Report, about: str, press: Press, chart: Picture | None) -> Screen:
    """`about` is Markdown that says what it is a report of. The press says which page."""
    finished = sum(pupil.has_finished for pupil in report.pupils)
    head = lines(about, _("Finished: {finished} of {begun}.", finished=finished, begun=len(report.pupils)))
    filled = pages(map(_row, report.pupils, _names(report)), CONTENT_LIMIT - size(head) - 1)
    page = min(page_number(press.detail.removesuffix(_AGAIN)), len(filled) - 1)
    buttons = [
        Button(_("Refresh"), replace(press, detail=f"{page}{_AGAIN}"), PRIMARY),
        Button(_("Download CSV"), replace(press, detail=CSV)),
    ]
    content = lines(head, filled[page] or _("Nobody has begun yet."))
    return Screen(content, [buttons, page_buttons(press, page, len(filled) - 1)], chart)


def spreadsheet(report: Report) -> Screen:
    mistakes = report.quiz.mistakes
    rows: list[list[Cell]] = [
        [
            pgettext("a column", "Name"),
            pgettext("a column", "Finished"),
            pgettext("a column", "Right"),
            pgettext("a column", "Answered"),
            *mistakes.values(),
        ]
    ]
    for pupil, name in zip(report.pupils, _names(report), strict=True):
        finished = _("yes") if pupil.has_finished else _("no")
        rows.append([name, finished, pupil.score, len(pupil.answers), *map(pupil.count, mistakes)])
    file = Picture(csv_file(rows), "misreadings.csv", "", _("I am not allowed to upload the file here."))
    told = _("A row for each person. `/privacy` cannot erase your copy, so delete it when you are done.")
    return Screen(told, picture=file)


def _names(report: Report) -> list[str]:
    return numbered([pupil.name for pupil in report.pupils])


def _row(pupil: Pupil, name: str) -> str:
    fields = {"name": escape(name), "score": pupil.score, "answered": len(pupil.answers)}
    if pupil.has_finished:
        return _("✅ {name}: {score} of {answered} right", **fields)
    return _("⏳ {name}: {score} of {answered} right, not finished", **fields)
