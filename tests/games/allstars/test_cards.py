import pytest
from msgspec.structs import replace

from games.allstars.amounts import NOTHING, of
from games.allstars.components import CARDS
from games.allstars.rules import RULES
from tests.games.allstars.positions import (
    acting,
    dice,
    events,
    held,
    legal,
    play,
    player,
    position,
    rockets,
    told,
)


def drawing(card, *rivals, **mover):
    """Ann flies to Boötes and draws the card."""
    state = position(player("leo", sun="prominence", **mover), *rivals or [player("orion")])
    return play(state, "fly bootes", state.unseen.index(card))


@pytest.mark.parametrize(("card", "gain"), [("supernova-debris", of(Si=1)), ("planetary-nebula", of(O=1))])
def test_a_card_that_plays_at_once_goes_under_the_deck(card, gain):
    state = drawing(card)
    assert (held(state)[0], state.hands[0], state.used) == (gain, (), (card,))


def test_molecular_cloud_gives_to_everyone():
    assert held(drawing("molecular-cloud")) == [of(H=10), of(H=2)]


def test_a_short_bank_serves_a_cards_player_first_and_then_those_who_follow():
    state = position(player("orion", of(H=89)), player("leo", sun="prominence"), player("aries"), seat=1)
    assert held(play(state, "fly bootes", state.unseen.index("molecular-cloud"))) == [
        of(H=89),
        of(H=10),
        of(H=1),
    ]


def test_starburst_makes_only_your_stars_produce():
    assert held(drawing("starburst", player("orion", stars="altair"), stars="vega")) == [
        of(H=3, He=1),
        NOTHING,
    ]


def test_black_hole_takes_half_of_everyones_hydrogen_rounded_down():
    state = drawing("black-hole", player("orion", of(H=1)), elements=of(H=7, He=2))
    assert held(state) == [of(H=4, He=2), of(H=1)]


def test_gamma_ray_burst_takes_what_helium_it_can_from_all_the_leaders():
    rivals = player("orion", of(He=1), "vega"), player("aries", of(He=3), "gd-50")
    state = drawing("gamma-ray-burst", *rivals, elements=of(He=3), stars="algol")
    assert held(state) == [of(He=1), NOTHING, of(He=3)]


def test_galactic_rotation_moves_both_rings_and_gives_nothing_of_the_new_fields():
    state = drawing("galactic-rotation", player("cygnus"), player("ursa-minor"))
    assert rockets(state) == ["hercules", "cassiopeia", "ursa-minor"]
    assert held(state) == [of(He=2), NOTHING, NOTHING]


def test_gravity_well_pulls_you_to_the_centre_without_a_fight_or_a_fission():
    state = drawing("gravity-well", player("ursa-minor"))
    assert (rockets(state), held(state)[0], legal(state)) == (["ursa-minor"] * 2, of(C=1), ["end"])


def test_stable_orbit_uses_your_field_again_without_a_fight():
    state = play(
        position(player("perseus", of(H=1), cards="stable-orbit"), player("perseus")), "play stable-orbit"
    )
    assert (held(state)[0], state.turn.unlimited, rockets(state)) == (of(H=6), True, ["perseus"] * 2)


def test_wormhole_jumps_to_an_empty_field_and_only_the_flight_can_follow():
    state = position(player("draco", of(H=9), cards="wormhole wormhole stable-orbit"), player("orion"))
    assert len(legal(state, "play wormhole")) == 11
    state = play(state, "play wormhole leo")
    assert (held(state)[0], legal(state, "play")) == (of(H=7), [])
    assert rockets(play(state, "attack orion p2 none", *dice(1, 6))) == ["leo", "orion"]


@pytest.mark.parametrize(
    ("card", "cost", "gain"),
    [
        ("helium-flash", of(H=2), of(He=4)),
        ("dredge-up", of(He=1), of(H=4, C=1)),
        ("shell-burning", of(O=1), of(Si=1)),
    ],
)
def test_a_trading_card_needs_its_whole_cost(card, cost, gain):
    assert held(play(acting(cost, cards=card), f"play {card}"))[0] == gain
    assert not legal(acting(of(H=1), cards=card), "play")


def test_quantum_tunnelling_adds_three_fusions():
    state = play(acting(of(H=20), cards="quantum-tunnelling"), "play quantum-tunnelling")
    assert (held(state)[0], legal(state, "fuse")[-1]) == (of(H=24), "fuse helium 4")


def test_photodisintegration_adds_two_fissions():
    state = play(acting(of(He=2), cards="photodisintegration"), "play photodisintegration")
    assert (held(state)[0], legal(state, "split")[-1]) == (of(He=3), "split helium 2")


def test_mass_transfer_steals_a_light_element_that_the_rival_holds():
    state = acting(of(H=1), cards="mass-transfer", rival=player("leo", of(He=1, C=1, O=1)))
    assert legal(state, "play") == ["play mass-transfer p2 helium", "play mass-transfer p2 carbon"]
    assert held(play(state, "play mass-transfer p2 carbon")) == [of(C=1), of(He=1, O=1)]


def test_radiation_pressure_pushes_a_rival_who_gains_nothing_and_fights_nobody():
    state = acting(cards="radiation-pressure", rival=player("leo"))
    assert [move.split()[-1] for move in legal(state, "play")] == ["lynx", "ursa-major", "orion", "bootes"]
    state = play(state, "play radiation-pressure p2 lynx")
    assert (rockets(state), held(state)) == (["lynx"] * 2, [of(He=1), NOTHING])


def test_each_card_is_offered_only_at_its_time():
    hand = " ".join(card.id for card in CARDS.values() if card.timing != "immediately")
    before = position(player("lynx", of(H=9, He=1, O=1), cards=hand), player("hercules", of(H=1)))
    for state, timing in ((before, "before-move"), (play(before, "fly leo"), "main")):
        offered = {move.split()[1] for move in legal(state, "play")}
        assert offered == {card.id for card in CARDS.values() if card.timing == timing}


def test_a_card_can_be_played_in_the_turn_it_is_drawn():
    assert "play quantum-tunnelling" in legal(drawing("quantum-tunnelling"))


def test_only_its_holder_is_told_which_card_was_drawn():
    state = position(player("leo"), player("orion"))
    drawn = events(state, "fly bootes", state.unseen.index("dust-cloud"))
    for seat, knows in ((0, True), (1, False), (None, False)):
        assert ("dust-cloud" in repr([event for event in drawn if event.visible_to(seat)])) == knows
        assert ("dust-cloud" in repr(RULES.view(drawing("dust-cloud"), seat))) == knows


def test_used_cards_come_up_again_in_order_and_an_empty_deck_gives_none():
    state = position(player("leo"), player("orion"), unseen=(), used=("wormhole", "dust-cloud"))
    after = play(state, "fly bootes", 0)
    assert (after.hands[0], after.used) == (("wormhole",), ("dust-cloud",))
    assert "no event card left" in told(replace(state, used=()), "fly bootes")
