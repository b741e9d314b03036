"""Notes, under More."""

from bot.chat.interactions.request import Handler, Request
from bot.chat.messages.ids import Action, Press
from bot.chat.screens import notes as screens
from bot.tables import notes


async def _read(request: Request, press: Press) -> None:
    game = await request.game(press)
    await request.show(screens.notes(game, notes.read(game, request.user)))


async def _edit(request: Request, press: Press) -> None:
    game = await request.game(press)
    await request.open_form(screens.form(game, notes.read(game, request.user)))


async def _save(request: Request, press: Press) -> None:
    async with request.changing(await request.game(press)) as change:
        notes.write(change.game, request.user, request.typed.get(screens.FIELD, ""))
    await request.show(screens.notes(change.game, notes.read(change.game, request.user)))


PRESSES: dict[Action, Handler] = {Action.NOTES: _read, Action.EDIT_NOTES: _edit, Action.SAVE_NOTES: _save}
