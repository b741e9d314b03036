"""Dates, quiet hours and zones as they are typed in other languages."""

import pytest

from bot.words.reading.clock import read_quiet_hours
from bot.words.reading.plain import is_off, plain
from bot.words.reading.zones import read_zone
from games import speaking
from tests.bot.words.reading.test_moments import FRIDAY, shown

# It is Friday 25 December, at 12:40.
RETURNS = {
    "pl": {
        "01 Jan 12:40": "piątek|do piątku|w piątek|pt|za tydzień|tydzień|7 dni|do Nowego Roku|1.01.2027 r.",
        "26 Dec 12:40": "jutro|do jutra|w sobotę|do soboty|za 24 godziny|na jeden dzień",
        "27 Dec 12:40": "pojutrze|za dwa dni|do niedzieli",
        "30 Dec 12:40": "w środę|do środy|w przyszłą środę|30 grudnia|do 30 grudnia",
        "05 Jan 12:40": "5 stycznia|5 sty|do 5 stycznia 2027",
        "08 Jan 12:40": "dwa tygodnie|na 2 tyg.|przez 14 dni|następne 2 tygodnie|kolejne dwa tygodnie",
        "26 Dec 12:00": "jutro o 12 rano|jutro o 12 w południe",
        "26 Dec 01:00": "dziś o 1 w nocy|dziś w nocy o 1|w sobotę o 1 w nocy|sobota godz. 01",
        "26 Dec 09:00": "jutro rano|jutro o 9 rano|jutro o 9:00|w sobotę o godz. 9:00",
        "29 Dec 17:00": "we wtorek o 17|wtorek 17:00|we wtorek o piątej po południu",
        "25 Dec 19:00": "dziś wieczorem|o 19|dzisiaj o 7 wieczorem",
        "25 Dec 13:10": "pół godziny|za 30 minut",
        "25 Dec 13:40": "za godzinę",
    },
    "es": {
        "01 Jan 12:40": "viernes|el viernes|hasta el viernes|una semana|la semana que viene|dentro de 7 días",
        "26 Dec 12:40": "mañana|hasta mañana|el sábado|en 24 horas|un día|el fin de semana",
        "27 Dec 12:40": "pasado mañana|en dos días|un par de días",
        "30 Dec 12:40": "el miércoles|el próximo miércoles|el miércoles que viene|30 de diciembre|el día 30",
        "05 Jan 12:40": "5 de enero|el 5 de enero de 2027|el martes 5 de enero",
        "26 Dec 09:00": "mañana por la mañana|mañana a las 9 de la mañana|el sábado a las 9:00",
        "29 Dec 17:30": "el martes a las 17:30|el martes a las cinco y media de la tarde",
        "25 Dec 21:00": "esta noche|a las 21|hoy a las 9 de la noche|a las 21 horas",
        "26 Dec 12:00": "a las 12 de la mañana|a las 12 del mediodía|mañana por la mañana a las 12",
        "26 Dec 00:00": "a las 12 de la noche|a las 12 de la madrugada|a medianoche",
        "25 Dec 13:30": "a la 1 y media del mediodía",
        "27 Dec 19:00": "domingo 19 h|domingo 19 hs|el domingo 19 horas",
        "28 Dec 01:00": "el domingo a la 1 de la noche|el lunes a la 1 de la madrugada",
        "08 Jan 12:40": "las próximas 2 semanas|las dos próximas semanas",
        "25 Dec 13:10": "media hora|en 30 minutos",
    },
    # These have no file of their own.
    "de": {"01 Jan 12:40": "Freitag|7 Tage", "26 Dec 12:40": "morgen", "05 Jan 12:40": "5. Januar"},
    "fr": {"01 Jan 12:40": "vendredi|7 jours", "26 Dec 12:40": "demain", "05 Jan 12:40": "5 janvier"},
    "pt-BR": {"26 Dec 12:40": "amanhã|sábado", "05 Jan 12:40": "5 de janeiro"},
}
ENGLISH = (
    "a week|I will be away until Friday|tomorrow at 9 a.m.|1 w|5 January|10 minutes|half a day|next Monday"
)


@pytest.mark.parametrize("language", RETURNS)
def test_a_return_is_read_with_or_without_accents(language):
    wanted = {
        typed: moment
        for moment, texts in RETURNS[language].items()
        for text in texts.split("|")
        for typed in (text, plain(text))
    }
    with speaking(language):
        assert {text: shown(text) for text in wanted} == wanted


@pytest.mark.parametrize("language", [*RETURNS, "tok"])
def test_english_is_still_read_even_beside_a_language_that_dateparser_lacks(language):
    wanted = {text: shown(text) for text in ENGLISH.split("|")}
    with speaking(language):
        assert {text: shown(text) for text in wanted} == wanted
        assert read_quiet_hours("from 10 p.m. to 7 a.m.") == read_quiet_hours("10p-7a") == (22 * 60, 7 * 60)
        assert is_off("I am back")


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("pl", "od 22 do 7|22 do 7|między 22 a 7|od 10 wieczorem do 7 rano|od godz. 22:00 do 7:00"),
        ("es", "de 22 a 7|desde las 22 hasta las 7|entre las 22 y las 7|de 10 de la noche a 7 de la mañana"),
    ],
)
def test_quiet_hours(language, texts):
    with speaking(language):
        assert {read_quiet_hours(text) for text in texts.split("|")} == {(22 * 60, 7 * 60)}


@pytest.mark.parametrize(
    ("language", "texts", "other"),
    [
        ("pl", "wyłącz|brak|już jestem|wróciłam|Jestem z powrotem!|wracam", "wracam jutro"),
        ("es", "desactivar|ninguna|he vuelto|¡Ya volví!|estoy de vuelta", "vuelvo mañana"),
    ],
)
def test_being_back_and_turning_off(language, texts, other):
    with speaking(language):
        assert [text for text in texts.split("|") if not is_off(text)] == []
        assert not is_off(other)


@pytest.mark.parametrize(
    ("language", "text", "zone"),
    [
        *[("pl", text, "Europe/Warsaw") for text in ("Warszawa", "Łódź", "lodz", "Polska", "Warsaw")],
        ("pl", "Niemcy", "Europe/Berlin"),
        ("pl", "Londyn", "Europe/London"),
        ("pl", "Nowy Jork", "America/New_York"),
        ("pl", "Londyn, Anglia", "Europe/London"),
        ("es", "Nueva York, EE. UU.", "America/New_York"),
        ("es", "Varsovia", "Europe/Warsaw"),
        ("es", "Perú", "America/Lima"),
        ("es", "Ciudad de México", "America/Mexico_City"),
        ("es", "Nueva York", "America/New_York"),
    ],
)
def test_zones(language, text, zone):
    with speaking(language):
        assert read_zone(text, FRIDAY.timestamp()) == zone
