import re

import pytest

from games import Chance, IllegalMove, speaking
from games.allstars.amounts import of
from games.allstars.components import FIELDS
from games.allstars.rules import RULES
from games.allstars.state import Turn
from games.allstars.words.names import field_name
from games.allstars.words.science import GROUP_FACTS, REACTION_FACTS
from games.core.typed import read_move
from games.core.walk import needs_confirming, walk
from games.testing.samples import NAMES
from tests.games.allstars.positions import acting, ask, create, dice, own_view, play, player, position, told

HAND = "wormhole stable-orbit helium-flash mass-transfer solar-flare relativistic-jet dust-cloud"


def press(state, label):
    """Pick a first choice that makes a whole move. Returns the new state and the interactions taken."""
    view = own_view(state)
    choice = next(choice for choice in ask(state).choices if choice.label.startswith(label))
    prompt = walk(RULES, view, choice.words, NAMES).prompt
    assert not prompt.choices
    return RULES.play(state, prompt.path, Chance(b""))[0], 1 + needs_confirming(RULES, view, prompt)


@pytest.mark.parametrize("field", FIELDS.values(), ids=FIELDS)
def test_a_plain_turn_takes_at_most_four_interactions_with_play_included(field):
    state = position(
        player(field.neighbours[0], of(H=20, He=9, C=2), cards=HAND), player(field.neighbours[0])
    )
    state, to_fly = press(state, field_name(field.id))
    state, to_end = press(state, "End turn")
    assert RULES.to_act(state) == 1
    assert 1 + to_fly + to_end == (4 if field.kind == "event" else 3)


def test_the_panel_says_what_can_be_paid_for_and_what_is_lacking():
    prompt = ask(acting(of(H=10, He=6, C=1)))
    assert prompt.choices[0].outcome == "You can pay for Vega or Altair"
    assert "You need" not in prompt.question
    assert "You need 1 H more for the 2-point star Vega." in ask(acting(of(H=9, He=6, C=1))).question


def test_oxygen_is_spelled_out_so_that_it_does_not_read_as_a_zero():
    assert "You have 1 C and 1 oxygen." in ask(acting(of(C=1, O=1))).question


def test_a_plain_flight_says_it_all_on_a_button():
    for field in FIELDS:
        for choice in ask(position(player(field), player(field), map="carbon")).choices:
            assert not choice.outcome
            assert len(choice.label) <= 30
    assert "Perseus: 6 H, fuse freely" in [
        c.label for c in ask(position(player("lynx"), player("lynx"))).choices
    ]


@pytest.mark.parametrize(
    ("state", "path", "labels"),
    [
        (acting(of(H=5)), "", ["Fuse 4 H → 1 He", "End turn"]),
        (acting(of(H=5, He=3)), "", ["Fuse 4 H → 1 He", "Fuse 3 He → 1 C", "End turn"]),
        (acting(of(H=20, He=3), turn=Turn("act", unlimited=True)), "", ["Fuse…", "End turn"]),
        (acting(of(C=1), turn=Turn("act", fissions=2)), "", ["Split 1 C → 3 He", "End turn"]),
        (acting(of(H=8, He=3), turn=Turn("act", unlimited=True)), "fuse", ["4 H → 1 He…", "Fuse 3 He → 1 C"]),
        (
            acting(of(He=1), cards="dredge-up radiation-pressure"),
            "play",
            ["Play Dredge-Up", "Play Radiation Pressure…"],
        ),
    ],
)
def test_a_button_says_what_it_will_do_or_that_it_will_ask(state, path, labels):
    assert [choice.label for choice in ask(state, path).choices] == labels


def test_a_move_that_risks_a_payment_always_waits_for_confirm():
    state = position(player("leo", cards="solar-flare"), player("orion"))
    assert ask(state, "attack orion p2 flare").confirm is True
    assert ask(state, "attack orion p2 none").confirm is None
    assert ask(acting(of(O=2)), create("gd-50")).confirm is True


def test_a_science_sentence_is_told_once_in_a_turn():
    state = acting(of(H=10), cards="helium-flash", turn=Turn("act", unlimited=True))
    fused = play(state, "fuse helium 1")
    asked = [ask(state, "fuse"), ask(state, "fuse helium"), ask(fused), ask(play(fused, "play helium-flash"))]
    assert [REACTION_FACTS["helium"] in prompt.question for prompt in asked] == [False, False, True, False]


def test_a_reaction_teaches_its_science_even_when_it_took_one_press():
    assert REACTION_FACTS["iron"] in ask(press(acting(of(Si=2)), "Fuse")[0]).question


def test_a_star_teaches_its_class_even_when_it_was_the_only_one():
    prompt = walk(RULES, own_view(acting(of(O=2))), ("create",), NAMES).prompt
    assert GROUP_FACTS["white-dwarf"] in prompt.question


def test_labels_stay_short_and_distinct_with_long_names_that_are_alike():
    state = position(player("leo"), player("orion"), player("orion"))
    labels = [
        choice.label for choice in RULES.prompt(own_view(state), ("attack", "orion"), ["W" * 90] * 3).choices
    ]
    assert len(set(labels)) == 2
    assert all(len(label) <= 80 for label in labels)


def test_a_fight_is_told_with_its_dice_and_cards():
    state = position(player("leo", cards="solar-flare"), player("orion", of(C=1)))
    assert told(state, "attack orion p2 flare", *dice(3, 4), 0) == (
        "Ann attacked Bo in Orion and won, 5 to 4. "
        "The dice were 3 and 4, plus bonuses. Ann played Solar Flare. "
        "Bo lost 1 C to Ann and was pushed to Leo. Ann landed in Orion and took 8 H."
    )


FLYING = position(player("leo", of(H=4), cards=HAND), player("orion"))
LANDED = acting(of(H=9, O=2), cards="wormhole dredge-up mass-transfer", rival=player("leo", stars="rigel"))


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (FLYING, "fly draco", "Draco is too far away"),
        (FLYING, "fly leo", "cannot stay in Leo"),
        (FLYING, "fly orion", "you must attack p2"),
        (FLYING, "attack lynx", "Nobody is in Lynx"),
        (FLYING, "attack orion p3", "you can attack p2"),
        (FLYING, "end", "Fly to a neighbouring field first"),
        (FLYING, "helium flash", "played after you fly"),
        (FLYING, "dust cloud", "plays itself"),
        (FLYING, "solar flare", "part of an attack"),
        (play(FLYING, "play wormhole draco"), "stable orbit", "Only one card"),
        (LANDED, "orion", "already flown"),
        (LANDED, "wormhole aries", "played before you fly"),
        (LANDED, "dredge up", "costs 1 He"),
        (LANDED, "mass transfer p2 iron", "cannot do that"),
        (LANDED, "shell burning", "do not hold"),
        (LANDED, "fuse iron", "lack 2 Si"),
        (LANDED, "fuse gold", "Name a reaction"),
        (LANDED, "fuse helium 2", "1 fusion left"),
        (LANDED, "split oxygen", "no fission left"),
        (LANDED, "vega 3", "you lack 1 H [+] 6 He [+] 1 C"),
        (LANDED, "rigel 3", "already been created"),
        (LANDED, "gd 50 lower left 2", "Dot 2 is in the upper left"),
        (acting(of(O=2), turn=Turn("retry", star="gd-50", tried=(2,))), "gd 50 2", "already tried"),
        (acting(of(O=2), turn=Turn("retry", star="gd-50", tried=(2,))), "fuse iron", "placing GD 50"),
    ],
)
def test_a_refusal_says_why(state, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        read_move(RULES, state, text)


def refusal(state, text, language="en"):
    with speaking(language), pytest.raises(IllegalMove) as refused:
        read_move(RULES, state, text, NAMES)
    return str(refused.value)


@pytest.mark.parametrize("text", ["create gd-50 99", "create gd-50", "create", "create rigel 1", "gd 50 …"])
@pytest.mark.parametrize("turn", [Turn("act"), Turn("retry", star="gd-50", tried=(1,))])
def test_a_refused_placement_suggests_no_region_and_no_dot(text, turn):
    said = refusal(acting(of(O=2), turn=turn), text)
    assert "“create white-dwarf gd-50 …”" in said
    assert not re.search("left|right", said)


def test_a_star_without_its_dot_is_asked_for_one():
    assert refusal(acting(of(O=2)), "create white-dwarf gd-50 …").startswith("Give the number of a dot")


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [("pl", "połącz", "„hel”, „węgiel”"), ("es", "fusionar", "«helio», «carbono»")],
)
def test_a_refusal_names_the_reactions_as_they_are_typed_in_its_language(language, text, words):
    assert words in refusal(acting(), text, language)


def test_a_card_can_be_typed_by_the_name_on_its_face():
    state = acting(of(H=2), cards="helium-flash")
    assert read_move(RULES, state, "hydrogen flash") == ("play", "helium-flash")
