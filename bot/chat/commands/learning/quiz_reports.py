"""The private report of what a class misread, in a quiz or at a tournament's guided tables."""

from discord import app_commands
from msgspec.structs import replace

from bot.chat.commands.tournament.tournament_access import (
    WHICH_TOURNAMENT,
    pressed_tournament,
    require_organiser,
    suggest_tournaments,
    tournament_here,
)
from bot.chat.commands.tournament.tournaments import TOURNAMENT
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment
from bot.chat.screens import quiz_report as screens
from bot.model.tournament import Tournament
from bot.tables.quizzes import papers
from bot.tables.quizzes.guided import guided_quiz, of_tables
from bot.tables.quizzes.report import Report, of_assignment
from bot.tournaments.organising import with_every_match
from bot.words import _
from bot.words.tournaments import title
from games.core.translation import N_


@TOURNAMENT.command(description=N_("For organisers: see what is being misread at its guided tables"))
@app_commands.describe(tournament=WHICH_TOURNAMENT)
@app_commands.autocomplete(tournament=suggest_tournaments)
@answered
async def misses(request: Request, tournament: str = "") -> None:
    await _of_a_tournament(request, await tournament_here(request, tournament))


async def _misses(request: Request, press: Press) -> None:
    await _of_a_tournament(request, await pressed_tournament(request, press), press.detail)


async def _of_a_tournament(request: Request, tournament: Tournament, detail: str = "") -> None:
    require_organiser(request)
    if (quiz := guided_quiz(tournament)) is None:
        raise Declined(
            _(
                "This tournament has no guided tables. If its game offers them, "
                "choose them under Settings before the start."
            )
        )
    whole = await with_every_match(request.manager, tournament)
    report = await of_tables(request.manager, quiz, whole.tables, request.user)
    about = lines(
        _("**Misses in {name}**", name=escape(title(tournament))),
        _("Every try at a guided table counts as an answer."),
        _("Any table at which you are still playing is left out.") if report.withheld else "",
    )
    await _show(request, report, about, Press(Action.MISSES, tournament.id, detail=detail))


async def _of_a_quiz(request: Request, press: Press) -> None:
    if not request.may_manage_threads:
        raise Declined(
            _("The report takes the Manage Threads permission. Take the quiz to see your own score.")
        )
    assignment = await papers.assignment_in(request.manager, request.interaction.channel_id, press.table)
    report = await of_assignment(request.manager, assignment)
    about = lines(
        _("**Quiz report: {title}**", title=escape(report.quiz.title)),
        _(
            "Closing time: {time}. The answers are deleted on {date}.",
            time=moment(assignment.closes_at, "f"),
            date=moment(assignment.closes_at + papers.KEPT_AFTER_CLOSING, "D"),
        ),
    )
    await _show(request, report, about, press)


async def _show(request: Request, report: Report, about: str, press: Press) -> None:
    if press.detail == screens.CSV:
        await request.add(screens.spreadsheet(report))
        return
    chart = await request.client.panel_drawing.mistakes(report.totals) if report.pupils else None
    if chart and request.profile.as_text:
        chart = replace(chart, data=b"")
    await request.show(screens.summary(report, about, press, chart))


PRESSES: dict[Action, Handler] = {Action.QUIZ_REPORT: _of_a_quiz, Action.MISSES: _misses}
