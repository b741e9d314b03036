"""Looking at the board and making moves: the panel's buttons, /move and /board."""

from collections.abc import Awaitable, Callable

from discord import app_commands

from bot.chat.base_client import Interaction
from bot.chat.commands.playing import sheet_choices
from bot.chat.commands.playing.panel_answers import (
    next_waiting,
    remember_text_or_picture,
    show_panel,
    show_question,
    show_result,
)
from bot.chat.interactions.request import Handler, Request, answered, suggesting
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import CONTENT_LIMIT, clip, escape, pages
from bot.chat.messages.screen import OPTIONS_IN_A_SELECT, Screen
from bot.chat.screens.display import USUAL, SheetChoice
from bot.chat.screens.panel import heading
from bot.tables import panel as panels
from bot.tables.actions import turns
from bot.tables.game import Game
from bot.tables.refusals import Stale
from bot.words import _
from bot.words.names import seat_names
from bot.words.refusals import explain, why_parked
from bot.workers import hints
from bot.workers.drawing import twin
from games.core.translation import N_
from games.core.typed import suggestions
from games.core.types import Move

Choices = list[app_commands.Choice[str]]


@suggesting
async def _suggest_moves(interaction: Interaction, typed: str) -> Choices:
    game = await interaction.client.manager.game_in(interaction.channel_id or 0)
    if game is None or not game.may_move(interaction.user.id):
        return []
    found = suggestions(
        game.rules,
        game.position(game.require_seat(interaction.user.id)),
        typed,
        seat_names(game),
        OPTIONS_IN_A_SELECT,
    )
    return [app_commands.Choice(name=clip(shown, 100), value=" ".join(move)) for move, shown in found.items()]


@suggesting
async def _suggest_sheets(interaction: Interaction, typed: str) -> Choices:
    game = await interaction.client.manager.game_in(interaction.channel_id or 0)
    if game is None or game.table.opening is None:
        return []
    found = sheet_choices.suggest(game, interaction.user.id, typed)[:OPTIONS_IN_A_SELECT]
    return [app_commands.Choice(name=clip(title, 100), value=value) for value, title in found]


@app_commands.command(description=N_("Type your move: the fast way to play"))
@app_commands.describe(move=N_("Pick a suggestion, or type the move or a short form of it"))
@app_commands.autocomplete(move=_suggest_moves)
@answered
async def move(request: Request, move: str) -> None:
    async with await request.changing_here() as change:
        since = change.table.last
        await turns.play_typed(change, request.user, move, seat_names(change.game))
    await show_result(request, change.game, since)


@app_commands.command(description=N_("See the board, or any other sheet of this game"))
@app_commands.describe(sheet=N_("What to look at"), text=N_("Give it in words, for a screen reader"))
@app_commands.autocomplete(sheet=_suggest_sheets)
@answered
async def board(request: Request, sheet: str | None = None, text: bool | None = None) -> None:
    game = await request.game_here()
    look = sheet_choices.read(game, request.user, sheet) if sheet else USUAL
    if text:
        await _tell(request, game, look)
    else:
        await show_panel(request, game, look=look, as_text=text, notice=why_parked(game.table))


async def open_panel(request: Request, press: Press) -> None:
    await _sit_down(request, await request.game(press))


async def _next_game(request: Request, press: Press) -> None:
    if game := await next_waiting(request, press.table):
        await _sit_down(request, game, heading(game, game.require_seat(request.user)))
    else:
        await request.show(Screen(_("No other game is waiting for you. `/games` lists them all.")))


async def _sit_down(request: Request, game: Game, notice: str = "") -> None:
    game.require_unparked()
    if game.table.dormant:
        async with request.changing(game) as change:
            await turns.wake(change, request.user)
        game = change.game
    await show_panel(request, game, notice=notice)


def _at_its_version(handler: Callable[[Request, Press, Game], Awaitable[None]]) -> Handler:
    """A press from a panel that the table has left behind changes nothing, says so, and redraws."""

    async def checked(request: Request, press: Press) -> None:
        game = await request.game(press)
        try:
            turns.require_version(game, press.version)
            await handler(request, press, game)
        except Stale as stale:
            await show_panel(request, await request.game(press), notice=f"⚠️ {explain(stale)}")

    return checked


async def _choose(request: Request, press: Press, game: Game) -> None:
    path = press.path + tuple(request.picked.split())
    panel = await panels.after_choice(request.manager, game, request.user, seat_names(game), path)
    if panels.plays_at_once(game.rules, panel.view, request.profile, path, panel.prompt):
        await _play(request, game, panel.prompt.path)
    else:
        await show_question(request, game, panel)


async def _revisit(request: Request, press: Press, game: Game) -> None:
    await show_panel(request, game, press.path, page=page_number(press.detail))


async def _confirm(request: Request, press: Press, game: Game) -> None:
    await _play(request, game, press.path)


async def _undo(request: Request, press: Press, game: Game) -> None:
    async with request.changing(game) as change:
        await turns.undo(change, request.user, press.version)
    await show_panel(request, change.game, notice="↩️ " + _("That move is taken back."))


async def _hint(request: Request, press: Press, game: Game) -> None:
    """The panel goes to the suggested move's preview, from which it can be confirmed or backed out of."""
    hint = await hints.hint(request.client.search_pool, game, request.user)
    notice = _("**Hint:** this is what the computer would play.")
    if not hint.is_whole:
        outcome = hint.choices[-1].outcome
        told = " · ".join(choice.label for choice in hint.choices) + (f" ({outcome})" if outcome else "")
        notice = _("**Hint:** {choices}. The rest is yours to work out.", choices=escape(told))
    await show_panel(request, game, hint.path, notice=f"💡 {notice}")


async def _look(request: Request, press: Press) -> None:
    game = await request.game(press)
    path = press.path if press.version == game.table.version else ()
    await show_panel(request, game, path, look=sheet_choices.read(game, request.user, request.picked))


async def _turn(request: Request, press: Press) -> None:
    """Turn the panel to text, to another page of it, or back. Later panels open the same way."""
    game = await request.game(press)
    look = sheet_choices.of_press(game, request.user, press)
    path = press.path if press.version == game.table.version else ()
    await show_panel(request, game, path, look=look, as_text=await remember_text_or_picture(request, press))


async def _play(request: Request, game: Game, path: Move) -> None:
    async with request.changing(game) as change:
        await turns.play(change, request.user, path, game.table.version)
    await show_result(request, change.game, game.table.last)


async def _tell(request: Request, game: Game, look: SheetChoice) -> None:
    """The whole text twin, in as many messages as it takes."""
    user = request.user
    prompt = panels.prompt_at(game, user, seat_names(game), ()) if game.may_move(user) else None
    text = twin(game, game.view_for(user), look.sheet, prompt, look.subject)
    for page in pages(escape(text).splitlines(), CONTENT_LIMIT):
        await request.add(Screen(page))


PRESSES: dict[Action, Handler] = {
    Action.PLAY: open_panel,
    Action.NEXT_GAME: _next_game,
    Action.CHOOSE: _at_its_version(_choose),
    Action.REVISIT: _at_its_version(_revisit),
    Action.CONFIRM: _at_its_version(_confirm),
    Action.UNDO: _at_its_version(_undo),
    Action.HINT: _at_its_version(_hint),
    Action.SHEET: _look,
    Action.TEXT: _turn,
    Action.PICTURE: _turn,
}
