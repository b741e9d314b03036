"""The leaderboard as a picture, for a whole channel."""

from collections.abc import Sequence
from functools import partial

from babel.numbers import format_decimal

from bot.chat.messages.markdown import lines
from bot.chat.screens.ratings import score
from bot.model.people import Rating
from bot.tables.results.leaderboard import places
from bot.tables.results.ratings import is_provisional, points
from bot.words import _, ngettext, pgettext
from bot.words.tournament_pages import Page
from games import CATALOG
from games.core.language import current_locale
from render.kit.names import drawable
from render.tournament.page import Header
from render.tournament.standings import Row, draw_standings

_MOST_SHOWN = 10


def leaderboard_page(game: str, best_first: Sequence[Rating]) -> Page:
    """A name that the font cannot draw gets a stand-in, which `picture_notes` explains."""
    header = Header(CATALOG[game].title, _note(len(best_first)))
    told = (f"{place}. {rating.name}: {score(rating)}" for place, rating in _leaders(best_first))
    text = lines(f"{CATALOG[game].title} · {_note(len(best_first))}", *told)
    has_draws = any(rating.drawn for rating in best_first[:_MOST_SHOWN])
    headings = [
        pgettext("standings", "Rating"),
        pgettext("standings", "Won"),
        *([pgettext("standings", "Drawn")] if has_draws else []),
        pgettext("standings", "Played"),
    ]
    rows = [
        Row(
            str(place),
            drawable(each.name) or _stand_in(number),
            _cells(each, has_draws),
            "won" if place == 1 else "plain",
        )
        for number, (place, each) in enumerate(_leaders(best_first), start=1)
    ]
    return Page(partial(draw_standings, header, headings, rows), text, name=f"{game}-leaderboard")


def picture_notes(best_first: Sequence[Rating]) -> list[str]:
    """Who each stand-in of the picture is, and what its question marks mean."""
    shown = best_first[:_MOST_SHOWN]
    notes = [
        f"{_stand_in(n)}: {each.name}" for n, each in enumerate(shown, start=1) if not drawable(each.name)
    ]
    if any(is_provisional(rating.played) for rating in shown):
        notes.append(_("A rating with a question mark is provisional."))
    return notes


def _cells(rating: Rating, has_draws: bool) -> tuple[str, ...]:
    numbers = (points(rating), rating.won, *([rating.drawn] if has_draws else []), rating.played)
    rated, *counts = (format_decimal(number, locale=current_locale()) for number in numbers)
    return (f"{rated}?" if is_provisional(rating.played) else rated, *counts)


def _stand_in(number: int) -> str:
    return _("Player {number}", number=number)


def _leaders(best_first: Sequence[Rating]) -> list[tuple[int, Rating]]:
    return list(zip(places(best_first), best_first, strict=True))[:_MOST_SHOWN]


def _note(count: int) -> str:
    return ngettext("Leaderboard: {count} rated player", "Leaderboard: {count} rated players", count)
