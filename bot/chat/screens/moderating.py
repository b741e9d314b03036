"""What a moderator is asked and told."""

from collections.abc import Sequence

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, link, pages
from bot.chat.messages.screen import DANGER, EMBED_LIMIT, Button, Pick, Row, Screen, Select, button_rows
from bot.chat.screens.lists import listing
from bot.chat.screens.seating import outcome, standings
from bot.tables.actions import moderating
from bot.tables.game import Game
from bot.tables.results.ratings import is_rated
from bot.words import _, ngettext
from bot.words.names import name_of, seat_names
from games.core.phrases import listed

AS_IT_STANDS = "standings"
TO_COMPUTER, TO_VOLUNTEER = ("computer",), ("volunteer",)
_MOST_LINKS = 8


def table_label(game: Game) -> str:
    named = _("{game} with {players}", game=game.rules.title, players=listed(seat_names(game)))
    return f"#{game.table.tag} {named}"


def how_to_end(game: Game, moderator: int) -> Screen:
    """The standings are not previewed, since in some games they are secret until the end."""
    table = game.table

    def ending(label: str, detail: str = "") -> Button:
        return Button(label, Press(Action.END, table.id, detail=detail), DANGER)

    which, no_result = f"-# {escape(table_label(game))}", ending(_("End the game"))
    question = _("End this game for everyone, with no winner and no rating? It cannot be undone.")
    if table.status == "lobby" or len(table.seats) == 1:
        return Screen(lines(question, which), [[no_result, leave_it_be()]])
    if moderating.has_sat(table, moderator):
        why = _("You have sat at this table, so only another moderator can give it a result.")
        return Screen(lines(question, why, which), [[no_result, leave_it_be()]])
    names = seat_names(game)
    winners = [
        ending(
            _("{name}'s side wins", name=names[seat]) if partners else _("{name} wins", name=names[seat]),
            str(seat),
        )
        for seat, *partners in moderating.possible_winners(game)
    ]
    question = _(
        "How shall this game end? **End the game** gives no result. Or keep the standings as they are, or "
        "name the winner. Whichever you choose, it is unrated and cannot be undone."
    )
    first: Row = [no_result, ending(_("Standings as they are"), AS_IT_STANDS), leave_it_be()]
    return Screen(lines(question, which), [first, *button_rows(winners)])


def ended(game: Game) -> Screen:
    if not game.table.awarded:
        return Screen(_("The table is closed."))
    view = game.rules.view(game.shown_state, None)
    return Screen(lines(_("The table is closed."), outcome(game, view), standings(game, view)))


def whom_to_remove(game: Game, asker: int) -> Screen:
    users = [user for user in moderating.removable(game.table) if user != asker]
    if not users:
        return Screen(_("There is nobody else at this table to remove."))
    picks = [Pick(str(user), name_of(game, user)) for user in users]
    return Screen(
        lines(_("Who is to be removed?"), f"-# {escape(table_label(game))}"),
        [Select(_("Pick a player"), Press(Action.REMOVE, game.table.id), picks), [leave_it_be()]],
    )


def how_to_replace(game: Game, user: int, moderator: int) -> Screen:
    table = game.table

    def giving(label: str, to: tuple[str]) -> Button:
        return Button(label, Press(Action.REMOVE, table.id, detail=str(user), path=to), DANGER)

    sentences = [
        _("Remove {name} from this game? They cannot take the seat back.", name=escape(name_of(game, user)))
    ]
    if moderating.removable(table) == [user]:
        sentences.append(_("No other person is at the table, so the game ends."))
    elif is_rated(table) and moderating.has_sat(table, moderator):
        sentences.append(_("You have sat at this table, so the game will be unrated."))
    elif is_rated(table):
        sentences.append(_("If the game is rated, they count as last."))
    choices = [giving(_("Seat to the computer"), TO_COMPUTER), giving(_("Seat to a volunteer"), TO_VOLUNTEER)]
    return Screen(" ".join(sentences), [[*choices, leave_it_be()]])


def banned(user: int, playing: Sequence[Game]) -> Screen:
    mention = f"<@{user}>"
    head = _(
        "{player} is banned from starting or joining games in this server. "
        "To end that, use `/server ban` again with `undo`.",
        player=mention,
    )
    friendly = [link(game.table) for game in playing if not game.table.tournament]
    in_tournaments = [link(game.table) for game in playing if game.table.tournament]
    to_replace = ngettext(
        "They still have a seat in {count} game, where `/table remove` replaces them:",
        "They still have a seat in {count} games, where `/table remove` replaces them:",
        len(friendly),
    )
    to_take_out = ngettext(
        "They still have {count} tournament game, and `/tournament remove` takes them out:",
        "They still have {count} tournament games, and `/tournament remove` takes them out:",
        len(in_tournaments),
    )
    advice = ((to_replace, friendly), (to_take_out, in_tournaments))
    return Screen(lines(head, *(lines(how, *links[:_MOST_LINKS]) for how, links in advice if links)))


def bans(users: Sequence[int], page: int) -> Screen:
    if not users:
        return Screen(_("Nobody is banned from games in this server."))
    head = ngettext(
        "{count} person is banned from games here:", "{count} people are banned from games here:", len(users)
    )
    # Discord cannot always show the name of someone who has left, and an id can be pasted into the command.
    return listing(
        head, pages((f"<@{user}> `{user}`" for user in users), EMBED_LIMIT), Press(Action.BANS), page
    )


def leave_it_be() -> Button:
    return Button(_("Leave it be"), Press(Action.DISMISS))
