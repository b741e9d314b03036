"""Games come from packages, and a bad one harms no other."""

import subprocess
import sys
from importlib.metadata import entry_points

import pytest

from games import CATALOG, Chance, Judge
from games.catalog import GROUP, INSTALLED, OURS
from games.computer.judge import judge_of
from render import picture
from render.catalog import playable_games
from tests.support.process import CHECKOUT

JUDGED = 'GAME = GamePackage(rules=GAME.rules, artist=GAME.artist, judge="threadtop_pile.rules:{}")'


def test_ours_are_declared_as_any_game_is():
    assert set(OURS) <= entry_points(group=GROUP).names


def test_an_installed_game_follows_ours_with_its_own_text_artist_and_judge(site):
    site.install("pile", __init__=JUDGED.format("Keen"), rules="import games\nclass Keen(games.Judge): ...")
    assert list(CATALOG)[:4] == ["starcastles", "dungeon", "tristar", "allstars"]
    rules = CATALOG["pile"]
    assert "last stone" in rules.text
    assert "21 stones" in picture("pile", rules.view(rules.start(2, {}, Chance(b"")), None)).alt_text
    assert type(judge_of(rules)).__name__ == "Keen"
    assert INSTALLED.left_out == []


def test_a_game_needs_no_judge(site):
    site.install("pile")
    assert type(judge_of(CATALOG["pile"])) is Judge


def test_rules_are_loaded_alone_and_only_when_asked_for():
    program = """
import sys, games
assert "games.dungeon" not in sys.modules
games.CATALOG["dungeon"]
assert not {"games.tristar", "render", "PIL", "pytest"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], cwd=CHECKOUT, check=True)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"__init__": "import missing"}, "raised ModuleNotFoundError: No module named 'missing'"),
        ({"__init__": "GAME = 3"}, "is not a games.GamePackage"),
        ({"__init__": JUDGED.format("State")}, "not a subclass of games.Judge"),
        ({"rules": "raise SystemExit('one\\ntwo')"}, "raised SystemExit: one two"),
        ({"rules": "RULES = LastStone"}, "not an instance of games.Rules"),
        ({"rules": "del LastStone.version"}, "have no version"),
        ({"rules": "RULES.id = 'other'"}, "have the id 'other'"),
        ({"rules": "RULES.players = range(2, 8)"}, "up to 7 seats, and only 6 can be drawn"),
        ({"rules": "RULES.players = 2"}, "must be a range"),
        ({"rules": "LastStone.title = 'x' * 101"}, "title must be text of 1 to 100"),
        ({"rules": "import os; os.remove(__file__[:-8] + 'words/rules.md')"}, "FileNotFoundError"),
        *(
            ({"rules": f"LastStone.{name} = property(lambda self: 1 / 0)"}, "raised ZeroDivisionError")
            for name in ("title", "summary", "credits", "card", "options", "text", "spellings", "quiz")
        ),
        ({"artist": "1 / 0"}, "raised ZeroDivisionError"),
        ({"artist": "PileArtist.sheets = ()"}, "first sheet must be games.BOARD"),
        ({"entry_point": "my_pile"}, "cannot go in a button"),
        ({"entry_point": "my.pile"}, "cannot go in a button"),
        ({"entry_point": "dungeon"}, "the package threadtop has a game with that id"),
        ({"entry_point": "good"}, "the package threadtop-good has a game with that id"),
    ],
)
def test_a_bad_package_is_left_out_with_one_line(site, caplog, fault, reason):
    others = set(entry_points(group=GROUP).names) | set(OURS)
    site.install("good")
    site.install("pile", **fault)
    assert set(playable_games()) == set(CATALOG) == others | {"good"}
    [line] = INSTALLED.left_out
    assert caplog.messages == [line]
    assert "of the package threadtop-pile is left out" in line
    assert reason in line
    assert (CATALOG["dungeon"].title, CATALOG["good"].title) == ("Dungeon Crawl", "Good")
