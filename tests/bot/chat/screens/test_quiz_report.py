from bot.chat.screens.quiz_report import spreadsheet
from bot.tables.quizzes.papers import quiz_of
from bot.tables.quizzes.report import Pupil, Report
from games.core.language import speaking


def test_a_polish_sheet_has_semicolons_and_tells_namesakes_apart():
    report = Report(quiz_of("allstars"), [Pupil("Ola", True, [()]), Pupil("Ola", False, [])])
    with speaking("pl"):
        _, *rows = spreadsheet(report).picture.data.decode("utf-8-sig").splitlines()
    assert [row.split(";")[:4] for row in rows] == [
        ['"Ola"', '"tak"', "1", "1"],
        ['"Ola 2"', '"nie"', "0", "0"],
    ]
