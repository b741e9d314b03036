"""What Threadtop asks of every game."""

from games.testing import RulesContract
from render.testing import PicturesContract, assert_translatable


class TestRules(RulesContract):
    game = "chess"


class TestPictures(PicturesContract):
    game = "chess"


def test_all_text_can_be_translated():
    assert_translatable("chess")
