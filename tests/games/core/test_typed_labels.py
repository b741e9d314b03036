import random

import pytest

from games import CATALOG, Chance
from games.core.typed import read_move
from games.core.typed_labels import by_labels
from tests.games.dungeon.maps import dungeon, play

NAMES = ("Ann", "Bo", "Cy")


@pytest.mark.parametrize("game", CATALOG)
def test_the_labels_on_the_way_to_a_move_can_be_typed(game):
    rules, chance, pick = CATALOG[game], Chance(b"labels"), random.Random(1)
    state = rules.start(3, {}, chance)
    for _step in range(25):
        view = rules.view(state, rules.to_act(state))
        prompt, labels = rules.prompt(view, (), NAMES), []
        while prompt.choices:
            choice = pick.choice(prompt.choices)
            labels.append(choice.label)
            prompt = rules.prompt(view, prompt.path + choice.words, NAMES)
        text = " ".join(labels)
        found = by_labels(rules, state, text, NAMES)
        assert prompt.path in found, text
        if len(found) == 1:
            assert read_move(rules, state, text, NAMES) == prompt.path, text
        state = rules.apply(state, prompt.path, chance)[0]


def test_a_rivals_name_is_read_as_the_button_has_it():
    state = play(dungeon("A..B", "....", "C...", a={"equipment": 1}, b={"equipment": 1}), "move c1")
    assert read_move(CATALOG["dungeon"], state, "attack bo", NAMES) == ("attack", "d1", "0")
    assert read_move(CATALOG["dungeon"], state, "Attack Bo, spend 1", NAMES) == ("attack", "d1", "1")


def test_look_alike_letters_are_read_as_they_look():
    rules = CATALOG["starcastles"]
    state = rules.start(2, {}, Chance(b"letters"))
    cyrillic = str.maketrans("aceopABCEH", "асеорАВСЕН")
    for move in rules.moves(state)[:40]:
        text = " ".join(move)
        assert read_move(rules, state, text.translate(cyrillic)) == move
        assert read_move(rules, state, text.upper().translate(cyrillic)) == move
