"""/table language."""

from discord import app_commands

from bot.chat.commands.choices import LANGUAGES
from bot.chat.commands.managing.moderating import is_moderator
from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import Pick, Screen, Select
from bot.tables.actions import lobby
from bot.tables.game import Game
from bot.words import _
from bot.words.languages import nearest, own_name
from bot.words.settings import language_values
from games.core.translation import N_


@app_commands.command(description=N_("Choose the language of this game's public posts"))
@app_commands.describe(language=N_("For everyone here; /settings chooses it for what only you see"))
@app_commands.choices(language=LANGUAGES)
@answered
async def language(request: Request, language: str) -> None:
    await _change(request, await request.game_here(), nearest(language))


async def _language(request: Request, press: Press) -> None:
    game = await request.game(press)
    if request.picked:
        await _change(request, game, nearest(request.picked))
        return
    picks = [Pick(code, name, chosen=code == game.table.language) for code, name, _note in language_values()]
    question = _("Choose the language of this game's public posts")
    await request.show(Screen(question, [Select(_("Language"), press, picks)]))


async def _change(request: Request, game: Game, chosen: str) -> None:
    async with request.changing(game) as change:
        if not is_moderator(request, game):
            change.game.require_seat(request.user)
        await lobby.change_language(change, chosen)
    # Translators: {language} is a language's own name for itself, such as "Polski".
    told = _("The language of this game's posts from now on: **{language}**.", language=own_name(chosen))
    await request.show(Screen(told))


PRESSES: dict[Action, Handler] = {Action.LANGUAGE: _language}
