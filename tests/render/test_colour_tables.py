import json

import pytest

from games import CATALOG
from games.testing.samples import NAMES, random_game
from render import Scene, sheets
from render.catalog import ARTISTS
from render.colour_tables import FILE, ready_made
from render.kit.png import quick_png
from render.testing.colour_tables import chosen

GAMES = ("starcastles", "dungeon", "tristar", "allstars")
REFIT = "Run `python -m render.testing.colour_tables`."


def test_every_sheet_has_a_table():
    tables = {game: set(by_sheet) for game, by_sheet in json.loads(FILE.read_text()).items()}
    assert tables == {game: {sheet.name for sheet in sheets(game)} for game in GAMES}, REFIT


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_s_board_suits_its_colours_and_is_within_150_kb_as_first_packed(game):
    rules, table = CATALOG[game], ready_made(game, "board")
    states = random_game(game, rules.players[-1], seed=1).states
    for state in (states[len(states) * quarter // 4] for quarter in (1, 2, 3)):
        image = ARTISTS[game].draw(Scene(rules.view(state, None), NAMES[: rules.players[-1]], "board", None))
        assert table.suits(image), REFIT
        assert len(quick_png(table.applied_to(image))) <= 150_000


def test_a_small_bright_colour_is_chosen_before_another_shade_of_the_ground():
    counts = {(20, 20, 60): 90_000, (21, 20, 60): 50, (24, 24, 64): 40_000, (240, 70, 70): 30}
    assert chosen(counts, 2) == [(20, 20, 60), (240, 70, 70)]
    assert len(chosen(counts, 256)) == 3
