"""A tournament's standings or bracket in pages, each as a picture and as its text twin."""

from collections.abc import Callable, Iterator
from functools import partial

from babel.numbers import format_decimal
from msgspec import Struct
from PIL.Image import Image

from bot.model.tournament import Match, Tournament
from bot.tournaments.pairing import bracket_shape, round_count, snake
from bot.tournaments.standings import Standing, champions, figure, goes_on, standings
from bot.words import _, ngettext, pgettext
from bot.words.names import entrant_names
from bot.words.tournaments import absence_label, plain_title, round_name, with_season
from games.core.language import current_locale
from games.core.phrases import clip, listed
from render import Picture
from render.kit.encoding import encode
from render.kit.names import drawable
from render.tournament.bracket import MOST_COLUMNS, Node, Slot, draw_bracket
from render.tournament.page import MOST_ROWS, Header, Look
from render.tournament.standings import Row, draw_standings


class Page(Struct, frozen=True):
    draw: Callable[[], Image]
    text: str
    is_current: bool = True
    """Whether it has the round that is being played."""
    name: str = "tournament"
    """Of its file."""

    def picture(self) -> Picture:
        data, extension = encode(self.draw())
        return Picture(data, f"{self.name}.{extension}", clip(self.text, 1024), self.text)


def pages(tournament: Tournament) -> list[Page]:
    """Of a tournament that has been paired."""
    name = with_season(tournament, drawable(tournament.name) or plain_title(tournament))
    header = Header(name, progress(tournament))
    return list((_bracket if tournament.format == "knockout" else _standings)(tournament, header))


def progress(tournament: Tournament) -> str:
    if tournament.stage != "running":
        return _("Final results") if tournament.stage == "finished" else pgettext("tournament", "Cancelled")
    if tournament.season:
        over, playing = tournament.season.finished, len(tournament.tables)
        return _("Games finished: {done} · Under way: {playing}", done=over, playing=playing)
    games = [
        match for match in tournament.of_round(tournament.round) if len(match.players) > 1 or match.table
    ]
    done = _("Games finished: {done} of {games}", done=sum(m.is_over for m in games), games=len(games))
    if (rounds := round_count(tournament)) == 1:
        return done
    return _("Round {number} of {rounds}", number=tournament.round, rounds=rounds) + f" · {done}"


# Standings


def _standings(tournament: Tournament, header: Header) -> Iterator[Page]:
    names, table = entrant_names(tournament), standings(tournament)
    if tournament.season:
        headings = [
            pgettext("standings", "Rating"),
            pgettext("standings", "Played"),
            pgettext("standings", "Won"),
        ]
    else:
        ties = [_("Tie {number}", number=number + 1) for number in range(len(table[0].tie_breaks))]
        headings = [pgettext("standings", "Points"), pgettext("standings", "Played"), *ties]
    winners = champions(tournament) if tournament.stage == "finished" else []
    late = {player for match in tournament.matches for player in match.late_players}

    def look(player: int) -> Look:
        if player in winners:
            return "won"
        return "out" if absence_label(tournament.entrants[player]) else "late" if player in late else "plain"

    for start in range(0, len(table) or 1, MOST_ROWS):
        part = table[start : start + MOST_ROWS]
        rows = [
            Row(str(s.position), drawable(names[s.entrant]), _figures(tournament, s), look(s.entrant))
            for s in part
        ]
        text = "\n".join(_line(tournament, each, names[each.entrant]) for each in part)
        yield Page(partial(draw_standings, header, headings, rows), text or _("Nobody has joined yet."))


def _figures(tournament: Tournament, standing: Standing) -> tuple[str, ...]:
    if tournament.season:
        return str(standing.rating), str(standing.played), str(standing.won)
    values = figure(standing.points), standing.played, *map(figure, standing.tie_breaks)
    return tuple(format_decimal(value, locale=current_locale()) for value in values)


def _line(tournament: Tournament, standing: Standing, name: str) -> str:
    points, _played, *ties = _figures(tournament, standing)
    games = ngettext("{count} game", "{count} games", standing.played)
    if tournament.season:
        scored, ties = (
            [_("rating: {rating}", rating=points), games, _("won: {number}", number=standing.won)],
            [],
        )
    else:
        scored = [_("points: {points}", points=points), games]
    items = [
        *scored,
        ngettext("{count} bye", "{count} byes", standing.byes) if standing.byes else "",
        ngettext("{count} forfeit", "{count} forfeits", standing.forfeits) if standing.forfeits else "",
        _("tie-breaks: {figures}", figures=listed(ties)) if ties else "",
        absence_label(tournament.entrants[standing.entrant]),
    ]
    # Discord would renumber a list that began "3." twice.
    return " · ".join([f"({standing.position}) {name}", *filter(None, items)])


# The bracket


class _Bracket:
    """Every table of a knockout by its round and its number in that round, paired yet or not."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._names = entrant_names(tournament)
        self.shape = bracket_shape(len(tournament.entrants), tournament.size)

    def feeders(self, round_: int, number: int) -> list[int]:
        return snake(range(self.shape[round_ - 2]), self.shape[round_ - 1])[number] if round_ > 1 else []

    def node(self, round_: int, number: int, first: int) -> Node:
        """With its feeders back to round `first`."""
        feeders = self.feeders(round_, number) if round_ > first else []
        slots = tuple(Slot(drawable(name), look) for name, look in self._seats(round_, number))
        return Node(slots, tuple(self.node(round_ - 1, feeder, first) for feeder in feeders))

    def line(self, round_: int, number: int) -> str:
        """Empty while nobody has reached the table."""
        match, names = self._match(round_, number), self._names
        players = listed(names[player] for player in self._due(round_, number) if player is not None)
        if not players:
            return ""
        if match is None:
            return _("{names}: waiting for the round to start.", names=players)
        if match.is_bye:
            return _("{name} has a bye.", name=players)
        if not match.is_over:
            return _("{names}: no result yet.", names=players)
        if (winner := goes_on(match)) is None:
            return _("{names}: nobody goes on.", names=players)
        return _("{names}: won by {name}.", names=players, name=names[winner])

    def _match(self, round_: int, number: int) -> Match | None:
        return matches[number] if (matches := self._tournament.of_round(round_)) else None

    def _due(self, round_: int, number: int) -> list[int | None]:
        if match := self._match(round_, number):
            return [*sorted(match.players)]
        earlier = (self._match(round_ - 1, feeder) for feeder in self.feeders(round_, number))
        return [goes_on(each) if each else None for each in earlier]

    def _seats(self, round_: int, number: int) -> list[tuple[str, Look]]:
        match = self._match(round_, number)
        seats: list[tuple[str, Look]] = []
        for player in self._due(round_, number):
            look: Look = "late" if match and player in match.late_players else "plain"
            if match and match.is_over:
                look = "won" if goes_on(match) == player else "out"
            seats.append(("" if player is None else self._names[player], look))
        nobody = pgettext("an empty place in a bracket", "bye") if seats else ""
        return seats + [(nobody, "out")] * (2 - len(seats))


def _bracket(tournament: Tournament, header: Header) -> Iterator[Page]:
    """From the final backwards, each page has as many rounds as fit."""
    bracket = _Bracket(tournament)
    last, roots = len(bracket.shape), [0]
    while last:
        first = last
        while (
            first > 1
            and last - first + 1 < MOST_COLUMNS
            and all(bracket.node(last, root, first - 1).rows <= MOST_ROWS for root in roots)
        ):
            first -= 1
        together = MOST_ROWS // max(bracket.node(last, root, first).rows for root in roots)
        for start in range(0, len(roots), together):
            yield _bracket_page(tournament, bracket, header, roots[start : start + together], first, last)
        for round_ in range(last, first - 1, -1):
            roots = [feeder for root in roots for feeder in bracket.feeders(round_, root)]
        last = first - 1


def _bracket_page(
    tournament: Tournament, bracket: _Bracket, header: Header, roots: list[int], first: int, last: int
) -> Page:
    headings = [round_name(tournament, round_) for round_ in range(first, last + 1)]
    nodes = [bracket.node(last, root, first) for root in roots]
    text: list[str] = []
    for round_ in range(last, first - 1, -1):
        if told := [line for root in roots if (line := bracket.line(round_, root))]:
            text = [round_name(tournament, round_), *(f"• {line}" for line in told), *text]
        roots = [feeder for root in roots for feeder in bracket.feeders(round_, root)]
    twin = "\n".join(text) or _("Nobody has reached these rounds yet.")
    return Page(partial(draw_bracket, header, headings, nodes), twin, first <= tournament.round <= last)
