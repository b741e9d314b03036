"""The way in: pictures and text twins of any game, by its id."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PIL.Image import Image

from games import CATALOG
from games.core.language import ENGLISH, PSEUDO, current_language, nearest_of, speaking
from games.core.phrases import clip, listed
from games.core.rules import languages_of
from games.core.types import BOARD, Names, Prompt, View
from games.core.words import _
from render import trial
from render.artist import AnyArtist, Scene, Sheet, Subject
from render.catalog import ARTISTS
from render.colour_tables import ready_made
from render.kit.encoding import encode
from render.kit.names import matching_the_picture

_ALT_TEXT_LIMIT = 1024
"""Discord refuses a longer description, and long names can push any artist's over."""


class Picture(Struct, frozen=True):
    """An image file, and the same in words."""

    data: bytes
    filename: str
    alt_text: str
    """The gist, in at most 1,024 characters."""
    text: str
    """The text twin."""


def picture(
    game: str,
    view: View,
    names: Names | None = None,
    *,
    sheet: str | None = None,
    prompt: Prompt | None = None,
    subject: str = "",
    locale: str | None = None,
) -> Picture:
    """Draw a sheet: the one named, else the prompt's, else the board.

    Give a name for each seat. With none, the seats of the largest table go by their colours.

    It is in the language of `locale`, such as `pl` or `es-ES`, or in English if the game has no catalog for
    that. With no `locale` it is in the language of `speaking`.
    """
    artist = _artist(game)
    with speaking(_language_for(game, locale) if locale else current_language()):
        scene = _scene(game, view, names, sheet, prompt, subject)
        return replace(_drawn(game, scene), text=artist.text(scene))


def picture_without_twin(
    game: str, view: View, names: Names, sheet: str | None, prompt: Prompt | None, subject: str = ""
) -> Picture:
    """For a caller that seldom needs the text, which can take a sixth of the time."""
    return _drawn(game, _scene(game, view, names, sheet, prompt, subject))


def trial_picture(
    game: str, view: View, names: Names, sheet: str | None, prompt: Prompt | None, subject: str = ""
) -> Picture:
    """As `picture_without_twin`, for a position that is not the real game's."""
    artist, scene = _artist(game), _scene(game, view, names, sheet, prompt, subject)
    data, extension = encode(trial.framed(artist.draw(scene)))
    alt_text = clip(f"{trial.caption()}. {artist.alt_text(scene)}", _ALT_TEXT_LIMIT)
    return Picture(data, f"{game}-trial.{extension}", alt_text, "")


def _drawn(game: str, scene: Scene[Any]) -> Picture:
    artist = _artist(game)
    data, extension = encode(artist.draw(scene), ready_made(game, scene.sheet))
    return Picture(
        data, f"{game}-{scene.sheet}.{extension}", clip(artist.alt_text(scene), _ALT_TEXT_LIMIT), ""
    )


def _language_for(game: str, locale: str) -> str:
    """English words must not get another language's numbers and lists."""
    return locale if nearest_of(locale, (PSEUDO, *languages_of(CATALOG[game]))) else ENGLISH


def text_twin(
    game: str,
    view: View,
    names: Names | None = None,
    *,
    sheet: str | None = None,
    prompt: Prompt | None = None,
    subject: str = "",
) -> str:
    """The text of `picture`, without the cost of drawing."""
    return _artist(game).text(_scene(game, view, names, sheet, prompt, subject))


def sheets(game: str) -> tuple[Sheet, ...]:
    """All that can be looked at in a game. The first is the board."""
    return _artist(game).sheets


def subjects(game: str, view: View, sheet: str) -> tuple[Subject, ...]:
    """What can be called up on a sheet. Most have nothing."""
    return _artist(game).subjects(view, sheet)


def rules_card(game: str) -> Picture:
    """The game on one illustrated card."""
    return _rules_card(game, current_language())


@cache
def _rules_card(game: str, language: str) -> Picture:
    data, extension = encode(_artist(game).card())
    rules = CATALOG[game]
    lines = (
        _("How to play {game}.", game=rules.title),
        _("The goal: {passage}", passage=rules.card.goal),
        _("Your turn: {passage}", passage=rules.card.turn),
        _("Watch out: {passage}", passage=rules.card.trap),
    )
    return Picture(
        data, f"{game}-rules.{extension}", clip(" ".join(lines), _ALT_TEXT_LIMIT), "\n".join(lines)
    )


def animation(
    game: str,
    views: Sequence[View],
    names: Names | None = None,
    *,
    limit: int,
    before_frame: Callable[[], None] = lambda: None,
) -> Picture:
    """A looping GIF of the board, given a spectator's view of each turn, in under `limit` bytes.

    It takes seconds to make, and can be paused in `before_frame`. Its text is that of the last view.
    """
    from render.kit.animation import animate

    artist = _artist(game)
    if not views:
        raise ValueError("A replay needs at least one view.")
    if any(view.seat is not None for view in views):
        raise ValueError("A replay is for everyone to see: give it a spectator's views, not a player's.")

    def scene(index: int) -> Scene[Any]:
        return replace(_scene(game, views[index], names, BOARD, None), is_replay=True)

    def draw(index: int) -> Image:
        before_frame()
        return artist.draw(scene(index))

    data = animate(draw, len(views), limit)
    alt_text = _("An animated replay of the game. At its end: {board}", board=artist.alt_text(scene(-1)))
    return Picture(data, f"{game}-replay.gif", clip(alt_text, _ALT_TEXT_LIMIT), artist.text(scene(-1)))


def _artist(game: str) -> AnyArtist:
    if game not in ARTISTS:
        raise ValueError(f"There is no game called {game!r}. Choose {listed(ARTISTS, 'or')}.")
    return ARTISTS[game]


def _scene(
    game: str, view: View, names: Names | None, sheet: str | None, prompt: Prompt | None, subject: str = ""
) -> Scene[Any]:
    if sheet is None:
        sheet = prompt.sheet if prompt else BOARD
    known = {each.name: each for each in sheets(game)}
    if sheet not in known:
        raise ValueError(f"{CATALOG[game].title} has no sheet {sheet!r}. Choose {listed(known, 'or')}.")
    if known[sheet].private and view.seat is None:
        raise ValueError(f"The sheet {sheet!r} is private: it needs a player's view, not a spectator's.")
    if subject and all(each.name != subject for each in subjects(game, view, sheet)):
        raise ValueError(f"The sheet {sheet!r} has no subject {subject!r} in this view.")
    return Scene(view, _names(game, names or ()), sheet, prompt, subject)


def _names(game: str, names: Names) -> Names:
    """A view does not say how many seats there are, so the names do, within what the game allows."""
    seats, sizes = _artist(game).seats, CATALOG[game].players
    given = [matching_the_picture(name, seat, seats) for seat, name in enumerate(names[: sizes[-1]])]
    return (*given, *(seat.name for seat in seats[len(given) : sizes[0] if given else sizes[-1]]))
