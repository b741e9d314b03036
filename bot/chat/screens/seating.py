"""Naming seats in messages."""

from collections.abc import Iterable, Sequence

from bot.chat.messages.markdown import escape
from bot.tables.game import Game
from bot.tables.sides import all_sides, with_result
from bot.words import _
from bot.words.names import name_of, seat_names
from games.core.phrases import listed, ordinal
from games.core.translation import reworded
from games.core.types import View
from render.catalog import seats_of


def seat_label(game: Game, seat: int, pinged: Sequence[int] = ()) -> str:
    """The seat's badge and name. The name is a mention only where the message is meant to ping it."""
    user = game.table.seats[seat].user
    name = f"<@{user}>" if user in pinged else escape(seat_names(game)[seat])
    return reworded(name, lambda form: f"{seats_of(game.table.game)[seat].emoji} {form}")


def seat_labels(game: Game, seats: Iterable[int], pinged: Sequence[int] = ()) -> str:
    return listed(seat_label(game, seat, pinged) for seat in seats)


def waiting_for(game: Game) -> str:
    who = seat_labels(game, game.awaited)
    if len(game.awaited) > 1:
        return _("Waiting for {players}.", players=who)
    return _("Waiting for {player}.", player=who)


def mentions(users: Sequence[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def awaited_back(game: Game) -> str:
    """Why nothing happens at a running table with no person seated; otherwise empty."""
    names = [escape(name_of(game, seat.former)) for seat in game.table.seats if seat.may_return]
    if game.people or not names:
        return ""
    return _(
        "Only computers are seated, so the game waits for {names} to come back.", names=listed(names, "or")
    )


def outcome(game: Game, view: View) -> str:
    """How the game ended, in a sentence."""
    title, view = game.rules.title, with_result(game, view)
    if not view.ranks:
        return _("This game of **{game}** was ended early, with no winner.", game=title)
    if view.is_draw:
        return "🤝 " + _("**{game}** ends in a draw.", game=title)
    first = [seat for seat, place in enumerate(view.ranks) if place == 1]
    winners = [seat_label(game, seat) for seat in first]
    if not winners and len(view.ranks) == 1:
        return _("{player} loses **{game}**.", player=seat_label(game, 0), game=title)
    if not winners:
        return _("Everyone loses **{game}**.", game=title)
    if len(winners) == 1:
        return "🏆 " + _("{player} wins **{game}**!", player=winners[0], game=title)
    if first in map(sorted, view.teams):
        return "🏆 " + _("{players} win **{game}**!", players=listed(winners), game=title)
    return "🏆 " + _("{players} share the win in **{game}**!", players=listed(winners), game=title)


def standings(game: Game, view: View) -> str:
    """A line for each side."""
    rows, result = [], with_result(game, view)
    for side in sorted(all_sides(game), key=lambda side: result.ranks[side[0]]) if result.ranks else ():
        alike: dict[str, list[str]] = {}
        for seat in side:
            alike.setdefault(_standing(game, view, seat), []).append(seat_label(game, seat))
        row = " · ".join(f"{listed(names)}: {standing}" for standing, names in alike.items())
        has_place = result.has_places and not result.is_draw
        rows.append(f"**{ordinal(result.place_of(side[0]))}** {row}" if has_place else row)
    return "\n".join(rows)


def _standing(game: Game, view: View, number: int) -> str:
    """The score, unless it was leaving that decided the place."""
    seats = game.table.seats
    if seats[number].has_left:
        return _("resigned") if seats[number].resigned else _("left the game")
    if game.seats_in_play == 1 < len(seats) and view.ranks and view.ranks[number] == 1:
        return _("the last one in the game")
    if game.table.awarded:
        # To its rules the game is still on, so they show a secret score only to its own seat.
        view = with_result(game, game.rules.view(game.shown_state, number))
    return escape(game.rules.standing(view, number))
