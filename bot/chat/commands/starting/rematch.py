"""The Rematch button."""

from bot.chat.commands.starting.where_to_play import require_allowed, warn_if_mute
from bot.chat.interactions.request import Handler, Request
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import link
from bot.chat.messages.screen import Button, Screen
from bot.tables.actions.rematch import rematch
from bot.words import _


async def _rematch(request: Request, press: Press) -> None:
    old = await request.game(press)
    await require_allowed(request, old.table.server, old.table.place.channel)
    async with request.manager.batch() as batch:
        table = (await rematch(batch, old.table.id, request.caller)).table
    told = {
        "lobby": _("The rematch is waiting for the others."),
        "running": _("The rematch is under way."),
    }.get(table.status, _("The rematch has been played."))
    await request.show(Screen(told, [[Button(_("Go to it"), link(table))]]))
    await warn_if_mute(request)


PRESSES: dict[Action, Handler] = {Action.REMATCH: _rematch}
