import pytest

from games import Chance, IllegalMove, speaking
from games.core.steps import hands_over
from games.core.typed import read_move
from games.core.walk import needs_confirming, walk
from games.tristar.scenarios import SCENARIOS
from tests.games.tristar.positions import (
    BLUE,
    NAMES,
    ORANGE,
    PLAIN,
    RULES,
    at_the_bottom_edge,
    burst,
    draft,
    place,
    position,
    prompt,
    told,
)

HAND = ["o1-b1-p2", "o1-b1-p2", "o3-o3-b3"]


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize(("confirms", "most"), [(True, 6), (False, 4)])
def test_a_turn_takes_few_taps_apart_from_wilds(scenario, players, confirms, most):
    chance = Chance(scenario.encode())
    state, presses = RULES.start(players, {"scenario": scenario}, chance), 1
    while (seat := RULES.to_act(state)) is not None:
        view, picks = RULES.view(state, seat), 0
        asked = walk(RULES, view, (), NAMES).prompt
        while asked.choices:
            assert len(asked.choices) <= 25, "a second page would take another press"
            asked, picks = (
                walk(RULES, view, asked.path + chance.pick(asked.choices).words, NAMES).prompt,
                picks + 1,
            )
        if asked.path[0] != "boost":
            presses += picks + (needs_confirming(RULES, view, asked) if confirms else bool(asked.confirm))
        assert presses <= most
        before, (state, _) = state, RULES.play(state, asked.path, chance)
        if hands_over(RULES, before, state):
            presses = 1


def test_cells_come_in_plain_order_and_give_nothing_away():
    choices = prompt(position(hand=HAND)).choices
    assert [(c.label, c.outcome) for c in choices] == [("Cell 20", ""), ("Cell 22", ""), ("Cell 31", "")]


def test_assist_labels_each_cell_with_its_best_result():
    choices = prompt(position(hand=["o1-b1-p2"], options={"assist": "on"})).choices
    assert [choice.label for choice in choices] == [
        "Cell 20: orange +2, pink +4",
        "Cell 22: orange +2, blue +3",
        "Cell 31: blue +3, pink +4",
    ]


def test_the_assist_is_recommended_for_practice_only():
    assert RULES.recommended(2, practice=True) == {"assist": "on"}
    assert RULES.recommended(2) == {}


def test_a_team_boost_names_the_ship_that_hopped():
    state = at_the_bottom_edge("w:team", "b1", hand=[PLAIN], ships=[(0, 0, 2), (0, 0, 3)])
    assert "every ship +1. The pink ship also hops." in told(state, f"place 45 {PLAIN}")[0]
    assert "pink +2 with a hop" in prompt(state, "place 45").choices[0].label


def test_a_warp_says_that_it_ended_in_a_hop():
    state = at_the_bottom_edge("o:warp", "b1", hand=[PLAIN], ships=[(0, 0, 0), (4, 0, 0), (5, 0, 0)])
    assert "Warp: orange jumps and hops to 6." in told(state, f"place 45 {PLAIN}")[0]


def test_the_ways_to_lay_a_tile_are_numbered_merged_and_labelled_with_their_results():
    choices = prompt(position(hand=HAND, ships=[(0, 0, 0), (0, 0, 4)]), "place 31").choices
    assert len(choices) == 6 + 3
    assert choices[0].label == "1. Blue +3, pink +5 with a hop"
    assert not any(choice.outcome for choice in choices)
    assert choices[-1].label == "9. No move"


def test_a_placement_always_gets_a_preview_that_explains_a_hop():
    preview = prompt(position(hand=HAND, ships=[(0, 0, 0), (0, 0, 4)]), "place 31 o1-p2-b1")
    assert preview.is_previewed
    assert "Blue +3 → 3, pink +5 with a hop → 5. (A ship that lands on another hops" in preview.question


def test_a_preview_gives_the_whole_gain_of_a_ship_that_moves_twice_as_its_label_does():
    state = at_the_bottom_edge("p:warp", "o:freeze", hand=["b3-p1-o2"], ships=[(0, 0, 2), (9, 0, 7)])
    choice = next(each for each in prompt(state, "place 45").choices if each.words == ("b3-p1-o2",))
    assert "Orange +4, blue +3, pink +7" in choice.label
    assert "In all: orange +4, blue +3, pink +7." in prompt(state, "place 45 b3-p1-o2").question


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "place 31 orange 1 / wild / blue 2"),
        ("en", "31 bottom orange 1, left wild, right blue 2"),
        ("pl", "połóż 31 pomarańczowy 1 / dżoker / niebieski 2"),
        ("pl", "połóż na 31 o1-w-b2"),
        ("es", "poner 31 naranja 1 / comodín / azul 2"),
        ("es", "poner en 31 naranja 1 comodin azul 2"),
    ],
)
def test_a_tile_can_be_typed_as_the_panel_names_it(language, text):
    with speaking(language):
        assert read_move(RULES, position(hand=["o1-b2-w"]), text) == ("place", "31", "o1-w-b2")


def test_a_named_tile_that_is_not_held_is_refused_with_the_names_of_those_that_are():
    with pytest.raises(IllegalMove, match=r"not one of your tiles\. You hold orange 1 / blue 2 / wild,"):
        read_move(RULES, position(hand=["o1-b2-w"]), "place 31 pink 3 / pink 3 / pink 3")


def test_freezing_yourself_is_warned_of_in_the_list_and_in_the_preview():
    state = at_the_bottom_edge("o:freeze", "b1", hand=[PLAIN], ships=[(9, 0, 0), (4, 0, 0)])
    assert "freezes YOU" in prompt(state, "place 45").choices[0].label
    assert prompt(state, f"place 45 {PLAIN}").question.startswith(
        "Careful: this freezes your own orange ship"
    )


def test_a_preview_says_the_same_whatever_a_starburst_hides():
    def previews(hidden):
        state = position(
            hand=HAND, ships=[(0, 14, 0), (0, 0, 0)], starbursts=((), (15,), ()), face_down=(hidden,)
        )
        return prompt(state, "place 31"), prompt(state, "place 31 o1-p2-b1")

    assert previews(burst(ORANGE, 4)) == previews(burst(None, 2))
    assert "You reach a starburst" in previews(burst(BLUE, 2))[1].question


@pytest.mark.parametrize(("slot", "places"), [(1, "1st"), (2, "1st or 2nd"), (4, "2nd or 3rd"), (6, "3rd")])
def test_an_advanced_pick_says_when_you_would_play_next(slot, places):
    state = place(draft(position(ships=[(0, 0, 0)] * 3, options={"draft": "advanced"}), 3), 31, PLAIN)
    assert prompt(state, f"draft {slot}").question.endswith(f"Next round you would play {places}.")


def test_a_placement_is_told_in_the_order_in_which_it_happened():
    state = at_the_bottom_edge("p:warp", "o:freeze", hand=["b3-p1-o2"], ships=[(0, 0, 2), (9, 0, 7)])
    assert told(state, "place 45 b3-p1-o2") == [
        "Ann placed a tile on cell 45. Freeze: Bo's orange ship misses its next turn. "
        "Warp: pink jumps to 8. Orange +4 → 4, blue +3 → 3, pink +1 → 9."
    ]


def test_tiles_drawn_after_a_discard_are_told_only_to_their_holder():
    state = position(hand=[PLAIN], options={"scenario": "brutal"})
    after, (discarded, drew) = RULES.play(state, ("discard",), Chance(b""))
    assert discarded.visible_to(None)
    assert [seat for seat in (None, 0, 1) if drew.visible_to(seat)] == [0]
    assert tuple(sorted(drew.tiles)) == after.hands[0]


@pytest.mark.parametrize("text", ["place 31 o1-p2-b1", "31 O1 P2 B1", "31 o1p2b1"])
def test_a_placement_can_be_typed_short(text):
    assert read_move(RULES, position(hand=HAND), text) == ("place", "31", "o1-p2-b1")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("21", "already has a tile"),
        ("50", "numbered 1 to 49"),
        ("31 p3 p3 p3", "not one of your tiles"),
        ("31 blue", "all three corners"),
        ("draft 1", "Place a tile first"),
        ("hello", "Name a cell"),
    ],
)
def test_a_refusal_says_what_is_wrong(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        read_move(RULES, position(hand=HAND), text)


def test_a_question_comes_after_its_facts_and_apart_from_its_advice():
    asked = prompt(position(hand=HAND, ships=[(3, 1, 2), (0, 0, 0)]))
    assert asked.question.splitlines() == [
        "Your slowest ship is your score: blue, on 1.",
        "Which cell will you put a tile on?",
    ]
    assert "Edges score too." in asked.advice
