"""After a game: a rematch, the replay, the record and the ratings."""

import discord
from discord import app_commands

from bot.chat.commands.choices import installed_game, offering_games
from bot.chat.commands.starting.where_to_play import require_allowed, warn_if_mute
from bot.chat.interactions.request import Declined, Handler, Request, answered, person
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import link
from bot.chat.messages.screen import Button, Screen
from bot.chat.screens import lists
from bot.tables.actions.rematch import rematch
from bot.tables.game import Game
from bot.tables.results import history
from bot.tables.results.leaderboard import leaders, ratings_of
from bot.words import _
from bot.words.names import recorded_names
from games import CATALOG
from games.core.translation import N_
from games.records.record_file import write_record
from render import Picture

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


@app_commands.command(description=N_("Someone's ratings and results in this server"))
@app_commands.describe(player=N_("Whose; your own if you leave it out"))
@answered
async def stats(request: Request, player: discord.User | None = None) -> None:
    who = person(player or request.interaction.user)
    await request.show(
        lists.stats(who.name, await ratings_of(request.manager, request.caller.server, who.id))
    )


@app_commands.command(description=N_("This server's best players at a game"))
@app_commands.describe(game=N_("Which game"))
@offering_games
@answered
async def leaderboard(request: Request, game: str) -> None:
    await _show_leaders(request, installed_game(game), 0)


async def _show_leaders(request: Request, game: str, page: int) -> None:
    if game not in CATALOG:
        raise Declined(_("That game is not installed here. /leaderboard offers those that are."))
    ranking = await leaders(request.manager, request.caller.server, game)
    await request.show(lists.leaderboard(game, ranking, request.user, page))


async def _show_replay(request: Request, game: Game) -> None:
    game.require_started()
    limit = min(request.interaction.filesize_limit, _LARGEST_REPLAY) - _UPLOAD_MARGIN
    replays = request.client.replays
    with replays.pending.job_for(request.user):
        film = await replays.of(request.manager, game, limit)
        await request.show(Screen(_("**{game}**, turn by turn.", game=game.rules.title), picture=film))


async def _give_record(request: Request, game: Game) -> None:
    text = write_record(await history.record(request.manager, game, recorded_names(game)))
    name = f"{game.table.game}-{game.table.id}.txt"
    file = Picture(text.encode(), name, "", _("I am not allowed to upload the record here."))
    told = _("Every move, and the seed. `threadtop replay {file}` checks them.", file=name)
    await request.show(Screen(told, picture=file))


async def _leaders(request: Request, press: Press) -> None:
    await _show_leaders(request, " ".join(press.path), page_number(press.detail))


async def _replay(request: Request, press: Press) -> None:
    await _show_replay(request, await request.game(press))


async def _export(request: Request, press: Press) -> None:
    await _give_record(request, await request.game(press))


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


PRESSES: dict[Action, Handler] = {
    Action.REMATCH: _rematch,
    Action.REPLAY: _replay,
    Action.EXPORT: _export,
    Action.LEADERS: _leaders,
}
