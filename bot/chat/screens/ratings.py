"""Ratings in words: someone's stats, and the leaderboard."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import CONTENT_LIMIT, escape, lines, pages
from bot.chat.messages.screen import Button, Screen
from bot.chat.screens.lists import listing
from bot.model.people import Outcome, Rating
from bot.model.tournament import Tournament
from bot.tables.results.leaderboard import places
from bot.tables.results.ratings import is_provisional, points
from bot.tables.results.stats import GameStats
from bot.words import _, pgettext, tournaments
from games import CATALOG
from games.core.language import current_locale

_LEADERS = 15
_TITLES_NAMED = 5


def stats(
    name: str, games: Sequence[GameStats], titles: Sequence[Tournament], between: tuple[int, int, int] | None
) -> list[Screen]:
    """More than one only for someone who is rated at very many games. `between` is the reader's record."""
    name = escape(name)
    head = (
        _("{name} in this server:", name=name)
        if games
        else _("{name} has not finished a rated game in this server.", name=name)
    )
    rows = [head, *map(_game_stats, games), _titles(titles), _record(between), _what_is_rated()]
    return [Screen(page) for page in pages(filter(None, rows), CONTENT_LIMIT)]


def _game_stats(stats: GameStats) -> str:
    rating = stats.rating
    letters: dict[Outcome, str] = {
        # Translators: these three are the initials of a win, a draw and a loss.
        "won": pgettext("form", "W"),
        "drawn": pgettext("form", "D"),
        "lost": pgettext("form", "L"),
    }
    form = " ".join(letters[outcome] for outcome in stats.form)
    return lines(
        f"**{_game_title(rating.game)}:** {score(rating)}, " + _("lost {number}", number=rating.lost),
        form and "-# " + _("Form, the latest last: {results}", results=form),
    )


def _titles(titles: Sequence[Tournament]) -> str:
    if not titles:
        return ""
    named = [
        escape(tournaments.title(each)) if each.game in CATALOG else _game_title(each.game)
        for each in titles[:_TITLES_NAMED]
    ]
    rest = ["…"] if len(titles) > _TITLES_NAMED else []
    return "🏆 " + _("**Titles ({number}):** {names}", number=len(titles), names=" · ".join(named + rest))


def _record(between: tuple[int, int, int] | None) -> str:
    if between is None:
        return ""
    if not any(between):
        return _("You two have not been rivals in a rated game yet.")
    won, drawn, lost = between
    return _(
        "**Your record against them:** won {won}, drew {drawn}, lost {lost}", won=won, drawn=drawn, lost=lost
    )


def leaderboard(game: str, ratings: Sequence[Rating], user: int, page: int) -> Screen:
    """A page of the ranking, and the caller wherever they stand."""
    title = CATALOG[game].title
    if not ratings:
        head = _("Nobody in this server has finished a rated game of **{game}** yet.", game=title)
        return Screen(lines(head, _what_is_rated()))
    rows = [
        f"**{place}.** {escape(each.name)}: {score(each)}"
        for place, each in zip(places(ratings), ratings, strict=True)
    ]
    own = {number for number, rating in enumerate(ratings) if rating.user == user}
    numbers = range(len(rows))
    book = [
        "\n".join(rows[number] for number in sorted(own.union(numbers[first : first + _LEADERS])))
        for first in numbers[::_LEADERS]
    ]
    head = lines(_("**{game}** in this server", game=title), _what_is_rated())
    share = Button(_("Show the channel"), Press(Action.SHARE, detail=game))
    return listing(head, book, Press(Action.LEADERS, path=(game,)), page, [share])


def score(rating: Rating) -> str:
    figure = format_decimal(points(rating), locale=current_locale())
    if is_provisional(rating.played):
        figure = _("{points} (provisional)", points=figure)
    told = _("rated {points}, won {won} of {played}", points=figure, won=rating.won, played=rating.played)
    return f"{told}, " + _("drew {number}", number=rating.drawn) if rating.drawn else told


def _what_is_rated() -> str:
    return "-# " + _(
        "Only games that began among people, and in which everyone had a turn, are rated. "
        "Everyone starts at 1,000, and a rating is provisional until it has five games behind it."
    )


def _game_title(game: str) -> str:
    """A rating outlives its game's removal."""
    return CATALOG[game].title if game in CATALOG else _("{game} (not installed here)", game=escape(game))
