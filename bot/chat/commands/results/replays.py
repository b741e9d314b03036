"""A game as an animation, and as a record."""

import logging
from datetime import UTC, datetime

from discord import app_commands

from bot.chat.interactions.request import Handler, Request, answered
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import Screen
from bot.tables.game import Game
from bot.tables.guard import GameFault, rules_of
from bot.tables.results import history
from bot.tables.sides import with_result
from bot.words import _
from bot.words.names import recorded_names
from games.core.export import LONGEST_EXPORT, FinishedGame
from games.core.translation import N_
from games.records.record import Record
from games.records.record_file import write_record
from render import Picture

log = logging.getLogger(__name__)

# A file at exactly the limit is refused, because the request around it counts too.
_UPLOAD_MARGIN = 100_000
_LARGEST_REPLAY = 10 * 1024 * 1024


@app_commands.command(description=N_("Watch this game so far as an animation"))
@answered
async def replay(request: Request) -> None:
    await _show_replay(request, await request.game_here())


@app_commands.command(description=N_("Get the record of this finished game, with its seed"))
@answered
async def export(request: Request) -> None:
    await _give_record(request, await request.game_here())


async def _show_replay(request: Request, game: Game) -> None:
    game.require_started()
    limit = min(request.interaction.filesize_limit, _LARGEST_REPLAY) - _UPLOAD_MARGIN
    replays = request.client.replays
    with replays.pending.job_for(request.user):
        animation = await replays.of(request.manager, game, limit)
        await request.show(Screen(_("**{game}**, turn by turn.", game=game.rules.title), picture=animation))


async def _give_record(request: Request, game: Game) -> None:
    record = await history.record(request.manager, game, recorded_names(game))
    name = f"{game.table.game}-{game.table.id}.txt"
    file = Picture(write_record(record).encode(), name, "", _("I am not allowed to upload the record here."))
    told = _("Every move, and the seed. `threadtop replay {file}` checks them.", file=name)
    await request.show(Screen(told, picture=file, further_file=_own_file(game, record)))


def _own_file(game: Game, record: Record) -> Picture | None:
    """The game in a format of its own. A bug there must not withhold the record."""
    table = game.table
    finished = FinishedGame(
        state=game.state,
        moves=tuple(step.move for step in record.steps if step.move),
        names=record.names,
        ranks=with_result(game, game.rules.view(game.state, None)).ranks,
        day=datetime.fromtimestamp(table.touched_at, UTC).date(),
    )
    try:
        file = rules_of(table.game).export(finished)
    except GameFault:
        log.exception("Table %s: the game's own file failed, so the record goes alone.", table.id)
        return None
    if file is None or len(file.text) > LONGEST_EXPORT:
        return None
    return Picture(file.text.encode(), f"{table.game}-{table.id}.{file.extension}", "", "")


async def _replay(request: Request, press: Press) -> None:
    await _show_replay(request, await request.game(press))


async def _export(request: Request, press: Press) -> None:
    await _give_record(request, await request.game(press))


PRESSES: dict[Action, Handler] = {Action.REPLAY: _replay, Action.EXPORT: _export}
