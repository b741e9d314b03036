"""/table language."""

from discord import app_commands

from bot.chat.commands.choices import LANGUAGES
from bot.chat.commands.managing.moderating import is_moderator
from bot.chat.interactions.request import Request, answered
from bot.chat.messages.screen import Screen
from bot.tables.actions import lobby
from bot.words import _
from bot.words.languages import nearest, own_name
from games.core.translation import N_


@app_commands.command(description=N_("Choose the language of this game's public posts"))
@app_commands.describe(language=N_("For everyone here; /settings chooses it for what only you see"))
@app_commands.choices(language=LANGUAGES)
@answered
async def language(request: Request, language: str) -> None:
    game, chosen = await request.game_here(), nearest(language)
    async with request.changing(game) as change:
        if not is_moderator(request, game):
            change.game.require_seat(request.user)
        await lobby.change_language(change, chosen)
    # Translators: {language} is a language's own name for itself, such as "Polski".
    told = _("The language of this game's posts from now on: **{language}**.", language=own_name(chosen))
    await request.show(Screen(told))
