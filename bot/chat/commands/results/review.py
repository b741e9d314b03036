"""/table review: stepping through a game and, once it is over, the computer's opinion of it."""

import asyncio
from collections.abc import Sequence

from discord import app_commands

from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.screen import Screen
from bot.chat.screens import review as screens
from bot.tables import trial_board
from bot.tables.game import Game
from bot.tables.results import history
from bot.tables.results.history import Turn
from bot.tables.results.review import kept_opinion, regrets, seat_held, view_after
from bot.words import _
from bot.words.names import seat_names
from bot.words.story import told
from games.computer.review import Opinion
from games.core.translation import N_
from games.core.types import Move

_LONGEST_WAIT = 600.0
"""An answer can be edited for only 15 minutes."""


@app_commands.command(description=N_("Step through this game and, once it is over, see your costliest moves"))
@app_commands.describe(turn=N_("The turn to go to, as /table history numbers it"))
@answered
async def review(request: Request, turn: int | None = None) -> None:
    opened = await _open(request, await request.game_here())
    last = opened.turns[-1].number
    if turn is None:
        await opened.show_first_screen()
    elif 0 <= turn <= last:
        await opened.show_position(turn)
    else:
        raise Declined(_("There is no such turn. Choose from 0, the start, to {last}.", last=last))


async def _step(request: Request, press: Press) -> None:
    opened = await _open(request, await request.game(press), press.path)
    if press.detail:
        await opened.show_position(page_number(request.picked or press.detail.partition(".")[0]))
    else:
        await opened.show_first_screen()


async def _opinion(request: Request, press: Press) -> None:
    game = await request.game(press)
    if game.table.is_open:
        raise Declined(_("The computer gives its opinion only once the game is over."))
    await (await _open(request, game, press.path)).show_opinion(page_number(press.detail))


async def _open(request: Request, game: Game, form: Move = ()) -> "_Review":
    game.require_started()
    # Whoever has gone on to something else is not pulled back when the opinion comes.
    request.client.reviews.waiting.pop((game.table.id, request.user), None)
    as_text = form == screens.TEXT if form else request.profile.as_text
    turns = await history.turns(request.manager, game, game.last_entry_for(request.user))
    return _Review(request, game, turns, as_text)


class _Review:
    def __init__(self, request: Request, game: Game, turns: Sequence[Turn], as_text: bool) -> None:
        self.turns = turns
        self._request, self._game = request, game
        self._drawing = request.client.panel_drawing
        self._browsing = screens.Browsing(game, [turn.number for turn in turns], as_text)

    async def show_first_screen(self) -> None:
        if self._game.table.is_open:
            await self.show_position(self.turns[-1].number)
        else:
            await self.show_opinion(0)

    async def show_position(self, number: int) -> None:
        await self._request.show(await self._position(number))

    async def show_opinion(self, place: int) -> None:
        """The person's costly move of that rank or, if there is none such, the overview."""
        request, game = self._request, self._game
        opinion = await kept_opinion(request.manager, game) or await self._wait_for_opinion()
        if opinion is None:
            return
        # Someone may have been erased during the wait.
        game = await request.manager.game(game.table.id)
        browsing = screens.Browsing(game, self._browsing.turns, self._browsing.as_text)
        mine = await regrets(request.manager, game, request.user, self.turns, opinion.costly)
        if 0 < place <= len(mine):
            regret = mine[place - 1]
            preview = game.rules.prompt(regret.view, regret.better, seat_names(game))
            board = await self._drawing.picture(game, regret.view, prompt=preview, is_past=True)
            await request.show(screens.costly_move(browsing, mine, place, board))
        else:
            chances = dict(zip(browsing.turns, opinion.chances, strict=True))
            chart = await self._drawing.chart(game, chances, [each.turn for each in mine])
            has_played = any(seat_held(game, request.user, turn.upto) is not None for turn in self.turns)
            await request.show(screens.overview(browsing, mine, has_played, chart))

    async def _position(self, number: int, note: str = "") -> Screen:
        """After that turn or, if there is none such, the nearest before it."""
        request, game = self._request, self._game
        turn = next(turn for turn in reversed(self.turns) if turn.number <= number)
        entries = await history.entries(request.manager, game, turn.since, turn.upto)
        story = [
            line
            for at, entry in entries.items()
            for line in told(game, seat_held(game, request.user, at), {at: entry})
        ]
        view = view_after(game, request.user, turn)
        board = await self._drawing.picture(game, view, is_past=turn is not self.turns[-1])
        may_try = trial_board.is_offered(game, request.user, turn.state)
        return screens.position(self._browsing, turn.number, story, board, note, may_try=may_try)

    async def _wait_for_opinion(self) -> Opinion | None:
        """Meanwhile the game can be stepped through. None if it is no longer wanted, or has not come."""
        request, reviews = self._request, self._request.client.reviews
        key = self._game.table.id, request.user
        coming = reviews.work_out(request.manager, self._game)
        reviews.waiting[key] = request
        try:
            note = _("The computer is going over the game, which takes about 20 seconds. You can step ahead.")
            await request.show_for_now(await self._position(0, note))
            await asyncio.wait([coming], timeout=_LONGEST_WAIT)
        finally:
            if is_wanted := reviews.waiting.get(key) is request:
                del reviews.waiting[key]
        opinion = coming.result() if coming.done() and not coming.cancelled() else None
        if is_wanted and opinion is None:
            note = _("The computer has no opinion for you yet. Try again later, or step through the game.")
            await request.show(await self._position(0, note))
        return opinion if is_wanted else None


PRESSES: dict[Action, Handler] = {Action.REVIEW: _step, Action.OPINION: _opinion}
