"""What Threadtop asks of every game."""

from msgspec.structs import replace
from threadtop_dominoes.tiles import TILES, upright

from games import Chance
from games.testing import RulesContract
from render.testing import PicturesContract, assert_translatable


class Dominoes:
    game = "dominoes"

    def with_other_unknowns(self, state, observer):
        """With four players every tile is dealt, so no hand can change unless another does."""
        seen = {*map(upright, state.table.line), *(() if observer is None else state.hands[observer])}
        unseen = Chance(b"again").shuffled(tile for tile in TILES if tile not in seen)
        hands = [
            hand if seat == observer else tuple(sorted(unseen.pop() for _tile in hand))
            for seat, hand in enumerate(state.hands)
        ]
        return replace(state, hands=tuple(hands))


class TestRules(Dominoes, RulesContract):
    pass


class TestPictures(Dominoes, PicturesContract):
    pass


def test_all_text_can_be_translated():
    assert_translatable("dominoes")
