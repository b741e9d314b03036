"""Lists of tables and of ratings."""

from collections.abc import Sequence

from bot.chat.screen import EMBED_LIMIT, Screen
from bot.chat.text import escape, link, moment, pages
from bot.store.rows import Rating
from bot.tables.game import PARKED_BECAUSE, Game
from bot.tables.pace import PACES
from bot.tables.ratings import points
from games import CATALOG
from games.core.phrases import count, listed

_LEADERS = 15
RATED = "Only games that began among people are rated. Everyone starts at 1,000."


def my_games(games: Sequence[Game], user: int) -> list[Screen]:
    if not games:
        return [
            Screen("You have no table in this server. `/play` starts one, and `/tables` lists those to join.")
        ]
    waiting = sum(game.awaits(user) for game in games)
    head = (
        f"**{count(waiting, 'game is', 'games are')} waiting for you.**"
        if waiting
        else "No game is waiting for you."
    )
    return _listing(head, [_row(game, _my_status(game, user)) for game in games])


def open_tables(games: Sequence[Game]) -> list[Screen]:
    if not games:
        return [Screen("There is no open table in this server. `/play` starts one.")]
    return _listing("Tables to join or watch:", [_row(game, _public_status(game)) for game in games])[:2]


def stats(name: str, ratings: Sequence[Rating]) -> Screen:
    if not ratings:
        return Screen(f"{escape(name)} has not finished a rated game in this server.\n-# {RATED}")
    rows = [f"**{CATALOG[rating.game].title}:** {_score(rating)}" for rating in ratings]
    return Screen("\n".join([f"{escape(name)} in this server:", *rows, f"-# {RATED}"]))


def leaderboard(game: str, ratings: Sequence[Rating], user: int) -> Screen:
    """The leaders, and the caller wherever they stand."""
    title = f"**{CATALOG[game].title}**"
    if not ratings:
        return Screen(f"Nobody in this server has finished a rated game of {title} yet.\n-# {RATED}")
    rows = [
        f"**{place}.** {escape(rating.name)}: {_score(rating)}"
        for place, rating in enumerate(ratings, start=1)
        if place <= _LEADERS or rating.user == user
    ]
    return Screen(f"{title} in this server\n-# {RATED}", card="\n".join(rows))


def _score(rating: Rating) -> str:
    return f"rated {points(rating):,}, won {rating.won} of {rating.played}"


def _listing(head: str, rows: list[str]) -> list[Screen]:
    return [Screen("" if n else head, card=page) for n, page in enumerate(pages(rows, EMBED_LIMIT))]


def _row(game: Game, status: str) -> str:
    return f"[{game.rules.title}]({link(game.table)}) with {escape(listed(game.names))}: {status}"


def _my_status(game: Game, user: int) -> str:
    table = game.table
    if table.parked:
        return f"paused, because {PARKED_BECAUSE[table.parked]}. `/table reopen` carries it on"
    if game.to_act is None:
        return _public_status(game)
    if game.seat_of(user) is None:
        return "the computer has your seat, and Play there takes it back"
    if table.dormant:
        return "dormant, until someone presses Play"
    if not game.is_turn_of(user):
        return f"waiting for {escape(game.names[game.to_act])}"
    if table.clock.overdue:
        return "**your turn**, overdue"
    has_deadline = table.clock.due and PACES[table.pace].warning
    return f"**your turn**, due {moment(table.clock.due or 0)}" if has_deadline else "**your turn**"


def _public_status(game: Game) -> str:
    table = game.table
    if table.status == "lobby":
        free = count(table.size - len(table.seats), "free seat")
        return f"**{free}**, {table.pace} pace{', by invitation' if table.invite_only else ''}"
    return "**a seat is open to a volunteer**" if any(seat.vacant for seat in table.seats) else "under way"
