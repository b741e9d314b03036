"""The panel's More: all that this person can do at this table now. To offer something else, add an entry."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.commands.managing import draws, moderating, pacing, seats
from bot.chat.interactions.request import Handler, Request
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import lines, link
from bot.chat.messages.screen import PRIMARY, Button, Screen, button_rows
from bot.model.table import Seat
from bot.tables import trial_board
from bot.tables.actions.draws import why_no_offer, yet_to_agree
from bot.tables.actions.moderating import removable
from bot.tables.game import Game
from bot.words import _
from games.core.translation import N_


class Asker:
    """What decides which entries somebody is offered."""

    def __init__(self, request: Request, game: Game) -> None:
        self.user, self.game, self.table = request.user, game, game.table
        is_running, is_seated = game.table.status == "running", game.seat_of(request.user) is not None
        held = game.held_seat(request.user)
        self.seat = Seat() if held is None else game.table.seats[held]
        self.plays = is_running and is_seated
        self.plays_friendly = self.plays and not game.table.tournament
        self.moderates = is_running and moderating.is_moderator(request, game)
        self.is_impartial = not (game.table.tournament and is_seated)


@dataclass(frozen=True)
class Entry:
    name: str
    """It is in buttons that have been posted, so it never changes."""
    label: str
    opens: Action | Callable[[Request, Game], Awaitable[None]]
    """The action of its button, or what its slash command does with the table. Either checks who may."""
    is_offered: Callable[[Asker], bool] = lambda asker: True
    is_final: bool = False
    """Whether it acts without asking first, so that a second tap on More must not reach it."""


def _may_pause(asker: Asker) -> bool:
    if asker.moderates and asker.is_impartial:
        return asker.table.paused != "moderator"
    return asker.plays_friendly and not asker.table.paused


def _may_resume(asker: Asker) -> bool:
    return bool(asker.table.paused) and (asker.moderates or (asker.plays and asker.table.paused == "players"))


def _waits_for_a_person(asker: Asker) -> bool:
    others = set(asker.game.awaited_people.values()) - {asker.user}
    return asker.plays and bool(others) and not asker.table.paused


def _may_offer_a_draw(asker: Asker) -> bool:
    if not asker.plays or asker.table.agreements.draw:
        return False
    return why_no_offer(asker.game, asker.game.require_seat(asker.user)) is None


def _is_offered_a_draw(asker: Asker) -> bool:
    return asker.plays and asker.user in yet_to_agree(asker.game)


def _may_remove(asker: Asker) -> bool:
    return asker.moderates and not asker.table.tournament and bool(set(removable(asker.table)) - {asker.user})


def _may_try(asker: Asker) -> bool:
    game = asker.game
    return asker.plays and trial_board.is_offered(game, asker.user, trial_board.present(game, asker.user))


_ENTRIES = (
    # Translators: a button that opens a private board, on which moves can be tried.
    Entry("try", N_("Try it"), Action.TRY, _may_try),
    Entry("lines", N_("If-then moves"), Action.IF_THEN, lambda asker: bool(asker.seat.lines)),
    Entry("notes", N_("Notes"), Action.NOTES, lambda asker: asker.plays or bool(asker.seat.notes)),
    Entry("history", N_("History"), Action.HISTORY),
    Entry("review", N_("Review"), Action.REVIEW),
    Entry("replay", N_("Replay"), Action.REPLAY),
    Entry("rules", N_("Rules"), Action.RULES),
    Entry("export", N_("Export"), Action.EXPORT, lambda asker: not asker.table.is_open),
    # Translators: a button that stops a game's clocks.
    Entry("pause", N_("Pause"), pacing.ask_to_pause, _may_pause, is_final=True),
    Entry("resume", N_("Start the clocks"), Action.RESUME, _may_resume, is_final=True),
    Entry("pace", N_("Pace"), pacing.ask_for_a_pace, lambda asker: asker.plays_friendly),
    Entry("language", N_("Language"), Action.LANGUAGE, lambda asker: asker.plays or asker.moderates),
    Entry("absent", N_("Absent player"), seats.ask_about_the_absent, _waits_for_a_person),
    Entry("draw", N_("Offer a draw"), draws.offer_a_draw, _may_offer_a_draw, is_final=True),
    Entry("offer", N_("Agree to a draw"), draws.show_the_offer, _is_offered_a_draw),
    Entry("abandon", N_("Abandon"), seats.ask_to_abandon, lambda asker: asker.plays),
    Entry("resign", N_("Resign"), seats.ask_to_resign, lambda asker: asker.plays),
    Entry("remove", N_("Remove a player"), moderating.ask_whom_to_remove, _may_remove),
    Entry(
        "end", N_("End the game"), moderating.ask_to_end, lambda asker: asker.moderates and asker.is_impartial
    ),
)


def _button(entry: Entry, game: Game) -> tuple[Action, Button]:
    action, detail = (entry.opens, "") if isinstance(entry.opens, Action) else (Action.MORE_ENTRY, entry.name)
    return action, Button(
        _(entry.label), Press(action, game.table.id, detail=detail), is_final=entry.is_final
    )


async def _more(request: Request, press: Press) -> None:
    game = await request.game(press)
    game.require_started()
    asker = Asker(request, game)
    offered = [_button(entry, game) for entry in _ENTRIES if entry.is_offered(asker)]
    buttons = [button for action, button in offered if request.may_press(action, game.table)]
    rest = _("The rest is in the game's own server: {link}", link=link(game.table))
    head = _("**{game}**: what would you like to do?", game=game.rules.title)
    back = Button(_("Back to the game"), Press(Action.PLAY, game.table.id), PRIMARY)
    await request.show(
        Screen(lines(head, rest if len(buttons) < len(offered) else ""), button_rows([*buttons, back]))
    )


async def _open(request: Request, press: Press) -> None:
    opens = next((entry.opens for entry in _ENTRIES if entry.name == press.detail), None)
    if callable(opens):
        await opens(request, await request.game(press))
    else:
        await _more(request, press)


PRESSES: dict[Action, Handler] = {Action.MORE: _more, Action.MORE_ENTRY: _open}
