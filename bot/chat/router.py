"""The one handler for every button, select and form."""

from typing import Any

import discord

from bot.chat.base_client import Interaction
from bot.chat.commands.registry import PRESSES
from bot.chat.interactions.reply import Manner
from bot.chat.interactions.request import Declined, Handler, Request
from bot.chat.messages.double_taps import Tap
from bot.chat.messages.ids import Action, Press, decode
from bot.words import _

# On a public message these show their effect there, and need no answer of their own.
_SILENT = {Action.JOIN, Action.LEAVE, Action.ADD_COMPUTER, Action.START, Action.CANCEL}


async def route(interaction: Interaction) -> None:
    data: Any = interaction.data or {}
    press = decode(str(data.get("custom_id", "")))
    handler: Handler = _handler(press) if press else _unknown
    press = press or Press(Action.DISMISS)
    request = Request(interaction, _manner(interaction, press), press.table, _tap(interaction, press))
    await request.serve(lambda: handler(request, press))


def _handler(press: Press) -> Handler:
    """The panel's actions mean something else while it plans, or is a trial board."""
    return PRESSES[Action.PLAN if press.planning else Action.TRY if press.trying else press.action]


def _manner(interaction: Interaction, press: Press) -> Manner:
    """Only a private message is ever edited in answer to a press, whatever the id claims to be."""
    if press.action in (Action.DESCRIBE, Action.EDIT_NOTES):
        # A form can only be the first response.
        return "own"
    # A lesson opens in a message of its own, so that the panel or card is still there afterwards.
    if interaction.message and interaction.message.flags.ephemeral and press.action != Action.LEARN:
        return "edit"
    return "silent" if press.action in _SILENT else "reply"


def _tap(interaction: Interaction, press: Press) -> Tap | None:
    """None for a select or a form, which no second tap follows in the same place."""
    rows, pressed = interaction.message.components if interaction.message else [], press.encode()
    for above, row in enumerate(rows):
        for column, item in enumerate(row.children if isinstance(row, discord.ActionRow) else ()):
            if isinstance(item, discord.Button) and item.custom_id == pressed:
                return Tap(item.label or "", press, column, above, len(rows) - above - 1)
    return None


async def _unknown(request: Request, press: Press) -> None:
    raise Declined(_("I do not know that button. Use /board to see the game, or /games to find your tables."))
