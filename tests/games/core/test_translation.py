import asyncio
import pickle

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from games.core.extraction import template
from games.core.language import PSEUDO, speaking
from games.core.phrases import listed
from games.core.translation import NOUN, Translations, declined, figure, reworded

GEMS = ("{name} has {count} gem.", "{name} has {count} gems.")


@pytest.fixture
def words(tmp_path, monkeypatch):
    """A package with a small Polish catalog."""
    catalog = Catalog("pl", fuzzy=False)
    catalog.add("{name} moved a {piece}.", "{name:nom} przesuwa {piece:acc}.")
    catalog.add(GEMS, [f"{{name}} ma {{count}} {gems}." for gems in ("klejnot", "klejnoty", "klejnotów")])
    catalog.add("spire", "iglica|acc=iglicę", context=NOUN)
    catalog.add("castle", "zamek", context=NOUN)
    catalog.add("## Goal", "## Cel")
    folder = tmp_path / tmp_path.name / "locales" / "pl"
    folder.mkdir(parents=True)
    (folder.parents[1] / "__init__.py").touch()
    with (folder / "messages.mo").open("wb") as file:
        write_mo(file, catalog)
    monkeypatch.syspath_prepend(tmp_path)
    return Translations(tmp_path.name)


def moved(words, *pieces, name="Ann"):
    return words.gettext("{name} moved a {piece}.", name=name, piece=listed(map(words.noun, pieces)))


def test_a_sentence_is_english_unless_its_language_has_a_catalog(words):
    assert moved(words, "spire") == "Ann moved a spire."
    with speaking("de"):
        assert moved(words, "spire") == "Ann moved a spire."


def test_a_translator_asks_for_the_case_of_a_noun_or_of_a_list(words):
    with speaking("pl"):
        assert words.noun("spire") == "iglica"
        assert moved(words, "spire", "castle") == "Ann przesuwa iglicę i zamek."
        assert pickle.loads(pickle.dumps(words.noun("spire"))) == "iglica"


def test_plurals_and_numbers_follow_the_language(words):
    assert [words.ngettext(*GEMS, n, name="Bo") for n in (1, 9602)] == ["Bo has 1 gem.", "Bo has 9,602 gems."]
    assert [figure(number) for number in (120000, 1.5, 0.00049, 2.0, -3)] == [
        "120,000",
        "1.5",
        "0.00049",
        "2",
        "-3",
    ]
    with speaking("pl"):
        told = [words.ngettext(*GEMS, number, name="Bo") for number in (1, 22, 5)]
        assert told == ["Bo ma 1 klejnot.", "Bo ma 22 klejnoty.", "Bo ma 5 klejnotów."]
        assert figure(19602.5) == "19\N{NO-BREAK SPACE}602,5"


def test_thousands_are_never_parted_by_a_point():
    with speaking("es"):
        assert [figure(6130), figure(0.00016)] == ["6\N{NO-BREAK SPACE}130", "0,00016"]


def test_a_name_with_braces_stays_text(words):
    assert moved(words, "spire", name="{piece}{0}") == "{piece}{0} moved a spire."


def test_a_document_is_translated_passage_by_passage(words):
    with speaking("pl"):
        assert words.document("## Goal\n\nWin.\n") == "## Cel\n\nWin.\n"


def test_the_pseudo_language_marks_all_but_the_fields(words):
    with speaking(PSEUDO):
        assert moved(words, "spire", "castle") == "Ann ḿóṽéď á šṗíŕé áñď çášťĺé."


async def test_two_tasks_in_two_languages_do_not_mix(words):
    async def say(language):
        with speaking(language):
            await asyncio.sleep(0)
            return words.noun("spire")

    assert await asyncio.gather(say("pl"), say("en")) == ["iglica", "spire"]


def test_a_template_holds_sentences_nouns_and_the_rules(tmp_path):
    (tmp_path / "rules.md").write_text("## Goal\n\nWin.\n", encoding="utf-8")
    source = '# Translators: a button.\n_("Pass")\nngettext("a gem", "gems", n)\nPIECES = [Noun_("spire")]\n'
    (tmp_path / "words.py").write_text(source, encoding="utf-8")
    found = {(message.context, message.id): message for message in template([tmp_path]) if message.id}
    assert set(found) == {
        (None, "## Goal"),
        (None, "Win."),
        (None, "Pass"),
        (None, ("a gem", "gems")),
        (NOUN, "spire"),
    }
    assert found[None, "Pass"].auto_comments == ["a button."]


@pytest.mark.parametrize(
    ("language", "message", "field", "sentence"),
    [
        ("pl", "Wieczór z **{it}**", "StarCastles", "Wieczór ze **StarCastles**"),
        ("pl", "Wieczór z {it}", "Szymonem", "Wieczór z Szymonem"),
        ("pl", "W {it}", "wtorek", "We wtorek"),
        ("pl", "Gra w {it}", "We Are All Stars", "Gra w We Are All Stars"),
        ("pl", "Mowa o {it}", "Oli", "Mowa o Oli"),
        ("es", "Entre H2 y {it}", "I2", "Entre H2 e I2"),
        ("es", "Gana {it}", "Ana y Isa", "Gana Ana y Isa"),
    ],
)
def test_a_small_word_suits_the_field_after_it(words, language, message, field, sentence):
    with speaking(language):
        assert words.gettext(message, it=field) == sentence


def test_a_name_without_forms_has_a_word_to_bear_its_case(words):
    blue = pickle.loads(pickle.dumps(reworded(declined("Niebieski", {"acc": "Niebieskiego"}), "{} 2".format)))
    told = [words.gettext("Atakuj {name:acc|gracza}", name=name) for name in ("Ann", blue)]
    assert told == ["Atakuj gracza Ann", "Atakuj Niebieskiego 2"]


def test_only_the_first_of_a_list_opens_a_sentence():
    computer = declined("Máquina", {"el": "la máquina", "El": "La máquina"})
    with speaking("es"):
        assert format(listed([computer, computer]), "El") == "La máquina y la máquina"
