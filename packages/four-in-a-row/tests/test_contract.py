"""What Threadtop asks of every game."""

from games.testing import RulesContract
from render.testing import PicturesContract, assert_translatable


class TestRules(RulesContract):
    game = "four-in-a-row"


class TestPictures(PicturesContract):
    game = "four-in-a-row"


def test_all_text_can_be_translated():
    assert_translatable("four-in-a-row")
