"""A tournament's results, as the rows of a spreadsheet: one for each entrant."""

from collections.abc import Callable
from functools import partial

from bot.model.tournament import LEFT, Match, Tournament
from bot.tournaments.standings import Standing, figure, goes_on, place_of, standings
from bot.words import _, pgettext
from bot.words.names import computer, former_player, numbered
from bot.words.spreadsheet import Cell
from bot.words.tournaments import absence_label
from games.core.phrases import listed

_Columns = dict[str, Callable[[Standing], Cell]]
"""By heading."""


def result_rows(tournament: Tournament) -> list[list[Cell]]:
    """The standings, and then for each of an entrant's games their opponents and their result."""
    names = numbered([entrant.name or former_player() for entrant in tournament.entrants])
    table = standings(tournament)
    games = [tournament.matches_of(row.entrant) for row in table]
    columns = _columns(tournament, table, names)
    headings: list[Cell] = [*columns]
    for number in range(1, max(map(len, games), default=0) + 1):
        headings += [_("Game {number} against", number=number), _("Game {number} result", number=number)]
    rows = [headings]
    for row, own in zip(table, games, strict=True):
        cells = [cell(row) for cell in columns.values()]
        for match in own:
            cells += [_opponents(match, row.entrant, names), _result(tournament, match, row.entrant)]
        rows.append(cells + [None] * (len(headings) - len(cells)))
    return rows


def _columns(tournament: Tournament, table: list[Standing], names: list[str]) -> _Columns:
    if tournament.season:
        score: _Columns = {pgettext("standings", "Rating"): lambda row: row.rating}
        other: _Columns = {}
    else:
        score = {
            pgettext("standings", "Seed"): lambda row: row.entrant + 1,
            pgettext("standings", "Points"): lambda row: figure(row.points),
        }
        for number in range(len(table[0].tie_breaks)):
            score[_("Tie {number}", number=number + 1)] = partial(_tie_break, number)
        other = {pgettext("standings", "Byes"): lambda row: row.byes}
    return {
        pgettext("standings", "Place"): lambda row: row.position,
        pgettext("standings", "Name"): lambda row: names[row.entrant],
        **score,
        pgettext("standings", "Played"): lambda row: row.played,
        pgettext("standings", "Won"): lambda row: row.won,
        pgettext("standings", "Drawn"): lambda row: row.drawn,
        **other,
        pgettext("standings", "Forfeits"): lambda row: row.forfeits,
        pgettext("standings", "Note"): lambda row: absence_label(tournament.entrants[row.entrant]),
    }


def _tie_break(number: int, row: Standing) -> Cell:
    return figure(row.tie_breaks[number])


def _opponents(match: Match, player: int, names: list[str]) -> str:
    seated = {seat: names[other] for seat, other in enumerate(match.players)}
    return str(listed([seated.get(seat) or computer() for seat in match.rivals_of(player)]))


def _result(tournament: Tournament, match: Match, player: int) -> str:
    if player in match.forfeits:
        return pgettext("result", "forfeited")
    if match.places is None:
        return pgettext("result", "unfinished")
    place = place_of(match, player)
    if match.is_bye:
        return pgettext("result", "bye")
    if place == LEFT:
        # Someone who is still in can have left a game in no other way.
        has_resigned = player in match.resigned or not tournament.entrants[player].out
        return pgettext("result", "resigned") if has_resigned else pgettext("result", "withdrew")
    if tournament.format == "knockout" and goes_on(match) == player and match.places.count(place) > 1:
        return pgettext("result", "went on as the higher seed")
    if 1 not in match.places:
        return pgettext("result", "no winner")
    if match.is_draw:
        return pgettext("result", "draw")
    places = [min(match.places[seat] for seat in side) for side in match.sides]
    if place == 1:
        return pgettext("result", "won") if places.count(1) == 1 else pgettext("result", "shared win")
    if len(places) == 2:
        return pgettext("result", "lost")
    ahead = sum(other < place for other in places)
    return pgettext("result", "place {place} of {seats}", place=ahead + 1, seats=len(places))
