"""Leaving a game, dealing with an absent player, and agreeing to stop."""

from typing import get_args

from discord import app_commands

from bot.chat import now
from bot.chat.commands.playing.moving import open_panel
from bot.chat.commands.starting.where_to_play import warn_if_mute
from bot.chat.interactions.request import Declined, Handler, Request, answered
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import lines, moment
from bot.chat.messages.screen import DANGER, Button, Screen
from bot.chat.screens.notices import absence_buttons, cover_warning, forfeit_warning, tally
from bot.chat.screens.seating import seat_label
from bot.chat.transport import sending
from bot.model.table import Vote
from bot.tables import sides
from bot.tables.actions import endings, lateness, lobby, seats
from bot.tables.game import Game
from bot.tables.refusals import ClocksPaused
from bot.tables.time import clocks
from bot.tables.time.pace import PACES
from bot.words import _
from games.core.translation import N_

_VOTES: dict[str, Vote] = {vote: vote for vote in get_args(Vote)}
_SUBSTITUTES: dict[str, seats.Substitute] = {name: name for name in get_args(seats.Substitute)}


@app_commands.command(description=N_("Leave this game, with or without a substitute (it asks first)"))
@answered
async def resign(request: Request) -> None:
    await ask_to_resign(request, await request.game_here())


async def ask_to_resign(request: Request, game: Game) -> None:
    if game.table.status == "lobby":
        async with request.changing(game) as change:
            await lobby.leave(change, request.user)
        await request.show(Screen(_("The game had not started, so you have simply left its lobby.")))
        return
    seat = game.require_seat(request.user)

    def press(substitute: seats.Substitute) -> Press:
        return Press(Action.RESIGN, game.table.id, detail=substitute)

    question = _("Resign from this game of **{game}**?", game=game.rules.title)
    content = f"{question} {_effect_of_resigning(game, seat)}"
    if await seats.is_resigning_rated(request.manager, game):
        content += " " + _("You will count as last.")
    buttons = [Button(_("Resign"), press("nobody"), DANGER), _keep_playing()]
    if len(game.people) > 1 and not game.table.tournament:
        content += "\n" + _(
            "Or resign and leave your seat to a substitute, so that the game goes on as it is."
        )
        buttons += [
            Button(_("Computer takes over"), press("computer")),
            Button(_("Offer to a volunteer"), press("volunteer")),
        ]
    await request.show(Screen(content, [buttons]))


@app_commands.command(description=N_("Propose to stop this game with no winner; everyone must agree"))
@answered
async def abandon(request: Request) -> None:
    await ask_to_abandon(request, await request.game_here())


async def ask_to_abandon(request: Request, game: Game) -> None:
    game.require_seat(request.user)
    others = [user for user in endings.yet_to_agree(game) if user != request.user]
    question = _("Abandon this game, with no winner and no rating?")
    effect = (
        _("It ends once the others agree.") if others else _("Nobody else has to agree, so it ends at once.")
    )
    press = Press(Action.ABANDON, game.table.id, game.table.version)
    await request.show(
        Screen(f"{question} {effect}", [[Button(_("Abandon"), press, DANGER), _keep_playing()]])
    )


@app_commands.command(description=N_("See what can be done about the player this game is waiting for"))
@answered
async def absent(request: Request) -> None:
    await ask_about_the_absent(request, await request.game_here())


async def ask_about_the_absent(request: Request, game: Game) -> None:
    game.require_seat(request.user)
    others = {seat: user for seat, user in game.awaited_people.items() if user != request.user}
    if not others:
        raise Declined(_("This game is not waiting for another person. Press Play to see how it stands."))
    if game.table.paused:
        raise ClocksPaused
    for user in others.values():
        if not await sending.is_member(request.client, game.table.server, user):
            async with request.changing(game) as change:
                await lateness.found_gone(change, user)
            game = change.game
    awaited = [seat for seat in game.table.clocks if seat in others]
    late = [seat for seat in awaited if seat in game.table.late_seats]
    if not late:
        not_late = lines(*(_not_late(game, seat) for seat in awaited))
        await request.show(Screen(not_late + " " + _("`/table abandon` proposes to stop.")))
    for seat in late:
        await (request.show if seat == late[0] else request.add)(_about_the_late(game, seat))


def _about_the_late(game: Game, seat: int) -> Screen:
    who = seat_label(game, seat)
    problem = (
        _("{name} has left the server.", name=who)
        if game.table.clocks[seat].left_server
        else _("{name} is overdue.", name=who)
    )
    next_step = forfeit_warning(game, seat) or cover_warning(game, seat) or _("What would you like to do?")
    return Screen(f"{problem} {next_step}", absence_buttons(game, seat))


def _seat_in(press: Press) -> int | None:
    return page_number(press.path[0]) if press.path else None


async def _resign(request: Request, press: Press) -> None:
    if press.detail not in _SUBSTITUTES:
        raise Declined(_("I do not know that choice. Use /table resign again."))
    async with request.changing(await request.game(press)) as change:
        await seats.resign(change, request.user, _SUBSTITUTES[press.detail])
    await request.show(Screen(_("You have resigned. Thanks for playing.")))


async def _take_seat(request: Request, press: Press) -> None:
    async with request.changing(await request.game(press)) as change:
        await seats.take_seat(change, request.caller)
    await open_panel(request, press)
    await warn_if_mute(request)


async def _vote(request: Request, press: Press) -> None:
    if press.detail not in _VOTES:
        raise Declined(_("I do not know that choice. Use /table absent to see them again."))
    async with request.changing(await request.game(press)) as change:
        is_decided = await lateness.vote(
            change, request.user, _VOTES[press.detail], press.version, _seat_in(press)
        )
    seat = change.game.seat_or_mover(_seat_in(press))
    if is_decided:
        await request.show(Screen(_("That decides it: the game goes on with a substitute.")))
    elif press.detail == "wait":
        waits = _("The game waits. If you change your mind, use `/table absent`.")
        await request.show(Screen(lines(waits, cover_warning(change.game, seat))))
    else:
        await request.show(Screen(_("Your vote is counted.") + " " + tally(change.game, seat)))


async def _cover(request: Request, press: Press) -> None:
    async with request.changing(await request.game(press)) as change:
        await lateness.cover_turn(change, request.user, press.version, _seat_in(press))
    await request.show(Screen(_("The computer plays this one turn. The seat is still theirs.")))


async def _claim(request: Request, press: Press) -> None:
    async with request.changing(await request.game(press)) as change:
        await lateness.claim_win(change, request.user, press.version, _seat_in(press))
    await request.show(Screen(_("The win is yours.")))


async def _abandon(request: Request, press: Press) -> None:
    async with request.changing(await request.game(press)) as change:
        await endings.agree_to_abandon(change, request.user, press.version)
    await request.show(
        Screen(
            _("Noted. The game ends once everyone agrees.")
            if change.table.is_open
            else _("The game is abandoned.")
        )
    )


async def _dismiss(request: Request, press: Press) -> None:
    await request.show(Screen(_("Nothing was changed.")))


def _keep_playing() -> Button:
    return Button(_("Keep playing"), Press(Action.DISMISS))


def _effect_of_resigning(game: Game, seat: int) -> str:
    if seats.has_partner_left_to_play(game, seat):
        return _("It cannot be undone, and the computer takes your seat, so that your side plays on.")
    if sides.teams(game):
        return _("It cannot be undone, and your side loses.")
    if game.seats_in_play == 1:
        return _("It cannot be undone, and the game is lost.")
    if game.seats_in_play == 2:
        return _("It cannot be undone, and your opponent wins.")
    if len(game.people) > 1:
        return _("It cannot be undone, and the others play on without your pieces.")
    if any(seat.may_return for seat in game.table.seats):
        return _("It cannot be undone, and the game waits for a replaced player to come back.")
    return _("It cannot be undone, and the game ends, with no winner.")


def _not_late(game: Game, seat: int) -> str:
    table, clock, name = game.table, game.table.clocks[seat], seat_label(game, seat)
    if clock.away and clock.back_at:
        return _(
            "{name} is not late: they are away until {date}.",
            name=name,
            date=moment(clock.back_at, "D"),
        )
    if PACES[table.pace].warning is None:
        return _("{name} is not late: this game has no time limit.", name=name)
    if clock.due and (ends := clocks.overdue_at(table, seat, now())):
        # Translators: {when} is such as "in 3 hours".
        return _(
            "{name} is not late: their time, with any reserve, runs out {when}.", name=name, when=moment(ends)
        )
    return _("{name} is not late: their clock is stopped.", name=name)


PRESSES: dict[Action, Handler] = {
    Action.RESIGN: _resign,
    Action.TAKE_SEAT: _take_seat,
    Action.VOTE: _vote,
    Action.COVER: _cover,
    Action.CLAIM: _claim,
    Action.ABANDON: _abandon,
    Action.DISMISS: _dismiss,
}
