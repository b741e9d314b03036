"""A DM, which takes the place of a ping in the thread."""

from collections.abc import Sequence

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, link, with_story
from bot.chat.messages.screen import Button, Screen
from bot.chat.screens import clocks
from bot.chat.screens.dropped_plan import why_plan_stopped
from bot.chat.screens.notices import cover_warning, forfeit_warning, what_is_awaited
from bot.chat.screens.post import earlier_moves, turn_buttons, what_was_lost
from bot.chat.screens.seating import outcome, standings
from bot.model.delivery import Delivery, DeliveryKind
from bot.tables.game import Game
from bot.words import _
from bot.words.names import seat_names
from games.core.phrases import listed
from render import Picture


def direct(game: Game, delivery: Delivery, user: int, story: Sequence[str], board: Picture) -> Screen:
    """The user's turn can be played from it. Anything else is done in the thread."""
    buttons = [Button(_("My games"), Press(Action.MY_GAMES, detail=delivery.mark))]
    if game.to_act is None:
        view = game.rules.view(game.shown_state, None)
        head, foot = outcome(game, view), standings(game, view)
    elif (seat := game.seat_of(user)) is None or (delivery.kind == "post" and seat not in game.table.clocks):
        head, foot = what_was_lost(game, user), ""
    elif delivery.seat not in (None, seat) or seat not in game.table.clocks:
        head = what_is_awaited(game, game.seat_or_mover(delivery.seat))
        foot = _("Open the game to choose what to do about it.")
    else:
        head = _turn(game, delivery.kind, seat)
        foot = lines(
            why_plan_stopped(game, seat),
            forfeit_warning(game, seat),
            cover_warning(game, seat),
            clocks.small_print(game, seat),
        )
        buttons = turn_buttons(game, delivery.mark)
    buttons.append(Button(_("Open the game"), link(game.table)))
    return Screen(with_story(head, story, foot, earlier_moves()), [buttons], board)


def _turn(game: Game, kind: DeliveryKind, own: int) -> str:
    title = game.rules.title
    match kind:
        case "reminder":
            head = _("A reminder: it is still your turn in **{game}**.", game=title)
        case "overdue":
            head = _("Your turn in **{game}** is overdue. You can still play it.", game=title)
        case _:
            head = _("It is your turn in **{game}**.", game=title)
    if others := [escape(name) for seat, name in enumerate(seat_names(game)) if seat != own]:
        head += " " + _("You are playing with {names}.", names=listed(others))
    return head
