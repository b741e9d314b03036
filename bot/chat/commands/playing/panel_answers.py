"""Putting a panel in front of its player: their turn, the board, or their plan."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.chat.interactions.request import Request
from bot.chat.messages.ids import Action, Press
from bot.chat.screens import panel as screens
from bot.chat.screens.display import USUAL, Display, SheetChoice
from bot.chat.screens.planning import planning
from bot.model.errors import StoreError
from bot.tables import panel as panels
from bot.tables import plans
from bot.tables.actions import profiles
from bot.tables.game import Game
from bot.tables.panel import Choosing, HandedOver, Planning, Watching
from bot.words.names import seat_names
from bot.words.story import story_for
from bot.workers.drawing import subjects, twin
from games.core.types import BOARD, Move


async def show_panel(
    request: Request,
    game: Game,
    path: Move = (),
    *,
    look: SheetChoice = USUAL,
    as_text: bool | None = None,
    page: int = 0,
    notice: str = "",
) -> None:
    panel = await panels.at(request.manager, game, request.user, seat_names(game), path, look.sheet)
    if isinstance(panel, Choosing):
        return await show_question(request, game, panel, look=look, as_text=as_text, page=page, notice=notice)
    display = await _display(request, game, panel, look, as_text)
    has_next = panel.view.seat is not None and await next_waiting(request, game.table.id) is not None
    await request.show(screens.watching(game, panel, display, notice, has_next=has_next))


async def show_question(
    request: Request,
    game: Game,
    panel: Choosing,
    *,
    look: SheetChoice = USUAL,
    as_text: bool | None = None,
    page: int = 0,
    notice: str = "",
) -> None:
    story, display = await _story(request, game, panel), await _display(request, game, panel, look, as_text)
    await request.show(screens.choosing(game, panel, story, display, notice, page))


async def show_result(request: Request, game: Game, since: int) -> None:
    panel = await panels.after_move(request.manager, game, request.user, seat_names(game), since)
    if isinstance(panel, Choosing):
        return await show_question(request, game, panel)
    story = await _story(request, game, panel)
    others = await request.manager.games_of(request.user, besides=game.table.id)
    has_next = await _first_waiting(request, others) is not None
    is_last = any(other.to_act is not None for other in others) and not has_next
    notice = screens.played(is_sealed=game.may_move(request.user), is_last=is_last)
    if plans.goes_on_to_plan(game, request.user):
        await show_plan(request, game, story=story, notice=notice)
    else:
        await request.show(screens.handed_over(game, panel, story, notice, has_next=has_next))


async def show_plan(
    request: Request,
    game: Game,
    path: Move = (),
    *,
    look: SheetChoice = USUAL,
    as_text: bool | None = None,
    page: int = 0,
    story: Sequence[str] = (),
    notice: str = "",
) -> None:
    panel = panels.planning(game, request.user, seat_names(game), path, look.sheet)
    display = await _display(request, game, panel, look, as_text)
    has_next = panel.back is None and await next_waiting(request, game.table.id) is not None
    await request.show(planning(game, panel, story, display, has_next=has_next, notice=notice, page=page))


async def _story(request: Request, game: Game, panel: Choosing | HandedOver) -> list[str]:
    since = panel.story_since
    return [] if since is None else await story_for(request.manager, game, request.user, since)


async def _display(
    request: Request,
    game: Game,
    panel: Choosing | Watching | Planning,
    look: SheetChoice,
    as_text: bool | None = None,
) -> Display:
    """The panel's sheet, as its reader likes it unless `as_text` says otherwise."""
    if as_text is None:
        as_text = request.profile.as_text
    scene = game, panel.view, panel.sheet, None if isinstance(panel, Watching) else panel.prompt, look.subject
    shown = twin(*scene) if as_text else await request.client.panel_drawing.picture(*scene)
    offered = subjects(game.table.game, panel.view, look.sheet) if look.sheet else ()
    return Display(shown, look, panel.sheet or BOARD, offered)


async def next_waiting(request: Request, after: str) -> Game | None:
    """The other table, in any server, that most urgently waits for this person."""
    return await _first_waiting(request, await request.manager.games_of(request.user, besides=after))


async def _first_waiting(request: Request, games: Sequence[Game]) -> Game | None:
    for game in games:
        if game.awaits(request.user) and await request.belongs_at(game):
            return game
    return None


async def remember_text_or_picture(request: Request, press: Press) -> bool:
    """Whether the press asks for text, which is remembered."""
    as_text = press.action == Action.TEXT
    # Text is somebody's only way to play, so it is shown even when the choice cannot be saved.
    with suppress(StoreError):
        await profiles.update(request.manager, request.user, lambda old: replace(old, as_text=as_text))
    return as_text
