"""Points, tie-breaks and places. Pure."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import mean

from msgspec import Struct

from bot.model.tournament import LEFT, Match, Tally, Tournament
from games.core.ranking import rank

_GAMES_FOR_A_TITLE = 3
"""In a ladder's season."""


class Standing(Struct, kw_only=True):
    entrant: int
    position: int = 0
    """Those who are level on everything share one."""
    points: Fraction = Fraction()
    tie_breaks: tuple[Fraction, ...] = ()
    played: int = 0
    won: int = 0
    drawn: int = 0
    rating: int = 0
    """It is counted only on a ladder."""
    byes: int = 0
    forfeits: int = 0
    reached: int = 0
    """The last round in which they were paired."""


def points(match: Match, player: int) -> Fraction:
    """The share of their rivals at the table that the player beat, with half for each tie. A bye is a win."""
    places = match.places or []
    if 1 not in places or (own := place_of(match, player)) == LEFT:
        return Fraction()
    # A rival who left is placed with the partner who played on.
    of_side = {seat: min(places[each] for each in side) for side in match.sides for seat in side}
    rivals = [of_side[seat] for seat in match.rivals_of(player)]
    halves = sum(2 * (own < other) + (own == other) for other in rivals)
    return Fraction(halves, 2 * len(rivals)) if rivals else Fraction(1)


def figure(value: Fraction) -> int | float:
    """Points as they are shown."""
    return int(value) if value.denominator == 1 else round(float(value), 2)


def place_of(match: Match, player: int) -> int:
    assert match.places is not None
    return match.places[match.players.index(player)] if player in match.players else LEFT


def goes_on(match: Match) -> int | None:
    """In a knockout: the best placed of those who stayed to the end and, of several, the highest seed."""
    stayed = [player for player in match.players if match.is_over and place_of(match, player) != LEFT]
    return min(stayed, key=lambda player: (place_of(match, player), player), default=None)


def scores(tournament: Tournament) -> list[Standing]:
    """By seed, without positions or tie-breaks."""
    if tournament.season:
        return [_tallied(number, entrant.tally) for number, entrant in enumerate(tournament.entrants)]
    rows = [Standing(entrant=number) for number in range(len(tournament.entrants))]
    for match in tournament.matches:
        for player in match.players:
            _count(rows[player], match)
        for player in match.forfeits:
            rows[player].forfeits += 1
            rows[player].reached = match.round
    return rows


def standings(tournament: Tournament) -> list[Standing]:
    """The best first. Outside a knockout, those who have left come after all who have not."""
    rows = scores(tournament)
    keys: list[tuple[object, ...]] = []
    for row in rows:
        is_in = tournament.entrants[row.entrant].out is None
        if tournament.season:
            keys.append((is_in, row.played >= _GAMES_FOR_A_TITLE, row.played > 0, row.rating))
            continue
        own = tournament.matches_of(row.entrant)
        if tournament.format == "knockout":
            keys.append(_progress(row, own))
            continue
        over = [match for match in own if match.is_over]
        if tournament.format == "league":
            row.tie_breaks = _league_tie_breaks(tournament, row, over, rows)
        elif tournament.format == "swiss":
            row.tie_breaks = _swiss_tie_breaks(tournament, row, over, rows)
        keys.append((is_in, row.points, *row.tie_breaks))
    for row, position in zip(rows, rank(keys), strict=True):
        row.position = tournament.entrants[row.entrant].place or position
    return sorted(rows, key=lambda row: row.position)


def finish(tournament: Tournament) -> None:
    tournament.stage = "finished"
    for row in standings(tournament):
        tournament.entrants[row.entrant].place = row.position


def champions(tournament: Tournament) -> list[int]:
    """Of a finished tournament. Those of a one-round event are the winners of its tables."""
    if tournament.format == "one-round":
        decided = [match for match in tournament.matches if not match.is_draw]
        return [p for match in decided for p in match.players if place_of(match, p) == 1]
    if tournament.format == "knockout":
        return [] if (winner := goes_on(tournament.matches[-1])) is None else [winner]
    active, fewest = tournament.active, _GAMES_FOR_A_TITLE if tournament.season else 0
    return [
        row.entrant
        for row in standings(tournament)
        if row.position == 1 and row.points and row.played >= fewest and row.entrant in active
    ]


def _tallied(number: int, tally: Tally) -> Standing:
    return Standing(
        entrant=number,
        points=tally.won + Fraction(tally.drawn, 2),
        rating=tally.rating,
        played=tally.played,
        won=tally.won,
        drawn=tally.drawn,
        forfeits=tally.forfeits,
    )


def _count(row: Standing, match: Match) -> None:
    row.reached = max(row.reached, match.round)
    if match.is_over:
        row.points += points(match, row.entrant)
        row.byes += match.is_bye
        row.played += not match.is_bye
        is_first = not match.is_bye and place_of(match, row.entrant) == 1
        row.won += is_first and not match.is_draw
        row.drawn += is_first and match.is_draw


def _progress(row: Standing, own: list[Match]) -> tuple[int, bool, int]:
    if not own or not own[-1].is_over or goes_on(own[-1]) == row.entrant:
        return row.reached, True, 0
    # Whoever loses at a table of two is second, however they lost.
    ahead = sum(place < place_of(own[-1], row.entrant) for place in own[-1].places or ())
    return row.reached, False, -max(ahead, 1)


def _league_tie_breaks(
    tournament: Tournament, row: Standing, own: Sequence[Match], rows: Sequence[Standing]
) -> tuple[Fraction, Fraction]:
    """Points within the tie, and Sonneborn-Berger. A forfeit counts as any game does."""
    tied = {player for player in tournament.active if rows[player].points == row.points}
    within_the_tie = sonneborn_berger = Fraction()
    for match in own:
        scored = points(match, row.entrant)
        within_the_tie += scored * tied.issuperset(match.players)
        sonneborn_berger += scored * sum(
            rows[other].points for other in match.players if other != row.entrant
        )
    return within_the_tie, sonneborn_berger


def _swiss_tie_breaks(
    tournament: Tournament, row: Standing, own: Sequence[Match], rows: Sequence[Standing]
) -> tuple[Fraction, Fraction]:
    """Buchholz and Sonneborn-Berger, with FIDE's rules for rounds that were not played.

    Such a round counts as a game against someone on one's own score. For their opponents' sake, someone
    who has left is taken to have drawn each round since.
    """
    latest = tournament.round

    def strength(other: int, match: Match) -> Fraction:
        if {row.entrant, other}.intersection(match.absent):
            return row.points
        return rows[other].points + Fraction(latest - rows[other].reached, 2)

    buchholz, sonneborn_berger = row.points * (latest - row.reached), Fraction()
    for match in own:
        others = [strength(other, match) for other in match.players if other != row.entrant] or [row.points]
        buchholz += mean(others)
        sonneborn_berger += mean(others) * points(match, row.entrant)
    return buchholz, sonneborn_berger
