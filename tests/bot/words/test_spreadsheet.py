import csv
import io

import pytest

from bot.words.spreadsheet import csv_file
from games.core.language import speaking


def read_back(*row):
    return next(csv.reader(io.StringIO(csv_file([row]).decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    "name", ["=1+1", "+Ann", "-Bo-", "@Cy", "\t=A1", "007", "1e5", "3/4", "May 5", "SEPT2", "9 pm", "TRUE"]
)
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert read_back(name) == [f"'{name}"]


@pytest.mark.parametrize(
    "name",
    [
        "Ann",
        "May",
        "Łucja",
        "田中",
        "🎲",
        'Bo "B", Jr',
        "a;=b",
        "R2D2",
        "2 Fast",
        "Julia 2",
        "may1" * 40 + "x",
    ],
)
def test_any_other_name_is_left_alone(name):
    assert read_back(name) == [name]


def test_numbers_stay_numbers_and_the_file_says_that_it_is_utf_8():
    assert csv_file([["Ann", -2, 0.5]]) == b'\xef\xbb\xbf"Ann",-2,0.5\r\n'


@pytest.mark.parametrize(
    ("language", "date", "truth"), [("pl", "5 maja", "Fałsz"), ("es", "3 ago", "Verdadero")]
)
def test_a_language_with_a_decimal_comma_gets_semicolons_and_its_own_guards(language, date, truth):
    with speaking(language):
        text = csv_file([["a;b", 0.25, 1200.5, 3, date, truth]]).decode("utf-8-sig")
    assert text == f'"a;b";0,25;1200,5;3;"\'{date}";"\'{truth}"\r\n'
