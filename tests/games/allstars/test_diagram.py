"""Placing a star, and that nothing but the diagram itself tells where it goes."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from games import Chance, IllegalMove
from games.allstars.amounts import NOTHING, of
from games.allstars.components import STARS, SUPPLY
from games.allstars.diagram import STAR_REGIONS, misreading
from games.allstars.rules import RULES
from games.allstars.state import Turn
from games.core.typed import complete, read_move
from games.core.walk import needs_confirming
from tests.games.allstars.positions import (
    acting,
    ask,
    create,
    events,
    held,
    legal,
    own_view,
    play,
    player,
    told,
)

VEGA = STARS["vega"].cost
RICH = of(H=20, He=10, C=3, O=3, Si=2, Fe=1)
both_ways = pytest.mark.parametrize("guided", [False, True])


def swapped(state, one, other):
    """The same table, with the numbers of two dots exchanged."""
    exchange = {one: other, other: one}
    return replace(state, dots=tuple(exchange.get(star, star) for star in state.dots))


def test_a_wrong_dot_loses_the_payment_and_the_turn_but_leaves_the_star_on_offer():
    state = play(acting(VEGA, rival=player("leo", VEGA)), create("vega", on="algol"))
    assert (held(state)[0], state.players[0].stars, RULES.to_act(state)) == (NOTHING, (), 1)
    assert state.bank[0] == SUPPLY[0] - VEGA[0]
    assert create("vega") in legal(play(state, "fly orion"))


@pytest.mark.parametrize(
    ("dot", "hint"),
    [("algol", "hotter and brighter"), ("sirius-b", "hotter and fainter"), ("pollux", "cooler and fainter")],
)
def test_a_wrong_pick_says_what_was_misread_and_names_no_other_dot(dot, hint):
    state = acting(VEGA)
    assert f"is {hint} than Vega." in told(state, create("vega", on=dot))
    assert events(state, create("vega", on=dot)) == events(
        swapped(state, "vega", "rigel"), create("vega", on=dot)
    )


def test_every_wrong_dot_differs_in_some_way_that_can_be_told():
    assert all(misreading(dot, star) != (0, 0) for dot, star in permutations(STARS.values(), 2))


def test_on_a_guided_diagram_a_wrong_dot_is_explained_costs_nothing_and_is_tried_again():
    state, miss = acting(VEGA, guided=True), create("vega", on="algol")
    after = play(state, miss)
    assert (held(after)[0], RULES.to_act(after), RULES.turn(after)) == (VEGA, 0, 0)
    assert "hotter and brighter than Vega" in ask(after).question
    assert not events(state, miss)[0].visible_to(1)
    assert miss not in legal(after)
    assert play(after, create("vega")).players[0].stars == ("vega",)
    assert held(play(after, "end"))[0] == VEGA


def test_the_diagram_is_an_exam_unless_the_table_asks_for_guidance():
    assert not RULES.start(2, {}, Chance(b"")).guided
    assert RULES.start(2, {"diagram": "guided"}, Chance(b"")).guided


@pytest.mark.parametrize(
    ("dot", "reason"), [("1", "already has its star"), ("43", "from 1 to 42"), ("x", "1 to 42")]
)
def test_a_claimed_or_malformed_dot_is_refused(dot, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(acting(VEGA, rival=player("leo", stars="rigel")), f"create main-sequence vega upper-left {dot}")


def test_the_dots_are_numbered_afresh_for_each_game():
    numberings = {RULES.start(2, {}, Chance(bytes([seed]))).dots for seed in range(5)}
    assert len(numberings - {tuple(STARS)}) == 5


def test_a_class_of_star_does_not_name_a_region():
    for group in {star.group for star in STARS.values()}:
        assert len({STAR_REGIONS[star.id] for star in STARS.values() if star.group == group}) > 1


def test_every_star_gets_the_same_regions_and_dots_in_the_same_order_and_no_menu_overflows():
    state = acting(RICH)
    starts = [f"create {star.group} {star.id}" for star in STARS.values()]
    for rest in ("", *set(STAR_REGIONS.values())):
        (choices,) = {ask(state, f"{start} {rest}").choices for start in starts[::5]}
        assert len(choices) <= 25
    assert (
        len({tuple(move.removeprefix(start) for move in legal(state, f"{start} ")) for start in starts}) == 1
    )
    assert all(
        len(ask(state, f"create {choice.words[0]}").choices) <= 25 for choice in ask(state, "create").choices
    )


@both_ways
def test_no_question_or_preview_changes_when_another_number_is_the_right_one(guided):
    state, words = acting(VEGA, guided=guided), create("vega").split()
    other = swapped(state, "vega", "sirius-a")
    for length in range(len(words) + 1):
        assert ask(state, " ".join(words[:length])) == ask(other, " ".join(words[:length]))


@both_ways
def test_right_and_wrong_dots_alike_wait_for_confirm(guided):
    state = acting(VEGA, guided=guided)
    for move in legal(state, "create main-sequence vega"):
        assert needs_confirming(RULES, own_view(state), ask(state, move))


@both_ways
@pytest.mark.parametrize(
    "text", ["", "vega", "create vega", "vega middle left", "vega 24", "vega lower left 24", "vega 99"]
)
def test_typing_and_autocomplete_answer_alike_whichever_number_is_right(guided, text):
    def answers(state):
        try:
            answer = read_move(RULES, state, text)
        except IllegalMove as refusal:
            answer = str(refusal)
        return answer, complete(RULES.moves(state), text)

    state = acting(VEGA, guided=guided)
    assert answers(state) == answers(swapped(state, "vega", "sirius-a"))


def test_a_star_and_a_number_are_a_whole_typed_move():
    assert " ".join(read_move(RULES, acting(RICH), "Vega 24")) == create("vega")
    with pytest.raises(IllegalMove, match="Give the number of a dot"):
        read_move(RULES, acting(RICH), "vega")


@pytest.mark.parametrize("seat", [1, None])
def test_nobody_else_can_tell_that_a_learner_has_missed(seat):
    state = acting(STARS["vega"].cost, guided=True, turn=Turn("act", unlimited=True))
    missed = play(state, create("vega", on="altair"))
    assert RULES.view(missed, seat) == RULES.view(state, seat)
    assert RULES.view(missed, 0).turn.star == "vega"


def test_a_guided_miss_stands():
    [miss] = events(acting(STARS["vega"].cost, guided=True), create("vega", on="altair"))
    assert miss.stands
