"""Catching up: Recap and /table history."""

from discord import app_commands

from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import escape, pages, with_story
from bot.chat.messages.screen import PRIMARY, Button, Screen
from bot.chat.screens.paging import page_buttons
from bot.tables.game import Game
from bot.tables.results.history import BEFORE_SET_UP, entries, last_move_of, turns
from bot.words import _
from bot.words.story import recap, told
from games.core.translation import N_

_PAGE = 1500


@app_commands.command(description=N_("Page through everything that has happened in this game"))
@answered
async def history(request: Request) -> None:
    await _show_page(request, await request.game_here(), None)


async def _turn_page(request: Request, press: Press) -> None:
    await _show_page(request, await request.game(press), page_number(press.detail) if press.detail else None)


async def _show_page(request: Request, game: Game, page: int | None) -> None:
    """With no page, the last one."""
    book = pages(await _numbered_story(request, game) or [_("Nothing has happened yet.")], _PAGE)
    last = len(book) - 1
    page = last if page is None else min(page, last)
    buttons = page_buttons(Press(Action.HISTORY, game.table.id), page, last, _("Earlier"), _("Later"))
    head = _("**{game}**, page {page} of {pages}", game=game.rules.title, page=page + 1, pages=len(book))
    await request.show(Screen(f"{head}\n{book[page]}", [buttons]))


async def _numbered_story(request: Request, game: Game) -> list[str]:
    """A turn's first line bears the number by which /table review goes to it."""
    upto, seat = game.last_entry_for(request.user), game.seat_of(request.user)
    if not game.table.opening:
        return []
    log, rows = await entries(request.manager, game, BEFORE_SET_UP, upto), []
    for turn in await turns(request.manager, game, upto):
        story = told(game, seat, {at: log[at] for at in range(turn.since + 1, turn.upto + 1)})
        for place, line in enumerate(map(escape, story)):
            rows.append(f"> {line}" if place else f"> **{turn.number}.** {line}")
    return rows


async def _recap(request: Request, press: Press) -> None:
    game = await request.game(press)
    since, is_seated = last_move_of(game, request.user), game.seat_of(request.user) is not None
    story = await recap(request.manager, game, request.user)
    head = (
        _("**Your last turn, and what has happened since**")
        if is_seated and since != BEFORE_SET_UP
        else _("**The story so far**")
    )
    buttons = (
        [Button(_("Play"), Press(Action.PLAY, game.table.id), PRIMARY)]
        if game.is_turn_of(request.user)
        else []
    )
    buttons.append(Button(_("Full history"), Press(Action.HISTORY, game.table.id)))
    foot = "" if story else _("Nothing has happened yet.")
    await request.show(
        Screen(with_story(head, story, foot, _("Full history has the earlier moves.")), [buttons])
    )


PRESSES: dict[Action, Handler] = {Action.RECAP: _recap, Action.HISTORY: _turn_page}
