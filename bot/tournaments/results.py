"""Bringing a tournament and its tables into line: results come in, and those who have left are taken out."""

from bot.model.errors import Unreadable
from bot.model.table import Seat
from bot.model.tournament import LEFT, Match, Tournament
from bot.store import log
from bot.tables import sides
from bot.tables.actions import endings, seats
from bot.tables.game import Game
from bot.tables.manager import Batch, Manager
from bot.tables.refusals import NoSuchTable
from bot.tournaments import limits
from games.core.sides import is_draw


async def follow_tables(manager: Manager, batch: Batch, tournament: Tournament) -> None:
    """Every result is noted before anyone is taken out, since a forfeit may cost its player their entry."""
    running_time = await batch.running_time(tournament.server)
    playing: list[tuple[Match, Game]] = []
    for match in tournament.matches:
        if match.table is None or match.is_over:
            continue
        try:
            # Nothing else can change this server during the batch, so what is committed is current.
            game = await manager.game(match.table)
        except Unreadable:
            note_unplayable(match, running_time)
        except NoSuchTable:
            _close(match, None)
        else:
            if game.table.is_open:
                playing.append((match, game))
            else:
                await _note_result(batch, tournament, match, game)
    for match, game in playing:
        game = await _steer(batch, tournament, match, game, running_time)
        if not game.table.is_open:
            await _note_result(batch, tournament, match, game)


async def _steer(batch: Batch, tournament: Tournament, match: Match, game: Game, running_time: float) -> Game:
    """Note how an unfinished table stands, and do to it what the tournament calls for."""
    table = game.table
    is_stuck_for_good = table.parked is not None and _is_stuck_for_good(match, running_time)
    if not table.is_stuck:
        match.stuck_since = None
        match.trouble = "paused" if table.paused else "late" if table.late_seats else None
    match.note_late([match.players[seat] for seat in table.late_seats if match.trouble == "late"])
    match.thread_id = table.place.thread if match.trouble else None
    is_called_off = is_stuck_for_good or not tournament.is_open
    leavers = [
        seat
        for seat, player in enumerate(match.players)
        if _loses_their_games(tournament, player) and not _is_given_up(table.seats[seat])
    ]
    if not (is_called_off or leavers):
        return game
    change = await batch.change(table.id)
    if is_called_off:
        await endings.stop(change, "called_off", None)
    elif len(leavers) == sum(not _is_given_up(seat) for seat in table.seats):
        await endings.stop(change, "deserted", None)
    for seat in leavers:
        if change.table.is_open:
            await seats.take_out(change, seat, "withdrew")
    return change.game


def _is_given_up(seat: Seat) -> bool:
    """Whether its entrant has gone, though the computer may play on there for their partner."""
    return seat.has_left or (seat.founder is not None and seat.level is not None)


def _loses_their_games(tournament: Tournament, player: int) -> bool:
    """On a ladder there is seldom a moment between games, so whoever leaves it plays their last one out."""
    out = tournament.entrants[player].out
    return out is not None and not (tournament.season and out == "withdrew")


def note_unplayable(match: Match, running_time: float) -> None:
    """Its table cannot be read, or cannot be begun. If that lasts, the match ends with no result."""
    if _is_stuck_for_good(match, running_time):
        _close(match, None)


def _is_stuck_for_good(match: Match, running_time: float) -> bool:
    match.trouble = "stuck"
    match.note_late([])
    if match.stuck_since is None:
        match.stuck_since = running_time
    return running_time - match.stuck_since >= limits.LONGEST_STUCK


async def _note_result(batch: Batch, tournament: Tournament, match: Match, game: Game) -> None:
    table = game.table
    ranks = game.ranks if table.status == "finished" else table.awarded or [2] * len(table.seats)
    places = [LEFT if _is_given_up(seat) else place for seat, place in zip(table.seats, ranks, strict=True)]
    match.thread_id = table.place.thread
    _close(match, places)
    match.teams = sides.teams(game)
    if match.is_draw and not is_draw(game.rules, ranks, table.options):
        # They won together, in a game that gives no teams.
        match.teams = (tuple(range(len(places))),)
    entries = await log.entries(batch.sql, table.id, 0, table.last) if LEFT in places else []
    moved = {entry.step.seat for entry in entries if entry.step and entry.step.move is not None}
    match.no_shows = []
    for number, (player, seat) in enumerate(zip(match.players, table.seats, strict=False)):
        if seat.resigned:
            match.resigned.append(player)
        elif places[number] == LEFT and number not in moved:
            match.no_shows.append(player)
        if seat.forfeit:
            note_forfeit(tournament, match, player)
        if seat.forfeit == "left_server":
            tournament.entrants[player].out = tournament.entrants[player].out or "left_server"


def note_forfeit(tournament: Tournament, match: Match, player: int) -> None:
    match.forfeits.append(player)
    tournament.entrants[player].resting = tournament.season is not None
    count = sum(player in each.forfeits for each in tournament.matches)
    if tournament.format == "swiss" and count >= limits.FORFEITS_TO_DROP:
        tournament.entrants[player].out = tournament.entrants[player].out or "forfeits"


def _close(match: Match, places: list[int] | None) -> None:
    """None is no result."""
    match.places = places or [2] * len(match.players)
    match.trouble = match.stuck_since = None
    match.note_late([])
