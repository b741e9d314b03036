"""Lists, ordinals and quotations."""

import pytest

from games import speaking
from games.core.phrases import listed, ordinal, quoted


def test_a_list_reads_as_a_sentence():
    assert [listed(""), listed("a"), listed("ab"), listed("abc", "or")] == ["", "a", "a and b", "a, b or c"]


def test_the_teens_take_th():
    assert (
        " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 112)))
        == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"
    )


@pytest.mark.parametrize(
    ("items", "last", "text"),
    [
        ("h1 h2 i1", "and", "h1, h2 e i1"),
        ("Ana Isabel", "and", "Ana e Isabel"),
        ("helio hidrógeno", "and", "helio e hidrógeno"),
        ("helio hierro", "and", "helio y hierro"),
        ("«carbono» «oxígeno»", "or", "«carbono» u «oxígeno»"),
        ("7 8", "or", "7 u 8"),
        ("10 11", "or", "10 u 11"),
        ("10 110", "or", "10 o 110"),
        ("<@7> <@8>", "or", "<@7> o <@8>"),
    ],
)
def test_a_spanish_conjunction_suits_the_sound_after_it(items, last, text):
    with speaking("es"):
        assert listed(items.split(), last) == text


@pytest.mark.parametrize(("language", "text"), [("en", "“a1”"), ("pl", "„a1”"), ("es", "«a1»")])
def test_quotation_marks_are_the_languages_own(language, text):
    with speaking(language):
        assert quoted("a1") == text
