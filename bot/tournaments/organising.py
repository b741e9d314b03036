"""What organisers and entrants do. The chat has checked who may organise.

These change the tournament. Whatever follows for its tables' play is the next step's.
"""

import secrets
from collections.abc import AsyncIterator, Container, Iterable
from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.model.erasure import fingerprint
from bot.model.people import DEFAULT_LANGUAGE
from bot.model.tournament import Entrant, Format, Season, Tournament
from bot.store import outbox, tournaments
from bot.store.sql import Sql
from bot.tables.actions import moderating
from bot.tables.actions.lobby import RECOMMENDED
from bot.tables.caller import Caller
from bot.tables.guard import rules_of
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchSetting
from bot.tables.results import ratings
from bot.tables.table_limits import require_room
from bot.tables.time.pace import DEFAULT_PACE
from bot.tables.tournament_options import chosen_for
from bot.tournaments import limits, refusals
from games import CATALOG, Chance
from games.core.options import settle
from games.core.sides import teams_of

_MOST_LISTED = 25


async def load(manager: Manager, tournament_id: str) -> Tournament:
    return _found(await tournaments.load(manager.reader, tournament_id))


async def with_every_match(manager: Manager, tournament: Tournament) -> Tournament:
    """To be read, and never stored: a ladder's finished matches are put back."""
    if tournament.season is None:
        return tournament
    past = await tournaments.past_matches(manager.reader, tournament.id, tournament.season.finished)
    return replace(tournament, matches=past + tournament.matches)


async def open_in_server(manager: Manager, server: int) -> list[Tournament]:
    """Those that are signing up or running, the newest first."""
    return _installed(await tournaments.open_in_server(manager.reader, server))


async def in_channel(manager: Manager, channel: int) -> list[Tournament]:
    """The unfinished ones first, then the latest."""
    return _installed(await tournaments.in_channel(manager.reader, channel, _MOST_LISTED))


async def create(
    manager: Manager,
    server: int,
    channel: int,
    game: str,
    format_: Format,
    size: int | None = None,
    language: str = DEFAULT_LANGUAGE,
) -> Tournament:
    sizes = limits.table_sizes(game, format_)
    if not sizes:
        raise refusals.UnsuitableGame
    if size is not None and size not in sizes:
        raise refusals.UnsuitableSize(sizes[0], sizes[-1])
    tournament = Tournament(
        id=secrets.token_hex(5),
        server=server,
        channel=channel,
        game=game,
        format=format_,
        opened_at=manager.now(),
        size=size or sizes[0],
        pace=DEFAULT_PACE,
        language=language,
        limit=limits.most_entrants(format_),
    )
    _require_no_parting(tournament)
    if format_ == "ladder":
        tournament.season = Season(tournament.id, limits.SEASON_DAYS)
        tournament.starts_at = tournament.opened_at + limits.LADDER_SIGN_UP
    async with manager.database.writing() as sql:
        # One whose game is not installed cannot be seen or cancelled, so it takes no room.
        if len(_installed(await tournaments.open_in_server(sql, server))) >= limits.MOST_OPEN_IN_A_SERVER:
            raise refusals.TooManyTournaments(limits.MOST_OPEN_IN_A_SERVER)
        await tournaments.insert(sql, tournament)
    manager.announce(tournament=tournament.id)
    return tournament


async def join(manager: Manager, tournament_id: str, caller: Caller) -> Tournament:
    """Someone who comes back to a ladder has the season's results that they had."""
    async with _changing(manager, tournament_id) as (sql, tournament):
        if not tournament.takes_entrants:
            require_sign_up(tournament)
        known = tournament.entrant(caller.id)
        if (known and known.out == "removed") or fingerprint(
            tournament.first_id, caller.id
        ) in tournament.barred:
            raise refusals.WasRemoved
        if known and not (known.out or known.resting):
            raise refusals.AlreadyEntered
        if (not known or known.out) and len(tournament.active) >= tournament.limit:
            raise refusals.TournamentFull
        await require_room(sql, caller)
        if known:
            known.name, known.out, known.resting, known.warning = caller.name, None, False, None
        else:
            free_since = manager.now() if tournament.stage == "running" else 0.0
            tournament.entrants.append(Entrant(caller.id, caller.name, free_since=free_since))
    return tournament


async def leave(manager: Manager, tournament_id: str, user: int) -> None:
    async with _changing(manager, tournament_id) as (_, tournament):
        _withdraw(tournament, require_entrant(tournament, user))


async def leave_sign_ups(manager: Manager, server: int, user: int) -> None:
    """Take the user out of each of the server's tournaments that can still be joined, as a ladder can."""
    for found in await open_in_server(manager, server):
        if found.takes_entrants and found.entrant(user):
            async with _changing(manager, found.id) as (_, tournament):
                if tournament.takes_entrants and (entrant := tournament.entrant(user)) and not entrant.out:
                    _withdraw(tournament, entrant)


def _withdraw(tournament: Tournament, entrant: Entrant) -> None:
    if tournament.stage == "sign_up":
        tournament.entrants.remove(entrant)
    else:
        entrant.out = "withdrew"


async def remove(manager: Manager, tournament_id: str, user: int, organiser: int) -> None:
    """They cannot join it again. A game that they have against the organiser is left unrated."""
    found = await load(manager, tournament_id)
    _removable(found, user)
    for game in await manager.games_with(user) if user != organiser else ():
        if game.table.id in found.tables and {user, organiser} <= set(game.people):
            async with manager.changing(game.table.id) as change:
                moderating.note_meddling(change.table, organiser)
    async with _changing(manager, tournament_id) as (_, tournament):
        _removable(tournament, user).out = "removed"
        if tournament.season:
            # The next season will not list them.
            tournament.barred.append(fingerprint(tournament.first_id, user))


def _removable(tournament: Tournament, user: int) -> Entrant:
    require_open(tournament)
    entrant = tournament.entrant(user)
    # Whoever has left a ladder could otherwise come back.
    if entrant is None or entrant.out == "removed" or (entrant.out and not tournament.season):
        raise refusals.NoSuchEntrant
    return entrant


async def configure(
    manager: Manager, tournament_id: str, setting: str, value: str, languages: Container[str] = ()
) -> Tournament:
    """Change the size, pace, rounds, season, filling or language or, as `option.<name>`, a game's option."""
    async with _changing(manager, tournament_id) as (_, tournament):
        require_sign_up(tournament)
        rounds = map(str, range(limits.MOST_ROUNDS + 1))
        match setting.partition("."):
            case ("size", _, _) if value in map(str, limits.table_sizes(tournament.game, tournament.format)):
                tournament.size = int(value)
            case ("pace", _, _) if value in limits.paces(tournament.format):
                tournament.pace = value
            case ("language", _, _) if value in languages:
                tournament.language = value
            case ("rounds", _, _) if tournament.format == "swiss" and value in rounds:
                tournament.rounds = int(value) or None
            case ("season", _, _) if tournament.season and value in map(str, limits.SEASON_LENGTHS):
                tournament.season.days = int(value)
            case ("fill", _, _) if tournament.format == "one-round" and value in ("on", "off"):
                tournament.fills = value == "on"
            case ("option", _, name) if value == RECOMMENDED:
                tournament.options.pop(name, None)
            case ("option", _, name):
                tournament.options[name] = settle(CATALOG[tournament.game].options, {name: value})[name]
            case _:
                raise NoSuchSetting
        _require_no_parting(tournament)
    return tournament


def _require_no_parting(tournament: Tournament) -> None:
    """Short tables count too."""
    rules, chosen = rules_of(tournament.game), chosen_for(tournament)
    sizes = [
        size for size in limits.table_sizes(tournament.game, tournament.format) if size <= tournament.size
    ]
    if tournament.format != "one-round" and any(
        teams_of(rules, size, {**rules.recommended(size), **chosen}) for size in sizes
    ):
        raise refusals.PartsPartners


async def set_name(manager: Manager, tournament_id: str, name: str) -> None:
    async with _changing(manager, tournament_id) as (_, tournament):
        require_sign_up(tournament)
        tournament.name = name


async def set_limit(manager: Manager, tournament_id: str, limit: int | None) -> None:
    async with _changing(manager, tournament_id) as (_, tournament):
        require_sign_up(tournament)
        fewest = max(limits.FEWEST_ENTRANTS, len(tournament.active))
        most = limits.most_entrants(tournament.format)
        if limit is not None and not fewest <= limit <= most:
            raise refusals.UnsuitableLimit(fewest, most)
        tournament.limit = limit or most


async def set_start(manager: Manager, tournament_id: str, starts_at: float | None) -> None:
    async with _changing(manager, tournament_id) as (_, tournament):
        require_sign_up(tournament)
        tournament.starts_at = starts_at


async def start(manager: Manager, tournament_id: str) -> None:
    async with _changing(manager, tournament_id) as (sql, tournament):
        require_sign_up(tournament)
        if len(tournament.active) < limits.fewest_to_start(tournament.format):
            raise refusals.TooFewEntrants
        await close_sign_up(sql, tournament)


async def close_sign_up(sql: Sql, tournament: Tournament) -> None:
    """Seed the entrants by rating, and by lot where that is level. A one-round event is all by lot."""
    entrants = Chance(secrets.token_bytes(16)).shuffled([tournament.entrants[n] for n in tournament.active])
    if tournament.format != "one-round":
        points = await ratings.points_at(sql, tournament.server, tournament.game)
        entrants.sort(key=lambda entrant: -points.get(entrant.user or 0, ratings.NEWCOMER))
    tournament.entrants, tournament.stage = entrants, "running"


async def cancel(manager: Manager, tournament_id: str) -> None:
    async with _changing(manager, tournament_id) as (_, tournament):
        require_open(tournament)
        tournament.stage = "cancelled"


def require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise refusals.TournamentOver


def require_sign_up(tournament: Tournament) -> None:
    require_open(tournament)
    if tournament.stage != "sign_up":
        raise refusals.LadderStarted if tournament.season else refusals.SignUpClosed


def require_entrant(tournament: Tournament, user: int) -> Entrant:
    require_open(tournament)
    entrant = tournament.entrant(user)
    if entrant is None or entrant.out:
        raise refusals.NotEntered
    return entrant


@asynccontextmanager
async def _changing(manager: Manager, tournament_id: str) -> AsyncIterator[tuple[Sql, Tournament]]:
    """A button of a ladder's past season acts on the present one."""
    async with manager.database.writing() as sql:
        tournament = await tournaments.current(sql, _found(await tournaments.load(sql, tournament_id)))
        yield sql, tournament
        await tournaments.update(sql, tournament)
        await tournaments.wake(sql, tournament.id)
        await outbox.add(sql, tournament, "message", manager.now())
    manager.announce(tournament=tournament.id)


def _installed(found: Iterable[Tournament]) -> list[Tournament]:
    return [each for each in found if each.game in CATALOG]


def _found(tournament: Tournament | None) -> Tournament:
    if tournament is None or tournament.game not in CATALOG:
        raise refusals.NoSuchTournament
    return tournament
