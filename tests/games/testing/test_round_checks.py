"""The contract suite passes a sound game of rounds, and says what to mend in a faulty one."""

import pytest

from games.testing.rounds import Rounds
from tests.games.testing.test_suites import failures
from tests.support import snowballs
from tests.support.snowballs import Snowballs, replace

APPLY, VIEW, MOVES = Snowballs.apply, Snowballs.view, Snowballs.moves


def draws(self, state, move, chance):
    chance.below(2)
    return APPLY(self, state, move, chance)


def shows(self, state, seat):
    return replace(VIEW(self, state, seat), fight=state)


def narrows(self, state):
    return MOVES(self, state)[: 1 if state.aims else None]


@pytest.fixture(autouse=True)
def installed(site):
    snowballs.install(site)


def test_a_sound_game_passes():
    assert failures(Rounds, "snowballs") == ""


@pytest.mark.parametrize(
    ("member", "fault", "advice"),
    [
        ("apply", draws, "only the last move of a round may draw"),
        ("view", shows, "what an earlier seat of the round has chosen"),
        ("moves", narrows, "whatever others choose"),
        ("skip_to", lambda self, state, seat: None, "must give a position"),
        ("also_to_act", lambda self, state: state.choosing[1:2], "exactly one move"),
    ],
)
def test_a_broken_promise_is_named(monkeypatch, member, fault, advice):
    assert failures(Rounds, "snowballs") == ""
    monkeypatch.setattr(Snowballs, member, fault)
    assert advice in failures(Rounds, "snowballs")
