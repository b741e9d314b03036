"""The secrets test varies all that an observer cannot know, whoever else knows it."""

import pytest
from msgspec.structs import replace

from games.testing import RulesContract

# Each seat wears a card that only the others see.
WORN = """
class Worn(type(RULES.start(2, {}, Chance(b""))), frozen=True):
    cards: tuple[int, ...] = ()

class Wearing(LastStone):
    def set_up(self, players, options, chance):
        plain = super().set_up(players, options, chance)
        fields = (getattr(plain, name) for name in plain.__struct_fields__)
        return Worn(*fields, cards=tuple(range(1, players + 1)))

    def view(self, state, seat):
        seen = tuple(0 if HIDDEN(holder, seat) else card for holder, card in enumerate(state.cards))
        return super().view(replace(state, cards=seen), seat)

RULES = Wearing()
"""


class OwnCardUnknown:
    def with_other_unknowns(self, state, observer):
        return replace(
            state, cards=tuple(9 if at == observer else card for at, card in enumerate(state.cards))
        )


class OwnCardSecret:
    def with_other_secrets(self, state, holder):
        return replace(state, cards=tuple(9 if at == holder else card for at, card in enumerate(state.cards)))


def check(site, game, hook, hidden):
    site.install(game, rules=f"{WORN}\nHIDDEN = lambda holder, seat: {hidden}")
    suite = type("Suite", (hook, RulesContract), {"game": game})()
    suite.test_another_seats_secrets_change_nothing_that_is_shown(2)
    return suite


def test_a_card_that_everyone_sees_but_its_holder_passes(site):
    suite = check(site, "worn", OwnCardUnknown, "holder == seat")
    suite.test_a_game_that_has_secrets_has_them_changed_by_the_test_above()


def test_showing_such_a_card_to_its_holder_fails(site):
    with pytest.raises(AssertionError, match="shows seat 1 what they cannot know"):
        check(site, "mirrored", OwnCardUnknown, "holder == seat == 0")


def test_a_hook_that_is_told_the_holder_passes_a_kept_secret(site):
    check(site, "kept", OwnCardSecret, "holder != seat")


def test_a_hook_that_is_told_the_holder_finds_a_leak(site):
    with pytest.raises(AssertionError, match="shows a spectator what they cannot know"):
        check(site, "leaked", OwnCardSecret, "seat is not None and holder != seat")
