"""/table draw, and Agree."""

from discord import app_commands

from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import Screen
from bot.chat.screens import draws as screens
from bot.tables.actions import draws
from bot.tables.game import Game
from bot.tables.refusals import DrawLapsed
from bot.words import _
from games.core.translation import N_


@app_commands.command(description=N_("Offer a draw in a game of two sides, or agree to one"))
@answered
async def draw(request: Request) -> None:
    await offer_a_draw(request, await request.game_here())


async def offer_a_draw(request: Request, game: Game) -> None:
    async with request.changing(game) as change:
        await draws.offer(change, request.user)
    await request.show(_answer(change.game))


async def show_the_offer(request: Request, game: Game) -> None:
    game.require_seat(request.user)
    if game.table.agreements.draw is None:
        raise DrawLapsed
    await request.show(screens.offer(game))


async def _agree(request: Request, press: Press) -> None:
    async with request.changing(await request.game(press)) as change:
        await draws.agree(change, request.user, press.version)
    await request.show(_answer(change.game))


def _answer(game: Game) -> Screen:
    if not game.table.is_open:
        return Screen(_("The game is a draw."))
    return Screen(screens.offer_line(game) + " " + _("Until then the game goes on, and so does its clock."))


PRESSES: dict[Action, Handler] = {Action.DRAW: _agree}
