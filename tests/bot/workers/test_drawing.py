"""A picture that fails is shown as its text."""

from functools import partial
from types import SimpleNamespace

from bot.words.tournament_pages import Page
from games import CATALOG, Chance
from render import Picture
from render.pictures import text_twin


async def test_a_position_that_cannot_be_drawn_is_told(club, monkeypatch, logged_errors):
    rules, names = CATALOG["starcastles"], ["Ann", "Bo"]
    view = rules.view(rules.start(2, {}, Chance(b"")), 0)
    monkeypatch.setattr("render.pictures.encode", lambda image: 1 / 0)
    shown = await club.bot.panel_drawing.position(rules.id, view, names, "board", None)
    assert shown == Picture(b"", "", "", text_twin(rules.id, view, names))
    logged_errors.expect("A picture of starcastles failed")


async def test_so_is_a_tournament_s_page(club, logged_errors):
    page = Page(partial(divmod, 1, 0), "(1) Ann")
    assert await club.bot.post_drawing.page(SimpleNamespace(id="cup"), page) == Picture(
        b"", "", "", page.text
    )
    logged_errors.expect("Tournament cup: the picture failed")
