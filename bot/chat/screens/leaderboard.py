"""The leaderboard as a picture, for a whole channel."""

from collections.abc import Sequence
from functools import partial

from babel.numbers import format_decimal

from bot.chat.messages.markdown import lines
from bot.chat.screens.lists import score
from bot.model.people import Rating
from bot.tables.results.leaderboard import places
from bot.tables.results.ratings import points
from bot.words import _, ngettext, pgettext
from bot.words.tournament_pages import Page
from games import CATALOG
from games.core.language import current_locale
from render.kit.names import drawable
from render.tournament.page import Header
from render.tournament.standings import Row, draw_standings

_MOST_SHOWN = 10


def leaderboard_page(game: str, best_first: Sequence[Rating]) -> Page:
    """A name that the font cannot draw gets a stand-in, which `undrawn_names` explains."""
    header = Header(CATALOG[game].title, _note(len(best_first)))
    told = (f"{place}. {rating.name}: {score(rating)}" for place, rating in _leaders(best_first))
    text = lines(f"{CATALOG[game].title} · {_note(len(best_first))}", *told)
    headings = [
        pgettext("standings", "Rating"),
        pgettext("standings", "Won"),
        pgettext("standings", "Played"),
    ]
    rows = [
        Row(
            str(place),
            drawable(each.name) or _stand_in(number),
            tuple(format_decimal(n, locale=current_locale()) for n in (points(each), each.won, each.played)),
            "won" if place == 1 else "plain",
        )
        for number, (place, each) in enumerate(_leaders(best_first), start=1)
    ]
    return Page(partial(draw_standings, header, headings, rows), text, name=f"{game}-leaderboard")


def undrawn_names(best_first: Sequence[Rating]) -> list[str]:
    """Who each stand-in of the picture is."""
    shown = enumerate(best_first[:_MOST_SHOWN], start=1)
    return [f"{_stand_in(number)}: {rating.name}" for number, rating in shown if not drawable(rating.name)]


def _stand_in(number: int) -> str:
    return _("Player {number}", number=number)


def _leaders(best_first: Sequence[Rating]) -> list[tuple[int, Rating]]:
    return list(zip(places(best_first), best_first, strict=True))[:_MOST_SHOWN]


def _note(count: int) -> str:
    return ngettext("Leaderboard: {count} rated player", "Leaderboard: {count} rated players", count)
