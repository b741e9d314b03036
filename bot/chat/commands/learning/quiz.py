"""/quiz: taking one, and setting or closing one for a channel."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.base_client import Interaction
from bot.chat.commands.choices import GAMES
from bot.chat.commands.settings.personal import suggested_moments
from bot.chat.interactions.request import (
    Declined,
    Handler,
    Request,
    Suggestions,
    answered_in_public,
    suggesting,
)
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import escape
from bot.chat.messages.screen import OPTIONS_IN_A_SELECT, Screen
from bot.chat.screens import quiz as screens
from bot.chat.transport import sending
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.quiz import Assignment, Paper
from bot.tables.quizzes import papers
from bot.tables.time.availability import local_time
from bot.tables.time.pace import DAY
from bot.words import _
from bot.words.reading.moments import read_moment
from games import CATALOG
from games.core.language import speaking
from games.core.phrases import listed
from games.core.quiz import QUESTIONS
from games.core.translation import N_
from render import Picture

_WITH_A_QUIZ = [game for game in GAMES if CATALOG[game.value].quiz][:OPTIONS_IN_A_SELECT]


@suggesting
async def _suggest_closings(interaction: Interaction, typed: str) -> Suggestions:
    return await suggested_moments(interaction, typed, papers.LONGEST_OPEN)


@app_commands.command(description=N_("Answer five questions in private, or set them for this channel"))
@app_commands.describe(
    everyone=N_("Set it for this channel, and get a report; takes Manage Threads"),
    closes=N_("With everyone: when it closes, such as “20 minutes” or “Friday 9am”; in a day if left out"),
    game=N_("Whose quiz, if several games have one"),
)
@app_commands.choices(game=_WITH_A_QUIZ)
@app_commands.autocomplete(closes=_suggest_closings)
@answered_in_public
async def quiz(
    request: Request,
    everyone: bool = False,
    closes: app_commands.Range[str, 1, 100] | None = None,
    game: str | None = None,
) -> None:
    game = game or _only_game()
    papers.quiz_of(game)
    if everyone:
        await _assign(request, game, closes)
    elif closes:
        raise Declined(_("Only a quiz for the channel closes. Add `everyone:True`, or leave `closes` out."))
    else:
        await request.keep_private()
        await _show(request, await papers.practise(request.manager, request.user, game), 0)


def _only_game() -> str:
    if not _WITH_A_QUIZ:
        raise Declined(_("None of the games here has a quiz."))
    if len(_WITH_A_QUIZ) > 1:
        titles = listed((escape(CATALOG[game.value].title) for game in _WITH_A_QUIZ), "or")
        raise Declined(_("Say whose quiz with the `game` option: {games}.", games=titles))
    return _WITH_A_QUIZ[0].value


async def _assign(request: Request, game: str, closes: str | None) -> None:
    manager = request.manager
    if not request.may_manage_threads:
        raise Declined(
            _("Setting a quiz takes Manage Threads in a server's channel. `/quiz` alone is practice.")
        )
    closes_at = manager.now() + DAY
    if closes:
        now = local_time(request.profile, manager.now())
        closes_at = await asyncio.to_thread(read_moment, closes, now, papers.LONGEST_OPEN)
    server, channel = request.caller.server, request.interaction.channel_id or 0
    await _post(request, await papers.assign(manager, server, channel, game, closes_at))


async def _post(request: Request, assignment: Assignment) -> None:
    with speaking(await request.public_language()):
        invitation = screens.invitation(assignment)
    if await request.announce(invitation) is None:
        await papers.discard(request.manager, assignment)
        raise Declined(_("I could not post the quiz, so none was set. Please try again."))


async def _close(request: Request, press: Press) -> None:
    """Ask first. The press that confirms it has the id of the quiz's message as its detail."""
    if not request.may_manage_threads:
        raise Declined(_("Closing a quiz takes the Manage Threads permission."))
    manager, pressed = request.manager, request.interaction.message
    assignment = await papers.assignment_in(manager, request.interaction.channel_id, press.table)
    message = page_number(press.detail) or (pressed.id if pressed else 0)
    if not press.detail and manager.now() < assignment.closes_at:
        await request.show(screens.whether_to_close(assignment, message))
        return
    assignment = await papers.close(manager, assignment)
    await request.show(Screen(_("This quiz is closed.")))
    with speaking(await request.public_language()):
        closed = screens.invitation(assignment, is_closed=True)
    channel = request.client.get_partial_messageable(assignment.channel)
    with suppress(discord.HTTPException, *NETWORK_TROUBLE):
        await sending.edit_if_possible(request.client, channel, message, closed)


async def _take(request: Request, press: Press) -> None:
    """A channel's quiz or, if the press names a game instead, more practice."""
    manager = request.manager
    if press.table:
        assignment = await papers.assignment_in(manager, request.interaction.channel_id, press.table)
        paper = await papers.take_up(manager, assignment, request.caller)
    else:
        paper = await papers.practise(manager, request.user, " ".join(press.path))
    await _show(request, paper, len(paper.answers))


async def _question(request: Request, press: Press) -> None:
    paper = await papers.own_paper(request.manager, request.user, press.table)
    await _show(request, paper, min(press.version, len(paper.answers)), press.detail)


async def _answer(request: Request, press: Press) -> None:
    choice = page_number(" ".join(press.path))
    paper = await papers.answer(request.manager, request.user, press.table, press.version, choice)
    await _show(request, paper, press.version, press.detail)


async def _show(request: Request, paper: Paper, number: int, form: str = "") -> None:
    """That question, its explanation if it is answered, or the score if there is nothing more to ask."""
    as_text = form == screens.TEXT if form else request.profile.as_text
    sitting = screens.Sitting(paper, papers.questions_on(paper), as_text)
    is_answered = number < len(paper.answers)
    if not is_answered and (number == QUESTIONS or await papers.is_closed(request.manager, paper)):
        await request.show(screens.score(sitting))
        return
    asked, picture = sitting.questions[number], None
    if figure := (is_answered and asked.solution) or asked.figure:
        drawing = request.client.panel_drawing
        picture = Picture(b"", "", "", figure.text) if as_text else await drawing.figure(paper.game, figure)
    await request.show((screens.explanation if is_answered else screens.question)(sitting, number, picture))


PRESSES: dict[Action, Handler] = {
    Action.TAKE_QUIZ: _take,
    Action.QUESTION: _question,
    Action.ANSWER: _answer,
    Action.CLOSE_QUIZ: _close,
}
