"""The stream of draws, which stored games depend on."""

from collections import Counter

import pytest

from games import Chance
from games.core.chance import fingerprint


def test_the_stream_never_changes():
    chance = Chance(b"seed")
    assert [chance.below(6) for _ in range(8)] == [1, 4, 4, 5, 5, 0, 5, 4]
    assert chance.below(2**64) == 1406962849541870073
    assert Chance(b"seed").shuffled("abcde") == list("dcbea")


def test_a_stream_resumes_from_its_count():
    whole = Chance(b"seed")
    draws = [whole.below(1000) for _ in range(5)]
    resumed = Chance(b"seed", drawn=3)
    assert [resumed.below(1000), resumed.below(1000)] == draws[3:]
    assert (resumed.drawn, resumed.draws) == (5, whole.draws[3:])


def test_picking_the_last_item_still_counts_as_a_draw():
    chance = Chance(b"seed")
    assert (chance.pick(["only"]), chance.draws) == ("only", [(1, 0)])


def test_an_empty_pool_is_refused_without_a_draw():
    chance = Chance(b"seed")
    with pytest.raises(ValueError, match="nothing to draw"):
        chance.pick([])
    assert chance.drawn == 0


def test_every_order_is_about_as_likely():
    chance = Chance(b"seed")
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(3000))
    assert len(orders) == 6
    assert all(420 < times < 580 for times in orders.values())


def test_the_fingerprint_is_the_sha_256_of_the_seed():
    assert fingerprint(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
