"""A small position for each rule."""

from itertools import product

import pytest
from msgspec.structs import replace
from threadtop_goofspiel.endgame import best_mix
from threadtop_goofspiel.judge import GoofspielJudge, odds
from threadtop_goofspiel.rules import RULES
from threadtop_goofspiel.state import Round, Shown, State, Turned

from games import Chance, IllegalMove, Left
from games.testing import ScriptedChance


def bid(state, *cards):
    events = []
    for card in cards:
        state, events = RULES.play(state, ("bid", str(card)), ScriptedChance(0))
    return state, events


def test_the_highest_bid_takes_the_prize_and_every_bid_is_spent():
    state, events = bid(State(7, 5, (0, 0, 0)), 2, 6, 2)
    assert events == [Shown(Round(5, (2, 6, 2))), Turned(1)]
    assert [state.score(seat) for seat in state.seats] == [0, 5, 0]
    assert (state.hand(0), state.hand(1)) == ((1, 3, 4, 5, 6, 7), (1, 2, 3, 4, 5, 7))


def test_a_shared_highest_bid_throws_the_prize_away():
    state, _events = bid(State(7, 5, (0, 0, 0)), 6, 6, 2)
    assert [state.score(seat) for seat in state.seats] == [0, 0, 0]
    assert 5 not in state.prizes


def test_everyone_bids_at_once_and_a_bid_tells_nothing():
    state = State(7, 5, (0, 0, 0))
    assert RULES.view(state, None).awaited == (0, 1, 2)
    after, events = bid(RULES.skip_to(state, 1), 4)
    assert (events, RULES.view(after, 0).awaited, RULES.view(after, 0).state.bids) == ([], (0, 2), (0, 0, 0))


def test_the_last_round_plays_itself():
    state, events = bid(State(7, 1, (0, 0)), 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7)
    assert events[1:] == [Turned(7, is_last=True), Shown(Round(7, (7, 1)))]
    assert (state.score(0), state.score(1), RULES.ranks(state), RULES.to_act(state)) == (7, 21, (2, 1), None)


def test_the_round_is_played_when_the_only_seat_yet_to_bid_leaves():
    _state, events = RULES.leave(State(7, 5, (3, 4, 0), seat=2), 2, ScriptedChance(0))
    assert events == [Left(2), Shown(Round(5, (3, 4, 0))), Turned(1)]


def test_a_leavers_bid_takes_nothing():
    state, _events = RULES.leave(State(7, 5, (7, 0, 0), seat=1), 0, Chance(b""))
    assert bid(state, 1, 2)[0].score(2) == 5


@pytest.mark.parametrize(("card", "reason"), [(2, "already spent"), (8, "from 1 to 7"), (0, "from 1 to 7")])
def test_a_refusal_says_why(card, reason):
    with pytest.raises(IllegalMove, match=reason):
        bid(State(7, 5, (0, 0)), 2, 3, card)


def test_the_lessons_sure_answers_hold_whatever_blue_bids():
    first, cheap, _lost, tie, goal = RULES.lesson
    tasks = [
        (first, lambda after: after.rounds[-1].winner == 0),
        (cheap, lambda after: after.rounds[-1].winner == 0 and after.hand(0)[-2:] == (6, 7)),
        (tie, lambda after: after.rounds[-1].winner != 1),
        (goal, lambda after: RULES.ranks(after) == (1, 2)),
    ]
    for (step, is_done), card in product(tasks, range(1, 8)):
        if card in step.state.hand(0):
            afters = [bid(replace(step.state, bids=(0, blue)), card)[0] for blue in step.state.hand(1)]
            assert step.accepts(("bid", str(card))) == all(map(is_done, afters)), (step.title, card)


def test_hard_mixes_its_bids_and_pays_more_for_more():
    judge, view = GoofspielJudge(RULES), RULES.view(State(7, 4, (0, 0)), 0)
    assert len({judge.choose(view, "hard", Chance(b"%d" % n), lambda: False) for n in range(40)}) >= 4
    mixes = [odds(State(7, prize, (0, 0)), "hard") for prize in (1, 4, 7)]
    small, middling, large = (sum(card * share for card, share in enumerate(mix, 1)) for mix in mixes)
    assert small + 1 < middling < large - 1


def test_hard_takes_a_sure_win():
    assert odds(RULES.lesson[-1].state, "hard") == pytest.approx([1, 0])


def test_an_ending_that_is_a_guess_is_played_as_one():
    # Bidding high wins if the rival does too, and bidding low wins if the rival does too.
    value, mix = best_mix((2, 4), (1, 3), 3, (3,), -1)
    assert (value, mix) == (pytest.approx(0.5), pytest.approx([0.5, 0.5]))
