"""A player's notes, and the form in which they are typed."""

from typing import Any

import discord

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines
from bot.chat.messages.screen import PRIMARY, Button, Screen
from bot.tables.game import Game
from bot.tables.notes import LONGEST
from bot.words import _

FIELD = "notes"


def notes(game: Game, text: str) -> Screen:
    head = _("**Your notes on this game.** Only you see them. They go 30 days after it ends.")
    buttons = [
        Button(_("Edit") if text else _("Write"), Press(Action.EDIT_NOTES, game.table.id), PRIMARY),
        Button(_("Back to the game"), Press(Action.PLAY, game.table.id)),
    ]
    return Screen(lines(f"📝 {head}", "" if text else _("You have none yet.")), [buttons], card=escape(text))


def form(game: Game, text: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(
        title=_("Notes")[:45], custom_id=Press(Action.SAVE_NOTES, game.table.id).encode()
    )
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=FIELD,
        style=discord.TextStyle.paragraph,
        default=text or None,
        max_length=LONGEST,
        required=False,
    )
    modal.add_item(discord.ui.Label(text=_("Leave it empty to delete them")[:45], component=field))
    modal.stop()
    return modal
