"""Try it: opening the trial board, and every press on it."""

from msgspec.structs import replace

from bot.chat.commands.playing import sheet_choices
from bot.chat.commands.playing.panel_answers import remember_text_or_picture, show_result
from bot.chat.interactions.request import Handler, Request
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.screens import trial_board as screens
from bot.chat.screens.display import USUAL, Display, SheetChoice
from bot.chat.screens.if_then import listing
from bot.tables import trial_board
from bot.tables.refusals import Stale
from bot.tables.trial_board import TrialBoard
from bot.words import _
from bot.words.names import seat_names
from bot.workers.drawing import twin
from games.core.trial import mover_view
from games.core.types import BOARD, Move, Prompt, View
from games.core.walk import Waypoint, walk


async def _answer(request: Request, press: Press) -> None:
    manager, game = request.manager, await request.game(press)
    if not press.trying:
        turn = page_number(press.detail) if press.detail else None
        game = await trial_board.start_from(manager, game, request.user, turn)
    board = await trial_board.load(manager, game, request.user)
    try:
        if press.trying and press.version != board.stamp:
            raise Stale
        await (_act(request, press, board) if press.trying else _show(request, board))
    except Stale:
        board = await trial_board.load(manager, await request.game(press), request.user)
        await _show(request, board, notice="⚠️ " + _("The game or your line has changed. Here it is now."))


async def _act(request: Request, press: Press, board: TrialBoard) -> None:
    game, path = board.game, press.path
    match press.action:
        case Action.CHOOSE:
            path += tuple(request.picked.split())
            reached = _reach(board, path)
            if reached and not reached.prompt.choices:
                await _store(request, board, [*board.moves, reached.prompt.path])
            else:
                await _show(request, board, path)
        case Action.UNDO:
            await _store(request, board, board.moves[: page_number(press.detail)])
        case Action.TRY if press.detail == screens.KEEP:
            async with request.changing(game) as change:
                board.within(change).keep()
            await request.show(listing(change.game, request.user))
        case Action.TRY if board.can_play:
            view = mover_view(board.rules, board.start)
            preview = walk(board.rules, view, board.moves[0], seat_names(game))
            display = await _display(request, board, view, preview.prompt, is_trial=False)
            await request.show(screens.confirming(board, preview, display))
        case Action.CONFIRM:
            async with request.changing(game) as change:
                since = change.table.last
                await board.within(change).play(change, keeps_the_rest=press.detail == screens.KEEP)
            await show_result(request, change.game, since)
        case Action.SHEET:
            await _show(request, board, path, look=sheet_choices.read(game, request.user, request.picked))
        case Action.TEXT | Action.PICTURE:
            look = sheet_choices.of_press(game, request.user, replace(press, version=game.table.version))
            await _show(request, board, path, look, await remember_text_or_picture(request, press))
        case _:
            await _show(request, board, path, page=page_number(press.detail))


async def _store(request: Request, board: TrialBoard, moves: list[Move]) -> None:
    async with request.changing(board.game) as change:
        board = board.within(change).store(moves)
    await _show(request, board)


def _reach(board: TrialBoard, path: Move) -> Waypoint | None:
    if not board.is_open:
        return None
    return walk(board.rules, mover_view(board.rules, board.line.following), path, seat_names(board.game))


async def _show(
    request: Request,
    board: TrialBoard,
    path: Move = (),
    look: SheetChoice = USUAL,
    as_text: bool | None = None,
    *,
    page: int = 0,
    notice: str = "",
) -> None:
    line, reached = board.line, _reach(board, path)
    state = line.states[-1] if line.following is None else line.following
    view, prompt = board.rules.view(state, board.seat), reached.prompt if reached else None
    if prompt and view.to_act != board.seat:
        # A question is drawn only on its mover's view, which would turn the board round at every move.
        view, prompt = (view, None) if prompt.sheet == BOARD else (mover_view(board.rules, state), prompt)
    display = await _display(request, board, view, prompt, look, as_text)
    await request.show(screens.trying(board, reached, display, notice, page))


async def _display(
    request: Request,
    board: TrialBoard,
    view: View,
    prompt: Prompt | None,
    look: SheetChoice = USUAL,
    as_text: bool | None = None,
    *,
    is_trial: bool = True,
) -> Display:
    if as_text is None:
        as_text = request.profile.as_text
    sheet = look.sheet or (prompt.sheet if prompt else BOARD)
    scene, drawing = (board.game, view, sheet, prompt), request.client.panel_drawing
    shown = twin(*scene, is_trial=is_trial) if as_text else await drawing.picture(*scene, is_trial=is_trial)
    return Display(shown, look, sheet)


PRESSES: dict[Action, Handler] = {Action.TRY: _answer}
