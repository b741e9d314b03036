"""An offer of a draw, for as long as it stands."""

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines
from bot.chat.messages.screen import DANGER, Button, Screen
from bot.tables.actions import draws
from bot.tables.game import Game
from bot.words import _
from bot.words.names import name_of
from games.core.phrases import listed


def offer_line(game: Game) -> str:
    """Empty where none stands."""
    if (offer := game.table.agreements.draw) is None:
        return ""
    offered = _("{name} offers a draw.", name=escape(name_of(game, offer.agreed[0])))
    awaited = listed(escape(name_of(game, user)) for user in draws.yet_to_agree(game))
    return f"🤝 {offered} " + _("That needs {names} to agree.", names=awaited)


def reminder(game: Game, seat: int) -> str:
    """For the panel of someone whose move would decline it, and who may not have read the thread."""
    offer = game.table.agreements.draw
    if offer is None or seat in offer.side or game.table.seats[seat].user in offer.agreed:
        return ""
    return "🤝 " + _("The other side offers a draw. Agree under **More**, or move to decline it.")


def agree_button(game: Game, mark: str = "") -> list[Button]:
    """None where no offer stands."""
    offer = game.table.agreements.draw
    return (
        [Button(_("Agree"), Press(Action.DRAW, game.table.id, offer.version, mark), DANGER)] if offer else []
    )


def offer(game: Game, mark: str = "") -> Screen:
    foot = "-# " + _("To say no, just play on: the offer lapses when the other side moves.")
    play = Button(_("Play"), Press(Action.PLAY, game.table.id))
    return Screen(lines(offer_line(game), foot), [agree_button(game, mark), [play]])
