"""What Threadtop asks of every game."""

from msgspec.structs import replace

from games.testing import RulesContract
from render.testing import PicturesContract, assert_translatable


class Goofspiel:
    game = "goofspiel"

    def with_other_unknowns(self, state, observer):
        bids = list(state.bids)
        for seat, card in enumerate(bids):
            if card and seat != observer:
                bids[seat] = state.hand(seat)[state.hand(seat).index(card) - 1]
        return replace(state, bids=tuple(bids))


class TestRules(Goofspiel, RulesContract):
    pass


class TestPictures(Goofspiel, PicturesContract):
    pass


def test_all_text_can_be_translated():
    assert_translatable("goofspiel")
