import pytest
from babel import Locale

from bot.words.languages import own_name, spoken


@pytest.mark.parametrize("language", [*spoken(), "sv", "pt-BR"])
def test_a_language_goes_by_the_name_that_its_speakers_use(language):
    assert own_name(language).lower() == Locale.parse(language, sep="-").display_name.lower()
