"""Every sheet can be read as Discord shows it, and knows the choice in progress."""

import pytest
from msgspec.structs import replace

from games import speaking
from games.allstars.amounts import of
from games.allstars.components import CARDS, STARS
from games.allstars.diagram import REGIONS
from games.allstars.rules import RULES
from games.allstars.state import Turn
from games.core.lookalikes import as_it_looks
from render.allstars.artist import ARTIST
from render.artist import Scene
from render.testing import assert_legible
from render.testing.legibility import written
from tests.games.allstars.positions import acting, ask, create, own_view, play, player, position

LONG_NAMES = [letter * 32 for letter in "WMQO"]
SHEETS = [sheet.name for sheet in ARTIST.sheets]
HELD = [card.id for card in CARDS.values() if card.timing != "immediately"]
FLYING = position(
    player("leo", of(H=40, He=20, C=10, O=10, Si=2, Fe=1), cards=" ".join(HELD)),
    player("orion", stars="van-maanens-star wolf-1346 procyon-b barnards-star lalande-21185 10-lacertae"),
    player("orion", stars="sirius-b g-29-38 keid-b 61-cygni-a polaris-b wolf-359"),
    player("orion", stars="gd-50 61-cygni-b procyon-a haedus altair"),
    map="carbon",
)
LANDED = replace(FLYING, turn=Turn("act", fissions=2))
UNTOUCHED = position(*[player("ursa-minor", cards="wormhole")] * 4)


def scene(state, sheet, path=None, subject=""):
    prompt = None if path is None else ask(state, path)
    return Scene(RULES.view(state, 0), LONG_NAMES, sheet, prompt, subject)


def lines(*args, **kwargs):
    return {line for line, _size in written(lambda: ARTIST.draw(scene(*args, **kwargs)))[1]}


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheet_is_legible_at_the_opening_in_the_thick_of_it_and_at_the_end(sheet):
    for each in (
        scene(UNTOUCHED, sheet),
        scene(FLYING, sheet, "attack orion p2 flare"),
        scene(LANDED, sheet, create("sirius-a")),
        scene(replace(FLYING, ending="rounds"), sheet),
    ):
        assert_legible(lambda each=each: ARTIST.draw(each))


def test_the_rules_card_is_legible():
    assert_legible(ARTIST.card)


@pytest.mark.parametrize(
    ("sheet", "state", "path"),
    [
        ("board", FLYING, "attack orion p2"),
        ("players", FLYING, "attack orion p2"),
        ("cards", FLYING, "attack orion p2 flare"),
        ("cards", LANDED, "play radiation-pressure"),
        ("battle", FLYING, "attack orion p2"),
        ("reactions", LANDED, "split iron"),
        *((sheet, LANDED, "create main-sequence vega") for sheet in ("market", "main-sequence", "star")),
    ],
)
def test_a_sheet_shows_the_choice_in_progress_whichever_sheet_asked(sheet, state, path):
    assert ARTIST.draw(scene(state, sheet, path)).tobytes() != ARTIST.draw(scene(state, sheet)).tobytes()


def test_the_card_is_that_of_the_star_being_placed_unless_another_is_asked_for():
    state, path = acting(of(C=1, O=1)), "create white-dwarf wolf-1346"
    assert "Wolf 1346" in lines(state, "star", path)
    assert ARTIST.text(scene(state, "star", path)).startswith("The card of Wolf 1346")
    assert {"Vega", "9,602 K"} <= lines(state, "star", path, "vega")
    assert "not the star that you are placing" in ARTIST.text(scene(state, "star", path, "vega"))


@pytest.mark.parametrize("language", ["en", "pl", "es"])
def test_every_star_can_be_called_up_in_the_alphabetical_order_that_its_menus_promise(language):
    with speaking(language):
        stars = ARTIST.subjects(own_view(acting(of(O=2), "algol")), "star")
    assert sorted(star.name for star in stars) == sorted(STARS)
    titles = [as_it_looks(star.title) for star in stars]
    assert titles == sorted(titles)
    notes = {star.name: star.note for star in stars}
    assert len({notes["gd-50"], notes["algol"], notes["rigel"]}) == 3


def test_a_region_can_be_called_up_and_has_the_numbers_that_the_overview_lacks():
    assert [subject.name for subject in ARTIST.subjects(own_view(FLYING), "diagram")] == list(REGIONS)
    number = create("vega").split()[-1]
    assert number in lines(FLYING, "diagram", subject="middle-left")
    assert number not in lines(FLYING, "diagram")


def test_the_market_says_how_many_you_have_of_those_needed():
    assert {"5/8", "Rigel, Deneb"} <= lines(acting(of(H=5)), "market")


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("sheet", ["diagram", "star", "market"])
def test_a_guided_miss_shows_on_nobody_elses_sheet(sheet, seat):
    state = acting(STARS["vega"].cost, guided=True)
    before, after = (
        Scene(RULES.view(each, seat), LONG_NAMES, sheet, None)
        for each in (state, play(state, create("vega", on="altair")))
    )
    assert ARTIST.text(before) == ARTIST.text(after)
    assert ARTIST.draw(before).tobytes() == ARTIST.draw(after).tobytes()
