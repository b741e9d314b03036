"""What the bot draws, and what it shows when a drawing fails."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.model.tournament import Tournament
from bot.tables import guard, sides
from bot.tables.game import Game
from bot.words import _
from bot.words.names import seat_names
from bot.words.tournament_pages import Page
from bot.workers.drawing_pool import Kind
from bot.workers.picture_cache import PictureCache
from games.core.quiz import Figure
from games.core.types import Names, Prompt, View
from render import pictures, trial
from render.artist import Subject
from render.catalog import seats_of
from render.chances import Chances, chances_chart
from render.pictures import Picture
from render.quiz import mistakes_chart, quiz_picture

log = logging.getLogger(__name__)


def view_to_show(game: Game, view: View) -> View:
    """The rules do not know of a game that was ended early, so theirs still has a mover."""
    if game.table.awarded:
        return replace(
            sides.with_sides(game, view).cut_short(), is_draw=sides.with_result(game, view).is_draw
        )
    return sides.with_sides(game, view.cut_short() if game.table.status == "abandoned" else view)


def twin(
    game: Game,
    view: View,
    sheet: str | None,
    prompt: Prompt | None,
    subject: str = "",
    *,
    is_past: bool = False,
    is_trial: bool = False,
) -> str:
    """A sheet's text twin or, if that fails, an apology."""
    view, names = view if is_past or is_trial else view_to_show(game, view), seat_names(game)
    text = _text(game.table.game, view, names, sheet=sheet, prompt=prompt, subject=subject)
    return f"{trial.caption()}.\n{text}" if is_trial else text


def _text(game: str, view: View, names: Names, **what: Any) -> str:
    try:
        return guard.call(game, "text", pictures.text_twin, game, view, names, **what)
    except guard.GameFault:
        log.exception("The text of a picture of %s failed.", game)
        return _("I could not draw this position. The game is safe, and can be played on.")


def subjects(game: str, view: View, sheet: str) -> tuple[Subject, ...]:
    """What can be called up on a sheet: nothing, if the artist fails to say."""
    try:
        return guard.call(game, "subjects", pictures.subjects, game, view, sheet)
    except guard.GameFault:
        log.exception("The subjects of a sheet of %s failed.", game)
        return ()


def _chart(game: str, chances: Chances, names: Names, marked: Sequence[int]) -> Picture:
    return chances_chart(chances, names, marked, seats_of(game))


class _WithLazyTwin(Picture, frozen=True):
    """A picture whose twin is written only if it is needed, as when Discord refuses the upload."""

    write_twin: Callable[[], str]


def twin_of(picture: Picture) -> str:
    return picture.write_twin() if isinstance(picture, _WithLazyTwin) else picture.text


class Drawing:
    """Pictures that wait in one queue: the panels', or the posts'."""

    def __init__(self, picture_cache: PictureCache, kind: Kind) -> None:
        self._run = partial(picture_cache.picture, kind)

    async def picture(
        self,
        game: Game,
        view: View,
        sheet: str | None = None,
        prompt: Prompt | None = None,
        subject: str = "",
        *,
        is_past: bool = False,
        is_trial: bool = False,
    ) -> Picture:
        """If the drawing fails, a picture with no data, which is shown as its text twin."""
        shown = view if is_past or is_trial else view_to_show(game, view)
        drawer = pictures.trial_picture if is_trial else pictures.picture_without_twin
        draw = partial(drawer, game.table.game, shown, seat_names(game))
        write_twin = partial(twin, game, view, sheet, prompt, subject, is_past=is_past, is_trial=is_trial)
        try:
            drawn = await self._run(partial(draw, sheet, prompt, subject), game.table.game)
        except Exception:
            log.exception("Table %s: the picture failed, so its text is shown instead.", game.table.id)
            return Picture(b"", "", "", write_twin())
        return _WithLazyTwin(drawn.data, drawn.filename, drawn.alt_text, "", write_twin)

    async def position(
        self, game: str, view: View, names: Names, sheet: str, prompt: Prompt | None
    ) -> Picture:
        """A position that belongs to no table."""
        try:
            return await self._run(
                partial(pictures.picture, game, view, names, sheet=sheet, prompt=prompt), game
            )
        except Exception:
            log.exception("A picture of %s failed, so its text is shown instead.", game)
        return Picture(b"", "", "", _text(game, view, names, sheet=sheet, prompt=prompt))

    async def figure(self, game: str, figure: Figure) -> Picture:
        """If the drawing fails, a picture with no data."""
        try:
            return await self._run(partial(quiz_picture, game, figure), game)
        except Exception:
            log.exception("A figure in the quiz of %s failed, so its text is shown instead.", game)
        return Picture(b"", "", "", figure.text)

    async def page(self, tournament: Tournament, page: Page) -> Picture:
        """If the drawing fails, a picture with no data."""
        try:
            return await self._run(page.picture)
        except Exception:
            log.exception("Tournament %s: the picture failed, so its text is shown instead.", tournament.id)
        return Picture(b"", "", "", page.text)

    async def leaderboard(self, page: Page) -> Picture:
        return await self._run(page.picture)

    async def mistakes(self, counts: Mapping[str, int]) -> Picture:
        return await self._run(partial(mistakes_chart, counts))

    async def chart(self, game: Game, chances: Chances, marked: Sequence[int]) -> Picture:
        return await self._run(partial(_chart, game.table.game, chances, seat_names(game), marked))

    async def rules_card(self, game: str) -> Picture:
        return await self._run(partial(pictures.rules_card, game))
