"""/table pause and /table pace."""

from discord import app_commands

from bot.chat.commands.managing.moderating import is_moderator
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import lines
from bot.chat.messages.screen import GO, Button, Screen
from bot.chat.screens.moderating import leave_it_be
from bot.tables.actions import pacing
from bot.tables.game import Game
from bot.tables.time.pace import PACES
from bot.words import _
from bot.words.settings import pace_help, pace_label
from games.core.translation import N_


@app_commands.command(description=N_("Stop this game's clocks if all agree, or start them again"))
@answered
async def pause(request: Request) -> None:
    await ask_to_pause(request, await request.game_here())


async def ask_to_pause(request: Request, game: Game) -> None:
    game.require_running()
    table, moderates = game.table, is_moderator(request, game)
    buttons = []
    if table.paused:
        pacing.require_may_resume(game, request.user, is_moderator=moderates)
        question = _("The clocks are paused. Start them again, from where they stood?")
        buttons.append(Button(_("Start the clocks"), Press(Action.RESUME, table.id), GO))
    elif not moderates:
        game.require_seat(request.user)
        await _propose(request, game, pacing.PAUSE)
        return
    else:
        question = _(
            "Pause the clocks? Moves can still be made. Only a moderator can end a moderator's pause."
        )
        if game.seat_of(request.user) is not None and not table.tournament:
            buttons.append(Button(_("Ask the other players"), _agreement(game, pacing.PAUSE)))
    if moderates and table.paused != "moderator":
        buttons.append(Button(_("Pause as a moderator"), Press(Action.PAUSE, table.id)))
    await request.show(Screen(question, [[*buttons, leave_it_be()]]))


@app_commands.command(description=N_("Propose another pace for this game; everyone must agree"))
@answered
async def pace(request: Request) -> None:
    await ask_for_a_pace(request, await request.game_here())


async def ask_for_a_pace(request: Request, game: Game) -> None:
    game.require_seat(request.user)
    game.require_friendly()
    question = _(
        "The pace is **{pace}**. Which would you like? It changes once everyone agrees.",
        pace=pace_label(game.table.pace),
    )
    others = [name for name in PACES if name != game.table.pace]
    content = lines(question, *(f"- **{pace_label(name)}:** {pace_help(name)}" for name in others))
    await request.show(
        Screen(content, [[Button(pace_label(name), _agreement(game, name)) for name in others]])
    )


def _agreement(game: Game, wish: str) -> Press:
    return Press(Action.AGREE, game.table.id, path=(wish,))


async def _propose(request: Request, game: Game, wish: str) -> None:
    async with request.changing(game) as change:
        is_done = await pacing.agree(change, request.user, wish)
    if not is_done:
        told = _("Noted. It takes effect once everyone agrees, and until then the clocks are as they were.")
    elif wish == pacing.PAUSE:
        told = _("The clocks are paused. `/table pause` starts them again.")
    else:
        told = _("The pace is now **{pace}**.", pace=pace_label(wish))
    await request.show(Screen(told))


async def _agree(request: Request, press: Press) -> None:
    await _propose(request, await request.game(press), " ".join(press.path))


async def _pause(request: Request, press: Press) -> None:
    game = await request.game(press)
    if not is_moderator(request, game):
        raise Declined(_("That takes the Manage Threads permission. Players can use /table pause."))
    async with request.changing(game) as change:
        await pacing.pause_as_moderator(change, request.user)
    await request.show(Screen(_("The clocks are paused. `/table pause` starts them again.")))


async def _resume(request: Request, press: Press) -> None:
    game = await request.game(press)
    async with request.changing(game) as change:
        await pacing.resume(change, request.user, is_moderator=is_moderator(request, game))
    await request.show(Screen(_("The clocks are running.")))


PRESSES: dict[Action, Handler] = {Action.AGREE: _agree, Action.PAUSE: _pause, Action.RESUME: _resume}
