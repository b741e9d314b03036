import csv
import io
from datetime import timedelta

import pytest

from bot.chat.messages.ids import decode
from bot.tables.caller import Person
from bot.tables.quizzes import papers
from tests.bot.chat.commands.settings.test_privacy import traces
from tests.bot.club import answer, controls, custom_id, labels, words

DAY = timedelta(days=1)


@pytest.fixture
def teacher(club):
    return club.person("Fay", admin=True)


async def set_quiz(club, teacher, **options):
    message = (await teacher.slash(club.channel, "quiz", everyone=True, **options)).response
    assert not message.ephemeral, message.content
    return message


async def take(person, message):
    return (await person.click(message, label="Take the quiz")).response


async def asked(club, person, panel):
    press = decode(controls(panel)[0]["custom_id"])
    return papers.questions_on(await papers.own_paper(club.bot.manager, person.id, press.table))[
        press.version
    ]


async def reply(club, person, panel, *, right):
    """Answer the question on show, go on to the next, and return the answer given."""
    question = await asked(club, person, panel)
    given = question.right if right else next(each for each in question.answers if each.mistakes)
    await person.click(panel, label=given.label)
    assert given.explanation in panel.content
    assert ("Right:" in panel.content) == right
    await person.click(panel, label=labels(panel)[0])
    return given


async def report(teacher, message):
    shown = (await teacher.click(message, label="Report")).response
    assert shown.ephemeral
    return shown


def last_upload(club):
    return [upload for request in club.log for upload in request.uploads][-1]


async def download(club, teacher, shown):
    await teacher.click(shown, label="Download CSV")
    return list(csv.DictReader(io.StringIO(last_upload(club).data.decode("utf-8-sig"))))


async def stored(club):
    return await club.bot.manager.reader.value("SELECT count(*) FROM papers")


async def test_five_private_questions_are_each_explained_and_survive_a_restart(club):
    ann = club.person("Ann")
    panel = (await ann.slash(club.channel, "quiz")).response
    assert panel.ephemeral
    assert "nobody else" in panel.content
    assert "Hertzsprung-Russell" in last_upload(club).alt_text
    for number, right in enumerate((False, True, True, False, True), start=1):
        assert f"Question {number} of 5" in panel.content
        await reply(club, ann, panel, right=right)
        if number == 2:
            await club.restart()
    assert "Your score: 3 of 5" in panel.content
    assert "axis backwards" in panel.content
    await ann.click(panel, label="Practise with new questions")
    assert "Question 1 of 5" in panel.content
    assert await stored(club) == 1


async def test_it_works_in_a_dm_and_as_text(club):
    ann = club.person("Ann")
    assert "Question 1 of 5" in answer(await ann.user.slash("quiz"))
    panel = (await ann.slash(club.channel, "quiz")).response
    await ann.click(panel, label="As text")
    await reply(club, ann, panel, right=True)
    assert not panel.attachments
    assert "Lower left. Hotter than 8,000 K" in words(panel)


async def test_people_get_different_questions_whose_ids_tell_nothing(club, teacher):
    message, seen, ids = await set_quiz(club, teacher), set(), set()
    for person in club.people("Ann", "Bo", "Cy", "Di"):
        panel = await take(person, message)
        paper = decode(custom_id(panel, "Dot 1")).table
        ids.add(tuple(item["custom_id"].replace(paper, "") for item in controls(panel)))
        seen.add(tuple(papers.questions_on(await papers.own_paper(club.bot.manager, person.id, paper))))
    assert (len(seen), len(ids)) == (4, 1)


async def test_the_report_gives_who_finished_their_scores_and_what_they_misread(club, teacher):
    message = await set_quiz(club, teacher)
    assert "people with Manage Threads in this channel can see" in message.content
    assert "Nobody has begun" in (await report(teacher, message)).content
    ann, sly = club.people("Ann", "=1+1")
    panel = await take(ann, message)
    given = [await reply(club, ann, panel, right=number != 2) for number in range(5)]
    await reply(club, sly, await take(sly, message), right=False)

    shown = await report(teacher, message)
    assert "Finished: 1 of 2" in shown.content
    assert "Ann: 4 of 5 right\n" in shown.content + "\n"
    assert "=1+1: 0 of 1 right, not finished" in shown.content
    assert "Temperature: axis backwards (1)" in last_upload(club).alt_text
    first, second = await download(club, teacher, shown)
    assert (first["Name"], first["Finished"], first["Temperature: axis backwards"]) == ("'=1+1", "no", "1")
    assert (second["Name"], second["Finished"], second["Right"], second["Answered"]) == (
        "Ann",
        "yes",
        "4",
        "5",
    )
    for kind, label in papers.quiz_of("allstars").mistakes.items():
        assert second[label] == str(int(kind in given[2].mistakes))
    assert len(club.posts(club.channel)) == 1


async def test_a_large_class_is_paged(club, teacher, monkeypatch):
    message, manager = await set_quiz(club, teacher), club.bot.manager
    assignment = await papers.assignment_in(
        manager, club.channel.id, decode(custom_id(message, "Report")).table
    )
    monkeypatch.setattr(manager, "now", lambda: assignment.closes_at - DAY.total_seconds())
    for number in range(60):
        await papers.take_up(manager, assignment, Person(number + 1, f"{number:02}" + "_" * 30))
    shown = await report(teacher, message)
    await teacher.click(shown, label="Last")
    await teacher.click(shown, label="Refresh")
    assert "59\\_" in shown.content
    assert len(await download(club, teacher, shown)) == 60


async def test_setting_one_and_its_report_take_manage_threads(club, teacher):
    ann = club.person("Ann")
    assert "takes Manage Threads" in answer(await ann.slash(club.channel, "quiz", everyone=True))
    assert "takes Manage Threads" in answer(await teacher.user.slash("quiz", everyone=True))
    assert "Manage Threads" in answer(await ann.click(await set_quiz(club, teacher), label="Report"))


async def test_the_first_answer_stands_and_the_button_resumes(club, teacher):
    ann, message = club.person("Ann"), await set_quiz(club, teacher)
    one, other = await take(ann, message), await take(ann, message)
    question = await asked(club, ann, one)
    await reply(club, ann, one, right=False)
    await ann.click(other, label=question.right.label)
    assert "Not quite" in other.content
    assert "Question 2 of 5" in (await take(ann, message)).content


async def test_it_takes_no_answer_after_its_closing_time(club, teacher):
    (ann, bo), message = club.people("Ann", "Bo"), await set_quiz(club, teacher, closes="10 minutes")
    panel = await take(ann, message)
    await reply(club, ann, panel, right=True)
    await club.advance(timedelta(minutes=11))
    assert "has closed" in answer(await ann.click(panel, label="Upper left"))
    assert "has closed" in answer(await bo.click(message, label="Take the quiz"))
    assert "closed before you had finished" in (await take(ann, message)).content
    assert "Ann: 1 of 1 right, not finished" in (await report(teacher, message)).content


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"everyone": True, "closes": "whenever"}, "could not read that"),
        ({"everyone": True, "closes": "40 days"}, "next 30 days"),
        ({"closes": "1 hour"}, "Add `everyone:True`"),
    ],
)
async def test_a_bad_closing_time_is_explained_and_sets_nothing(club, teacher, options, advice):
    assert advice in answer(await teacher.slash(club.channel, "quiz", **options))
    assert not club.posts(club.channel)


async def test_open_quizzes_and_their_takers_are_limited(club, teacher, monkeypatch):
    monkeypatch.setattr(papers, "MOST_OPEN", 1)
    monkeypatch.setattr(papers, "MOST_PAPERS", 1)
    (ann, bo), message = club.people("Ann", "Bo"), await set_quiz(club, teacher)
    assert "already has 1 open quiz" in answer(await teacher.slash(club.channel, "quiz", everyone=True))
    await take(ann, message)
    assert "is full" in (await take(bo, message)).content


async def test_answers_are_deleted_when_their_time_is_up(club, teacher, monkeypatch):
    assert timedelta(seconds=papers.KEPT_AFTER_CLOSING) == 30 * DAY, "/privacy and the policy say so"
    monkeypatch.setattr(papers, "KEPT_AFTER_CLOSING", DAY.total_seconds())
    ann, message = club.person("Ann"), await set_quiz(club, teacher, closes="12 hours")
    await take(ann, message)
    await ann.slash(club.channel, "quiz")
    for wait, left in ((0.9 * DAY, 2), (0.2 * DAY, 1), (0.3 * DAY, 1), (0.2 * DAY, 0)):
        await club.advance(wait)
        assert await stored(club) == left
    assert "no longer there" in (await report(teacher, message)).content


async def test_privacy_erases_answers_from_the_report_and_the_file(club, teacher):
    ann, message = club.person("Annunziata"), await set_quiz(club, teacher)
    panel = await take(ann, message)
    await reply(club, ann, panel, right=True)
    await ann.slash(club.channel, "quiz")
    page = (await ann.slash(club.channel, "privacy")).response
    assert "Your answers to `/quiz`" in page.content
    await ann.click(page, label="Erase my data…")
    await ann.click(page, label="Erase everything")
    assert await stored(club) == 0
    assert "Nobody has begun" in (await report(teacher, message)).content
    assert "no longer there" in answer(await ann.click(panel, label="Upper left"))
    assert traces(club, ann) == []


async def test_a_teacher_closes_a_quiz_early_and_its_answers_are_kept(club, teacher):
    ann, bo = club.people("Ann", "Bo")
    message = await set_quiz(club, teacher)
    panel = await take(ann, message)
    await reply(club, ann, panel, right=True)
    assert "Manage Threads" in answer(await ann.click(message, label="Close now"))
    kept, closed = [(await teacher.click(message, label="Close now")).response for _ in range(2)]
    await teacher.click(kept, label="Keep it open")
    assert "Manage Threads" in answer(await club.press(ann, message, custom_id(closed, "Close the quiz")))
    await reply(club, ann, panel, right=True)

    await teacher.click(closed, label="Close the quiz")
    assert "This quiz is closed." in message.content
    assert labels(message) == ["Take the quiz", "Report"]
    assert "closed" in answer(await ann.click(panel, label=(await asked(club, ann, panel)).right.label))
    assert "closed" in (await take(bo, message)).content
    assert "Ann: 2 of 2 right" in (await report(teacher, message)).content


async def test_closing_a_quiz_after_its_time_does_not_keep_its_answers_longer(club, teacher):
    message = await set_quiz(club, teacher, closes="10 minutes")
    await club.advance(3600)
    before = (await report(teacher, message)).content
    assert answer(await teacher.click(message, label="Close now")) == "This quiz is closed."
    assert (await report(teacher, message)).content == before
