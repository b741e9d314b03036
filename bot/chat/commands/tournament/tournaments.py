"""/tournament, and the buttons on a tournament's message."""

from typing import get_args

import discord
from discord import app_commands

from bot.chat.commands.choices import installed_game, offering_games
from bot.chat.commands.starting.where_to_play import place_for_a_game, warn_if_mute
from bot.chat.commands.tournament.tournament_access import (
    WHICH_TOURNAMENT,
    pressed_tournament,
    require_organiser,
    suggest_tournaments,
    tournament_here,
)
from bot.chat.interactions.request import Declined, Handler, Request, answered, person
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import escape
from bot.chat.messages.screen import DANGER, Button, Screen
from bot.chat.screens import tournament as screens
from bot.chat.screens.moderating import leave_it_be
from bot.chat.screens.sign_up import start_line
from bot.model.tournament import Format, Tournament
from bot.tables.actions.moderating import require_welcome
from bot.tournaments import organising
from bot.words import _
from bot.words.spreadsheet import csv_file
from bot.words.tournament_results import result_rows
from bot.words.tournaments import title
from games.core.translation import N_
from render import Picture

TOURNAMENT = app_commands.Group(
    name="tournament", description=N_("Run a game night, a league, a Swiss, a knockout or a ladder")
)

_FORMATS: dict[str, Format] = {name: name for name in get_args(Format)}
_FORMAT_NAMES = {
    # Translators: a tournament's format, as a choice in `/tournament create`.
    "one-round": N_("one-round"),
    "league": N_("league"),
    "swiss": N_("swiss"),
    "knockout": N_("knockout"),
    "ladder": N_("ladder"),
}
_SURE = "sure"


@TOURNAMENT.command(description=N_("For organisers: post a sign-up message in this channel"))
@app_commands.describe(
    game=N_("What to play"),
    format=N_("One round for a game night or a lesson; a league holds up to 12, and the others 128"),
    size=N_("The most players at a table; two if you leave it out"),
)
@offering_games
@app_commands.choices(format=[app_commands.Choice(name=_FORMAT_NAMES[name], value=name) for name in _FORMATS])
@answered
async def create(request: Request, game: str, format: str, size: int | None = None) -> None:
    server = request.caller.server
    require_organiser(request)
    await require_welcome(request.manager, request.caller)
    place = await place_for_a_game(request)
    if place.in_place:
        raise Declined(_("Each game of a tournament needs a thread of its own. Use this in a text channel."))
    tournament = await organising.create(
        request.manager,
        server,
        place.channel,
        installed_game(game),
        _FORMATS[format],
        size,
        await request.public_language(),
    )
    told = _(
        "I am posting the sign-up message. Its **Settings** have the name, pace and start time. "
        "Press **Join** only if you want to play too."
    )
    if tournament.season:
        told = _(
            "I am posting the ladder's message. It starts by itself in a day, or when you press **Start**. "
            "Until then, its **Settings** have the name and the length of a season. "
            "Press **Join** only if you want to play too."
        )
    await request.show(Screen(told))


@TOURNAMENT.command(description=N_("For organisers: close the sign-up and make the first tables"))
@app_commands.describe(tournament=WHICH_TOURNAMENT)
@app_commands.autocomplete(tournament=suggest_tournaments)
@answered
async def start(request: Request, tournament: str = "") -> None:
    await _start(request, await tournament_here(request, tournament))


@TOURNAMENT.command(description=N_("For organisers: call a tournament off (it asks first)"))
@app_commands.describe(tournament=WHICH_TOURNAMENT)
@app_commands.autocomplete(tournament=suggest_tournaments)
@answered
async def cancel(request: Request, tournament: str = "") -> None:
    found = await tournament_here(request, tournament)
    require_organiser(request)
    organising.require_open(found)
    question = _(
        "Cancel **{name}**? Its unfinished games end with no result, and there is no champion.",
        name=escape(title(found)),
    )
    await _ask(
        request, question, Button(_("Cancel the tournament"), Press(Action.CALL_OFF, found.id), DANGER)
    )


@TOURNAMENT.command(description=N_("For organisers: take someone out; they lose any game under way"))
@app_commands.describe(player=N_("Whom to remove"), tournament=WHICH_TOURNAMENT)
@app_commands.autocomplete(tournament=suggest_tournaments)
@answered
async def remove(request: Request, player: discord.User, tournament: str = "") -> None:
    found = await tournament_here(request, tournament)
    require_organiser(request)
    await organising.remove(request.manager, found.id, player.id, request.user)
    told = _("{player} is out of **{name}**.", player=escape(person(player).name), name=escape(title(found)))
    await request.show(Screen(told))


@TOURNAMENT.command(description=N_("Get a tournament's standings and results as a spreadsheet"))
@app_commands.describe(tournament=WHICH_TOURNAMENT)
@app_commands.autocomplete(tournament=suggest_tournaments)
@answered
async def results(request: Request, tournament: str = "") -> None:
    found = _paired(await tournament_here(request, tournament))
    rows = result_rows(await organising.with_every_match(request.manager, found))
    name = f"{found.game}-{found.format}-{found.id}.csv"
    file = Picture(csv_file(rows), name, "", _("I am not allowed to upload the results here."))
    told = _("The results of **{name}**, with a row for each entrant.", name=escape(title(found)))
    await request.show(Screen(told, picture=file))


async def _start(request: Request, tournament: Tournament) -> None:
    require_organiser(request)
    await organising.start(request.manager, tournament.id)
    await request.show(Screen(_("It has started. I am making its tables, each with a thread.")))


async def _ask(request: Request, question: str, yes: Button) -> None:
    await request.show(Screen(question, [[yes, leave_it_be()]]))


def _paired(tournament: Tournament) -> Tournament:
    if not tournament.has_standings:
        raise Declined(_("This tournament has not started, so it has no results."))
    return tournament


async def _enter(request: Request, press: Press) -> None:
    tournament = await pressed_tournament(request, press)
    tournament = await organising.join(request.manager, tournament.id, request.caller)
    told = _("You are in. I will add you to the thread of each of your games.")
    if tournament.stage == "sign_up":
        when = start_line(tournament)
    else:
        when = _("The next starts as soon as a rival is free.")
    await request.show(Screen(f"{told} {when}"))
    await warn_if_mute(request)


async def _withdraw(request: Request, press: Press) -> None:
    tournament = await pressed_tournament(request, press)
    if tournament.stage == "running" and not tournament.season and press.detail != _SURE:
        organising.require_entrant(tournament, request.user)
        question = _("Leave the tournament? You lose your unfinished games in it, and cannot come back.")
        sure = Press(Action.WITHDRAW, tournament.id, detail=_SURE)
        await _ask(request, question, Button(_("Withdraw"), sure, DANGER))
        return
    await organising.leave(request.manager, tournament.id, request.user)
    told = _("You have left the tournament.")
    if tournament.season and tournament.has_standings:
        told = _(
            "You have left the ladder, and get no new game. Play out any that is under way, or resign it. "
            "**Join** brings you back, with this season's results and your chance of its title."
        )
    await request.show(Screen(told))


async def _launch(request: Request, press: Press) -> None:
    await _start(request, await pressed_tournament(request, press))


async def _call_off(request: Request, press: Press) -> None:
    tournament = await pressed_tournament(request, press)
    require_organiser(request)
    await organising.cancel(request.manager, tournament.id)
    await request.show(Screen(_("The tournament is cancelled.")))


async def _standings(request: Request, press: Press) -> None:
    """A public message's button has its page in place of a version, since its detail carries the mark."""
    page = press.version if press.action is Action.STANDINGS else page_number(press.detail)
    tournament = _paired(await pressed_tournament(request, press))
    await request.show(await screens.standings_page(request.client.panel_drawing, tournament, page))


PRESSES: dict[Action, Handler] = {
    Action.ENTER: _enter,
    Action.WITHDRAW: _withdraw,
    Action.LAUNCH: _launch,
    Action.CALL_OFF: _call_off,
    Action.STANDINGS: _standings,
    Action.STANDINGS_PAGE: _standings,
}
