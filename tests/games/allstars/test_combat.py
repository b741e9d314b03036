from decimal import Decimal

import pytest

from games.allstars.amounts import NOTHING, of
from games.allstars.combat import STAR_ATTACK, STAR_DEFENCE, attack_bonus, defence_bonus
from games.allstars.components import chart_reading
from games.allstars.rules import RULES
from tests.games.allstars.positions import (
    ask,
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

ATTACK = "attack orion p2 none"


def duel(attacker=None, **defender):
    return position(player("leo", **attacker or {}), player("orion", **defender))


def totals(state, move, *outcomes):
    fought = events(state, move, *outcomes)[0]
    return fought.attacker.total, fought.defender.total


def test_the_rulebooks_first_example_is_won_7_to_6():
    michal = player("orion", of(He=2), "capella-b mirzam rigel")
    state = position(michal, player("leo", stars="procyon-b bellatrix capella-a"), seat=1)
    script = ("attack orion p1 none", *dice(4, 3), 0)
    assert totals(state, *script) == (7, 6)
    after = play(state, *script)
    assert held(after) == [of(He=1), of(H=8, He=1)]
    assert rockets(after) == ["leo", "orion"]


def test_the_rulebooks_second_example_goes_to_the_defender_6_to_6():
    aga = player("leo", of(H=6, O=2), "arcturus deneb", "helium-flash")
    state = position(aga, player("bootes", stars="altair aldebaran", sun="heliosphere"))
    script = ("attack bootes p2 none", *dice(5, 4))
    assert totals(state, *script) == (6, 6)
    after = play(state, *script)
    assert held(after) == [of(H=6, O=2), of(H=2)]
    assert (rockets(after), after.hands) == (["leo", "bootes"], state.hands)
    assert {move.split()[0] for move in legal(after)} == {"fuse", "play", "create", "end"}
    assert "lost on a tie, 6 to 6" in told(state, *script)


@pytest.mark.parametrize(
    ("figure", "reading"), [("1.35", "1.4"), ("2.02", "2.1"), ("1.7", "1.7"), ("0.0084", "0.1")]
)
def test_a_chart_is_read_to_one_decimal_rounded_up(figure, reading):
    assert chart_reading(Decimal(figure)) == Decimal(reading)


def test_the_edges_of_the_charts_steps():
    assert (STAR_DEFENCE["sirius-a"], STAR_ATTACK["mirach"]) == (1.5, 1.5)


def test_attack_falls_for_the_largest_stars():
    assert (STAR_ATTACK["bellatrix"], STAR_ATTACK["deneb"]) == (1.5, 1)


def test_only_highlighted_figures_count_and_each_star_is_looked_up_alone():
    holder, _ = player("leo", stars="betelgeuse alnilam sirius-b keid-b procyon-b")
    assert (attack_bonus(holder), defence_bonus(holder)) == (1, 4.5)


@pytest.mark.parametrize(("sun", "bonuses"), [("prominence", (1, 0)), ("heliosphere", (0, 1))])
def test_a_sun_card_helps_on_one_side_only(sun, bonuses):
    holder, _ = player("leo", sun=sun)
    assert (attack_bonus(holder), defence_bonus(holder)) == bonuses


def test_half_a_point_wins_a_fight():
    state = duel({"stars": "keid-a"})
    assert totals(state, ATTACK, *dice(6, 6)) == (6.5, 6)
    assert rockets(play(state, ATTACK, *dice(6, 6))) == ["orion", "leo"]


def test_each_crystal_is_as_likely_to_be_stolen():
    state = duel(elements=of(H=2, Fe=1))
    spoils = [events(state, ATTACK, *dice(6, 1), crystal)[0].spoils for crystal in range(3)]
    assert spoils == [of(H=1), of(H=1), of(Fe=1)]


def test_a_beaten_attacker_uses_neither_field():
    after = play(position(player("perseus"), player("orion")), ATTACK, *dice(1, 6))
    assert (held(after)[0], after.turn.unlimited, RULES.to_act(after)) == (NOTHING, False, 0)


def test_the_attacker_names_one_of_several_and_the_loser_may_land_on_another():
    state = position(player("leo"), player("orion"), player("orion"), player("leo"))
    assert legal(state, "attack") == [ATTACK, "attack orion p3 none"]
    after = play(state, "attack orion p3 none", *dice(6, 1))
    assert rockets(after) == ["orion", "orion", "leo", "leo"]
    assert held(after)[1:] == [NOTHING] * 3


def test_attack_cards_are_paid_before_the_dice_and_spent_even_in_defeat():
    state = duel({"elements": of(H=3), "cards": "solar-flare relativistic-jet"}, stars="rigel")
    script = ("attack orion p2 jet+flare", *dice(1, 6))
    assert totals(state, *script) == (7, 9)
    after = play(state, *script)
    assert (held(after)[0], after.hands[0], after.used) == (of(H=1), (), ("relativistic-jet", "solar-flare"))


def test_any_set_of_attack_cards_that_can_be_paid_for_may_be_added():
    state = duel({"elements": of(H=3), "cards": "solar-flare relativistic-jet relativistic-jet"})
    assert [move.split()[-1] for move in legal(state, "attack")] == ["none", "flare", "jet", "jet+flare"]


@pytest.mark.parametrize(
    ("cards", "hydrogen", "behind", "played"),
    [
        ("magnetosphere dust-cloud", 1, 2, ("magnetosphere",)),
        ("magnetosphere dust-cloud", 1, 3, ("dust-cloud",)),
        ("magnetosphere dust-cloud", 1, 5, ("dust-cloud", "magnetosphere")),
        ("magnetosphere magnetosphere dust-cloud", 1, 4, ("magnetosphere", "magnetosphere")),
        ("magnetosphere", 0, 0, ()),
    ],
)
def test_the_weakest_and_then_cheapest_defence_that_saves_plays_itself(cards, hydrogen, behind, played):
    after = play(duel(elements=of(H=hydrogen), cards=cards), ATTACK, *dice(1 + behind, 1))
    assert (after.used, rockets(after), RULES.to_act(after)) == (played, ["leo", "orion"], 0)
    assert held(after)[1] == of(H=hydrogen + 2 - played.count("dust-cloud"))


@pytest.mark.parametrize("card", ["magnetosphere", "dust-cloud"])
def test_a_defence_too_weak_or_too_dear_is_neither_played_nor_shown(card):
    state, bluff = duel(cards=card), duel(cards="wormhole")
    assert play(state, ATTACK, *dice(4, 1)).hands[1] == (card,)
    assert events(state, ATTACK, *dice(4, 1)) == events(bluff, ATTACK, *dice(4, 1))
    assert ask(state, ATTACK) == ask(bluff, ATTACK)


def test_the_odds_shown_are_those_of_the_dice():
    state = duel({"stars": "bellatrix"})
    rolls = [dice(mine, theirs) for mine in range(1, 7) for theirs in range(1, 7)]
    assert sum(rockets(play(state, ATTACK, *roll))[0] == "orion" for roll in rolls) == 26
    assert "26 times in 36" in ask(state, ATTACK).question
    assert "26 times in 36" in next(choice.outcome for choice in ask(state).choices if choice.mark == "orion")
