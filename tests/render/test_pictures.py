from functools import partial

import pytest

from games import CATALOG, Chance
from games.core.language import PSEUDO
from render import picture, sheets
from render.artist import Sheet
from render.catalog import ARTISTS
from render.pictures import animation, text_twin
from tests.support.catalogs import give_catalog

GAME = "starcastles"


def opening(seat):
    return CATALOG[GAME].view(CATALOG[GAME].start(2, {}, Chance(b"")), seat)


def test_an_unknown_game_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"no game called 'chess'.*starcastles"):
        sheets("chess")


def test_an_unknown_sheet_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"no sheet 'hand'.*board"):
        picture(GAME, opening(0), sheet="hand")


def test_a_private_sheet_is_for_players_only(monkeypatch):
    monkeypatch.setattr(type(ARTISTS[GAME]), "sheets", (*sheets(GAME), Sheet("hand", "Hand", private=True)))
    assert text_twin(GAME, opening(0), sheet="hand")
    with pytest.raises(ValueError, match="private"):
        text_twin(GAME, opening(None), sheet="hand")


def test_seats_without_names_go_by_their_colours():
    assert picture(GAME, opening(None)) == picture(GAME, opening(None), ["Red", "Blue"])
    assert text_twin(GAME, opening(None), ["Ann"]) == text_twin(GAME, opening(None), ["Ann", "Blue"])


@pytest.mark.parametrize("players", [2, 3, 6])
def test_an_artist_gets_one_name_for_each_seat(monkeypatch, players):
    monkeypatch.setattr(type(ARTISTS[GAME]), "text", lambda self, scene: " ".join(scene.names))
    view = CATALOG[GAME].view(CATALOG[GAME].start(players, {}, Chance(b"")), None)
    assert text_twin(GAME, view, ["Ann"] * players).split() == ["Ann"] * players


def test_alt_text_is_cut_to_what_discord_takes():
    assert len(picture(GAME, opening(None), ["A" * 600, "B" * 600]).alt_text) == 1024


@pytest.mark.parametrize(("views", "reason"), [([], "at least one"), ([opening(0)], "spectator")])
def test_a_replay_needs_a_spectators_views(views, reason):
    with pytest.raises(ValueError, match=reason):
        animation(GAME, views, limit=1_000_000)


def test_a_subject_that_the_sheet_lacks_is_refused():
    with pytest.raises(ValueError, match="no subject 'vega'"):
        text_twin(GAME, opening(0), subject="vega")


def test_a_locale_finds_its_catalog_and_one_that_has_none_is_english(monkeypatch):
    give_catalog(monkeypatch, "sv-SE", {}, rest=PSEUDO)
    monkeypatch.setattr("render.pictures.languages_of", lambda rules: ["sv"])
    rules = CATALOG["allstars"]
    draw = partial(picture, "allstars", rules.view(rules.start(2, {}, Chance(b"")), 0), sheet="diagram")
    assert draw(locale="de") == draw(locale="en-US") == draw() != draw(locale="sv_SE")
