"""Lists of tables."""

import logging
from collections.abc import Mapping, Sequence

from bot.chat import now
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, link, moment, pages
from bot.chat.messages.screen import EMBED_LIMIT, Button, Screen
from bot.chat.screens.paging import page_buttons
from bot.chat.screens.panel import next_game
from bot.chat.screens.seating import outcome
from bot.model.errors import GameFailed
from bot.model.table import Table
from bot.tables.game import Game
from bot.tables.guard import GameFault
from bot.tables.invitations import held_seats
from bot.tables.sides import with_result
from bot.tables.time import allowances, countdown
from bot.tables.time.pace import PACES
from bot.words import _, ngettext, pgettext
from bot.words.names import seat_names
from bot.words.refusals import why_parked
from bot.words.settings import duration, pace_label
from games.core.phrases import listed, ordinal
from games.core.types import View

log = logging.getLogger(__name__)


def my_games(games: Sequence[Game], user: int, servers: Mapping[int, str], page: int) -> Screen:
    """`servers` names those that are not the reader's present one."""
    if not games:
        return Screen(
            _("You have no table. In a server, `/play` starts one, and `/tables` lists those to join.")
        )
    turns = sum(game.awaits(user) for game in games)
    waiting = turns + sum(countdown.waits_for(game, user) for game in games)
    head = (
        ngettext("**{count} game is waiting for you.**", "**{count} games are waiting for you.**", waiting)
        if waiting
        else _("No game is waiting for you.")
    )
    book = pages(
        (table_row(game, _my_status(game, user), servers.get(game.table.server)) for game in games),
        EMBED_LIMIT,
    )
    return listing(head, book, Press(Action.MY_GAMES), page, [next_game()] if turns else [])


def past_games(
    games: Sequence[Game], user: int, servers: Mapping[int, str], press: Press, page: int
) -> Screen:
    if not games:
        return Screen(_("You have not finished a game yet. `/games` lists those under way."))
    head = ngettext("{count} past game:", "{count} past games, the latest first:", len(games))
    rows = (table_row(game, _result(game, user), servers.get(game.table.server)) for game in games)
    return listing(head, pages(rows, EMBED_LIMIT), press, page)


def listing(
    head: str, book: Sequence[str], press: Press, page: int, buttons: Sequence[Button] = ()
) -> Screen:
    """The list may have shrunk since the button was made, so a page past its end is the last."""
    last = len(book) - 1
    page = min(page, last)
    number = "-# " + _("Page {page} of {pages}", page=page + 1, pages=len(book))
    content = lines(head, number if last else "")
    return Screen(content, [page_buttons(press, page, last), buttons], card=book[page])


def table_row(game: Game, status: str, server: str | None = None) -> str:
    title, names = f"[{game.rules.title}]({link(game.table)})", escape(listed(seat_names(game)))
    row = _("{game} with {names}: {status}", game=title, names=names, status=status)
    return f"{row} · {escape(server)}" if server else row


def _result(game: Game, user: int) -> str:
    try:
        view = with_result(game, game.rules.view(game.shown_state, None))
    except (GameFault, GameFailed):
        log.exception("Table %s: its result cannot be listed.", game.table.id)
        return moment(game.table.touched_at, "D")
    facts = [outcome(game, view), moment(game.table.touched_at, "D")]
    if view.has_places and not view.is_draw:
        # Translators: {place} is an ordinal, such as "2nd".
        facts.insert(1, _("Your place: {place}", place=ordinal(_place(game.table, view, user))))
    return " · ".join(facts)


def _place(table: Table, view: View, user: int) -> int:
    """Someone whose seat went to a substitute counts as last, however that seat fared."""
    for number, seat in enumerate(table.seats):
        if user == (seat.former if seat.has_left else seat.user):
            return view.place_of(number)
    return len(view.teams or view.ranks)


def _my_status(game: Game, user: int) -> str:
    table = game.table
    if not table.is_open:
        return pgettext("a table's status", "over")
    if table.parked:
        return escape(why_parked(table))
    if countdown.waits_for(game, user):
        return _("**enough players**, waiting for you to press Start")
    if game.to_act is None:
        return lobby_status(table)
    if game.seat_of(user) is None:
        return _("the computer has your seat, and Play there takes it back")
    if table.dormant:
        return _("dormant, until someone presses Play")
    return _my_turn(game, user) if game.is_turn_of(user) else _their_turn(game)


def _my_turn(game: Game, user: int) -> str:
    table, clock = game.table, game.table.clocks[game.require_seat(user)]
    if table.paused:
        return _("**your turn**, with the clocks paused")
    if clock.overdue:
        return _("**your turn**, overdue")
    if not (clock.due and PACES[table.pace].warning):
        return _("**your turn**")
    when = moment(clock.due)
    if clock.in_reserve:
        # Translators: here and below, {when} is a time from now, such as "in 3 hours".
        return _("**your turn**, and your reserve runs out {when}", when=when)
    if reserve := allowances.reserve_left(table, user):
        return _("**your turn**, due {when}, with {time} in reserve", when=when, time=duration(reserve))
    return _("**your turn**, due {when}", when=when)


def _their_turn(game: Game) -> str:
    table, names = game.table, [escape(seat_names(game)[seat]) for seat in game.awaited]
    if table.paused and len(names) > 1:
        return _("waiting for {names}, with the clocks paused", names=listed(names))
    if table.paused:
        return _("waiting for {name}, with the clocks paused", name=names[0])
    late = [escape(seat_names(game)[seat]) for seat in table.late_seats]
    if len(late) > 1:
        return _("waiting for {names}, who are **overdue**: see `/table absent` there", names=listed(late))
    if late:
        return _("waiting for {name}, who is **overdue**: see `/table absent` there", name=late[0])
    if len(names) > 1:
        return _("waiting for {names}", names=listed(names))
    return waiting_for_the_away(game) or _("waiting for {name}", name=names[0])


def waiting_for_the_away(game: Game) -> str:
    """Of whoever is away for longest. Empty if no awaited player is."""
    returns = [(clock.back_at, seat) for seat, clock in game.table.clocks.items() if clock.back_at]
    if not returns:
        return ""
    back_at, seat = max(returns)
    name = escape(seat_names(game)[seat])
    return _("waiting for {name}, who is away until {date}", name=name, date=moment(back_at, "D"))


def lobby_status(table: Table) -> str:
    held = 0 if table.invite_only else held_seats(table, now())
    free = table.size - len(table.seats) - held
    facts = [
        ngettext("**{count} free seat**", "**{count} free seats**", free) if free else "",
        ngettext("{count} seat held for a guest", "{count} seats held for guests", held) if held else "",
        _("{pace} pace", pace=pace_label(table.pace)),
        _("by invitation") if table.invite_only else "",
    ]
    return ", ".join(filter(None, facts))
