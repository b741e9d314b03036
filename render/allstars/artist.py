"""The artist of We Are All Stars."""

from collections.abc import Callable
from typing import NamedTuple

from PIL.Image import Image

from games.allstars.components import STARS
from games.allstars.diagram import REGIONS, Plotted
from games.allstars.moves import affordable
from games.allstars.state import SkyView, owners
from games.allstars.words import _, noun
from games.allstars.words.names import GROUP_TITLES, region_name, star_name
from games.allstars.words.star_terms import region_bounds
from games.core.lookalikes import as_it_looks
from games.core.translation import Noun_
from games.core.types import BOARD
from render.allstars import (
    battle,
    board,
    card,
    diagram,
    holdings,
    market,
    quiz,
    reactions,
    star_card,
    star_twin,
    twin,
)
from render.allstars.page import SkyScene
from render.artist import Artist, Sheet, Subject


class _Maker(NamedTuple):
    title: str
    draw: Callable[[SkyScene], Image]
    tell: Callable[[SkyScene], twin.Lines]
    private: bool = False


_SHEETS = {
    BOARD: _Maker(Noun_("Sky map"), board.draw, twin.tell_board),
    "market": _Maker(Noun_("Star market"), market.draw_table, star_twin.tell_market),
    "diagram": _Maker(Noun_("Hertzsprung-Russell diagram"), diagram.draw, star_twin.tell_diagram),
    "reactions": _Maker(Noun_("Reactions"), reactions.draw, twin.tell_reactions),
    "battle": _Maker(Noun_("Battle charts"), battle.draw, twin.tell_battle),
    "cards": _Maker(Noun_("Your cards"), holdings.draw_cards, twin.tell_cards, private=True),
    "players": _Maker(Noun_("Players' stars"), holdings.draw_players, twin.tell_players),
    "star": _Maker(Noun_("Star cards"), star_card.draw, star_twin.tell_star_card),
    **{
        group: _Maker(title, market.draw_group, star_twin.tell_market)
        for group, title in GROUP_TITLES.items()
    },
}


class AllStarsArtist(Artist[SkyView]):
    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(Sheet(name, str(noun(maker.title)), maker.private) for name, maker in _SHEETS.items())

    def subjects(self, view: SkyView, sheet: str) -> tuple[Subject, ...]:
        if sheet == "diagram":
            return tuple(
                Subject(id_, str(region_name(id_)), region_bounds(each)) for id_, each in REGIONS.items()
            )
        return _star_cards(view) if sheet == "star" else ()

    def draw(self, scene: SkyScene) -> Image:
        return _SHEETS[scene.sheet].draw(scene)

    def alt_text(self, scene: SkyScene) -> str:
        return next(_SHEETS[scene.sheet].tell(scene))

    def text(self, scene: SkyScene) -> str:
        return "\n".join(_SHEETS[scene.sheet].tell(scene))

    def card(self) -> Image:
        return card.draw()

    def figure(self, subject: Plotted) -> Image:
        return quiz.draw(subject)


def _star_cards(view: SkyView) -> tuple[Subject, ...]:
    """In alphabetical order, since each menu is labelled with its first and last."""
    taken, within = owners(view.players), [] if view.seat is None else affordable(view.players, view.seat)
    notes = dict.fromkeys(within, _("You can pay for it")) | dict.fromkeys(taken, _("Already created"))
    return tuple(
        Subject(star, str(star_name(star)), notes.get(star, _("On offer")))
        for star in sorted(STARS, key=lambda star: as_it_looks(star_name(star)))
    )


ARTIST = AllStarsArtist()
