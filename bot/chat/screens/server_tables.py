"""All that is going on in a server: first what can be joined, then what is held up, then the rest."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment, pages
from bot.chat.messages.screen import BUTTONS_IN_A_ROW, EMBED_LIMIT, Button, Screen, button_rows
from bot.chat.screens.lists import listing, lobby_status, table_row, waiting_for_the_away
from bot.chat.screens.tournament import address
from bot.model.seek import Seek
from bot.model.tournament import Tournament
from bot.tables.game import Game
from bot.words import _, ngettext, pgettext
from bot.words.names import seat_names
from bot.words.tournament_pages import progress
from bot.words.tournaments import title
from games import CATALOG
from games.core.phrases import listed
from games.core.translation import N_

_Kind = Literal["lobby", "vacant", "overdue", "parked", "paused", "running", "dormant"]
_ORDER = get_args(_Kind)
_MOST_TO_TAKE_UP = 3 * BUTTONS_IN_A_ROW


def server_tables(
    games: Sequence[Game], tournaments: Sequence[Tournament], seeks: Sequence[Seek], user: int, page: int
) -> Screen:
    if not (games or tournaments or seeks):
        return Screen(_("There is no open table in this server. `/play` starts one."))
    kinds = Counter(map(_kind, games))
    counts = {
        N_("Looking for a game: {number}"): len({seek.user for seek in seeks}),
        N_("Tournaments: {number}"): len(tournaments),
        N_("Overdue: {number}"): kinds["overdue"],
        N_("Paused: {number}"): kinds["paused"] + kinds["parked"],
        N_("Dormant: {number}"): kinds["dormant"],
    }
    head = lines(
        ngettext("{count} table to join or watch:", "{count} tables to join or watch:", len(games))
        if games
        else "",
        " · ".join(_(label, number=number) for label, number in counts.items() if number),
    )
    in_order = sorted(games, key=lambda game: _ORDER.index(_kind(game)))
    rows = [
        *map(_seek_row, seeks),
        *map(_tournament_row, tournaments),
        *(f"{table_row(game, _status(game))} `#{game.table.tag}`" for game in in_order),
    ]
    screen = listing(head, pages(rows, EMBED_LIMIT), Press(Action.TABLES), page)
    sought = list(dict.fromkeys(seek.game for seek in seeks if seek.user != user))[:_MOST_TO_TAKE_UP]
    return replace(screen, rows=[*button_rows([_take_up(game) for game in sought]), *screen.rows])


def _seek_row(seek: Seek) -> str:
    return "🔎 " + _(
        "{name} is looking for a game of **{game}**", name=escape(seek.name), game=CATALOG[seek.game].title
    )


def _take_up(game: str) -> Button:
    return Button(
        _("Play {game}", game=CATALOG[game].title), Press(Action.TAKE_UP, detail=game), is_final=True
    )


def _kind(game: Game) -> _Kind:
    table = game.table
    holds: dict[_Kind, object] = {
        "lobby": table.status == "lobby",
        "parked": table.parked,
        "dormant": table.dormant,
        "paused": table.paused,
        "overdue": table.late_seats,
        "vacant": any(seat.vacant for seat in table.seats),
    }
    return next((kind for kind, is_so in holds.items() if is_so), "running")


def _status(game: Game) -> str:
    table = game.table
    open_seat = _("**a seat is open to a volunteer**")
    match _kind(game):
        case "lobby":
            return lobby_status(table)
        case "vacant":
            return open_seat
        case "parked":
            return _("**paused**, because I cannot post in its thread; a player can use `/table reopen`")
        case "dormant":
            status = _("**dormant**, untouched since {date}", date=moment(table.touched_at, "D"))
        case "paused" if table.paused == "moderator":
            status = _("**paused** by a moderator")
        case "paused":
            status = _("**paused** by its players")
        case "overdue" if len(table.late_seats) > 1:
            late = listed(escape(seat_names(game)[seat]) for seat in table.late_seats)
            status = _("**overdue**, waiting for {names}", names=late)
        case "overdue":
            status = _("**overdue**, waiting for {name}", name=escape(seat_names(game)[table.late_seats[0]]))
        case _:
            status = waiting_for_the_away(game) or pgettext("a table's status", "under way")
    return f"{status}; {open_seat}" if any(seat.vacant for seat in table.seats) else status


def _tournament_row(tournament: Tournament) -> str:
    facts = [f"🏆 [{escape(title(tournament))}]({address(tournament)})"]
    if tournament.takes_entrants:
        facts += [_("**Open to join**"), _("Entrants: {number}", number=len(tournament.active))]
    if tournament.stage != "sign_up":
        facts.append(progress(tournament))
    if held_up := sum(match.trouble is not None for match in tournament.matches):
        facts.append(ngettext("**{count} table is held up**", "**{count} tables are held up**", held_up))
    return " · ".join(facts)
