"""The names that the bot gives to seats take their case or article in a sentence. People's do not."""

import re

import pytest

from bot.chat.messages.markdown import escape
from bot.words import _
from bot.words.names import computer, computer_for, lesson_names
from games import CATALOG, Chance, speaking
from games.catalog import OURS
from games.testing.samples import positions, prompts_to_a_move, random_game
from render import Scene
from render.catalog import ARTISTS
from render.testing.legibility import written

UNDECLINED = {
    "pl": r"gracz\w+ (Komputer|Niebieski)",
    "es": r"Máquina [a-z]{3,}[óa]\b|\b(a|de) (La m|M)áquina|^la m",
}


def sentences(game, names):
    rules = CATALOG[game]
    for step in random_game(game, 2).record.steps:
        yield from (rules.describe(rules.load_event(event), names) for event in step.events)
    for state in positions(game, 2, 20):
        view = rules.view(state, rules.to_act(state))
        yield from (prompt.question for prompt in prompts_to_a_move(rules, view, names, Chance(b"names")))


@pytest.mark.parametrize("game", OURS)
@pytest.mark.parametrize(("language", "wrong"), UNDECLINED.items())
def test_no_sentence_of_a_game_leaves_a_seats_name_undeclined(game, language, wrong):
    with speaking(language):
        said = sentences(game, [computer(), lesson_names("starcastles", "Ann", 0, 2)[1]])
        assert [each for each in said if re.search(wrong, each)] == []


def test_a_name_keeps_its_forms_when_it_is_added_to_and_escaped():
    with speaking("es"):
        said = _("Waiting for {player}.", player=escape(computer_for("A*na")))
    assert said == r"Esperando a la máquina (por A\*na)."


def test_a_picture_gives_the_article_in_a_sentence_and_not_in_a_label():
    rules = CATALOG["starcastles"]
    view = rules.view(rules.start(2, {}, Chance(b"")), None)
    with speaking("es"):
        _image, writing = written(
            lambda: ARTISTS["starcastles"].draw(
                Scene(view=view, sheet="board", prompt=None, names=[computer(), "Ann"])
            )
        )
    assert {"Juega la máquina", "Máquina"} <= {line for line, _size in writing}
