"""The artist of We Are All Stars."""

from collections.abc import Callable
from typing import NamedTuple

from PIL.Image import Image

from games.allstars.state import SkyView
from games.allstars.terms import GROUP_TITLES
from games.core.types import BOARD
from render.allstars import battle, board, card, diagram, holdings, market, reactions, star_card, words
from render.allstars.page import SkyScene
from render.artist import Artist, Sheet


class _Subject(NamedTuple):
    title: str
    draw: Callable[[SkyScene], Image]
    tell: Callable[[SkyScene], words.Lines]
    private: bool = False


_SUBJECTS = {
    BOARD: _Subject("Sky map", board.draw, words.board),
    "market": _Subject("Star market", market.draw_table, words.market),
    "diagram": _Subject("Hertzsprung-Russell diagram", diagram.draw, words.diagram),
    "reactions": _Subject("Reactions", reactions.draw, words.reactions),
    "battle": _Subject("Battle charts", battle.draw, words.battle),
    "cards": _Subject("Your cards", holdings.draw_cards, words.cards, private=True),
    "players": _Subject("Players' stars", holdings.draw_players, words.players),
    "star": _Subject("Newest star's card", star_card.draw, words.star_card),
    **{group: _Subject(title, market.draw_group, words.market) for group, title in GROUP_TITLES.items()},
}


class AllStarsArtist(Artist[SkyView]):
    sheets = tuple(Sheet(name, subject.title, subject.private) for name, subject in _SUBJECTS.items())

    def draw(self, scene: SkyScene) -> Image:
        return _SUBJECTS[scene.sheet].draw(scene)

    def alt_text(self, scene: SkyScene) -> str:
        return next(_SUBJECTS[scene.sheet].tell(scene))

    def text(self, scene: SkyScene) -> str:
        return "\n".join(_SUBJECTS[scene.sheet].tell(scene))

    def card(self) -> Image:
        return card.draw()


ARTIST = AllStarsArtist()
