"""Planned and if-then moves: /plan, and the panel's buttons while it plans."""

import re
from unicodedata import normalize

from discord import app_commands
from msgspec.structs import replace

from bot.chat.commands.playing import sheet_choices
from bot.chat.commands.playing.panel_answers import remember_text_or_picture, show_panel, show_plan
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.screen import Screen
from bot.chat.screens.if_then import listing
from bot.tables import if_then, plans
from bot.tables import panel as panels
from bot.tables.game import Game
from bot.tables.refusals import PlanInOwnTurn, Stale
from bot.words import _
from bot.words import if_then as if_then_words
from bot.words.names import seat_names
from bot.words.refusals import explain
from games.core.translation import N_
from games.core.types import Move

_LONGEST_TEXT = 1000


@app_commands.command(description=N_("Choose your next moves while you wait, or see or clear your plan"))
@app_commands.describe(
    moves=N_("Up to five moves with semicolons between them, or: if MOVE then MOVE; if MOVE then MOVE"),
    clear=N_("Drop your plan"),
)
@answered
async def plan(
    request: Request, moves: app_commands.Range[str, 1, _LONGEST_TEXT] | None = None, clear: bool = False
) -> None:
    game = await request.game_here()
    if moves is not None:
        typed = [text for text in re.split(r"[;\n]", normalize("NFKC", moves)) if text.strip()]
        if not typed:
            raise Declined(_("Type moves with semicolons between them, or use `clear` to drop your plan."))
        await _write(request, game, typed)
    elif clear:
        async with request.changing(game) as change:
            plans.cut(change.game, request.user, 0)
            if_then.drop(change.game, request.user)
        await request.show(Screen(_("You have no plan now. I will ping you when it is your turn.")))
    elif if_then.lines_of(game, request.user) or _takes_only_lines(game, request.user):
        await request.show(listing(game, request.user))
    else:
        await show_plan(request, game)


def _takes_only_lines(game: Game, user: int) -> bool:
    return not plans.can_plan(game, user) and if_then.can_add(game, user)


async def _write(request: Request, game: Game, typed: list[str]) -> None:
    line = if_then_words.read(typed, may_be_plain=not _takes_only_lines(game, request.user))
    async with request.changing(game) as change:
        if line:
            if_then.write(change.game, request.user, line, seat_names(change.game))
        else:
            plans.write(change.game, request.user, typed, seat_names(change.game))
    await (request.show(listing(change.game, request.user)) if line else show_plan(request, change.game))


async def _list_or_drop(request: Request, press: Press) -> None:
    game = await request.game(press)
    if request.picked:
        async with request.changing(game) as change:
            if_then.drop(change.game, request.user, request.picked)
        game = change.game
    await request.show(listing(game, request.user))


async def answer(request: Request, press: Press) -> None:
    """Plan, or any press on a panel that is planning. The game may have moved on under it."""
    game = await request.game(press)
    try:
        if press.planning and game.to_act is not None:
            plans.require_stamp(game, request.user, press.version)
        await _act(request, press, game)
    except (Stale, PlanInOwnTurn):
        game = await request.game(press)
        if plans.can_plan(game, request.user):
            await show_plan(
                request, game, notice="⚠️ " + _("The board or your plan has changed. Here it is now.")
            )
        elif game.is_turn_of(request.user) and not press.planning:
            await show_panel(request, game, notice="⚠️ " + explain(PlanInOwnTurn()))
        else:
            await show_panel(request, game, notice="⚠️ " + _("The game has moved on. Here it is now."))


async def _act(request: Request, press: Press, game: Game) -> None:
    user, path = request.user, press.path
    match press.action:
        case Action.CHOOSE:
            path += tuple(request.picked.split())
            panel = panels.planning(game, user, seat_names(game), path)
            if panel.prompt and panels.is_planned_at_once(request.profile, path, panel.prompt):
                await _add(request, press, game, panel.prompt.path)
            else:
                await show_plan(request, game, path)
        case Action.CONFIRM:
            await _add(request, press, game, path)
        case Action.UNDO:
            async with request.changing(game) as change:
                plans.require_stamp(change.game, user, press.version)
                plans.cut(change.game, user, page_number(press.detail))
            await (show_plan if plans.plan_of(change.game, user) else show_panel)(request, change.game)
        case Action.SHEET:
            await show_plan(request, game, path, look=sheet_choices.read(game, user, request.picked))
        case Action.TEXT | Action.PICTURE:
            look = sheet_choices.of_press(game, user, replace(press, version=game.table.version))
            await show_plan(
                request, game, path, look=look, as_text=await remember_text_or_picture(request, press)
            )
        case _:
            await show_plan(request, game, path, page=page_number(press.detail))


async def _add(request: Request, press: Press, game: Game, move: Move) -> None:
    async with request.changing(game) as change:
        plans.require_stamp(change.game, request.user, press.version)
        plans.add(change.game, request.user, move)
    await show_plan(request, change.game)


PRESSES: dict[Action, Handler] = {Action.PLAN: answer, Action.IF_THEN: _list_or_drop}
