"""A quiz as those who take it see it: the channel's message, each question, its explanation and the score."""

from collections.abc import Sequence

from msgspec import Struct

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, moment
from bot.chat.messages.screen import DANGER, PRIMARY, Button, Row, Screen, button_rows
from bot.model.quiz import Assignment, Paper
from bot.tables.quizzes.papers import KEPT_AFTER_CLOSING, quiz_of
from bot.words import _, ngettext
from games import Question
from games.core.quiz import QUESTIONS
from render import Picture

TEXT, PICTURE = "text", "picture"
"""The detail of a press that turns the figures to text, or back."""


class Sitting(Struct, frozen=True):
    """Someone at their paper."""

    paper: Paper
    questions: Sequence[Question]
    as_text: bool

    def press(self, action: Action, number: int, *path: str, turn_over: bool = False) -> Press:
        """An id holds the paper, the question and the place of an answer, never which is right."""
        return Press(action, self.paper.id, number, TEXT if self.as_text != turn_over else PICTURE, path)


def invitation(assignment: Assignment, *, is_closed: bool = False) -> Screen:
    """Once it is closed, its first button still leads to one's score."""
    closes = assignment.closes_at
    content = lines(
        _("**Quiz: {title}**", title=escape(quiz_of(assignment.game).title)),
        _("This quiz is closed.")
        if is_closed
        else ngettext(
            "Press **Take the quiz** for {count} private question. Your first answer counts.",
            "Press **Take the quiz** for {count} private questions. Your first answer to each counts.",
            QUESTIONS,
        ),
        _("Closing time: {time} ({relative}).", time=moment(closes, "f"), relative=moment(closes)),
        _(
            "**Who sees your answers:** people with Manage Threads in this channel can see and download your "
            "name, your score and what you misread. I keep them until {date}, unless you erase them "
            "with `/privacy`.",
            date=moment(closes + KEPT_AFTER_CLOSING, "D"),
        ),
    )
    buttons = [
        Button(_("Take the quiz"), Press(Action.TAKE_QUIZ, assignment.id), PRIMARY),
        Button(_("Report"), Press(Action.QUIZ_REPORT, assignment.id)),
    ]
    if not is_closed:
        buttons.append(Button(_("Close now"), Press(Action.CLOSE_QUIZ, assignment.id)))
    return Screen(content, [buttons])


def whether_to_close(assignment: Assignment, invitation_id: int) -> Screen:
    buttons = [
        Button(_("Keep it open"), Press(Action.DISMISS)),
        Button(
            _("Close the quiz"), Press(Action.CLOSE_QUIZ, assignment.id, detail=str(invitation_id)), DANGER
        ),
    ]
    return Screen(_("Close this quiz now? The answers so far are kept, and nobody can give more."), [buttons])


def question(sitting: Sitting, number: int, picture: Picture | None) -> Screen:
    asked = sitting.questions[number]
    answers = [
        Button(answer.label, sitting.press(Action.ANSWER, number, str(place)))
        for place, answer in enumerate(asked.answers)
    ]
    rows: list[Row] = [*button_rows(answers), _turn_over(sitting, number, picture)]
    note = f"-# {_audience(sitting.paper)}" if number == 0 else ""
    return Screen(lines(_heading(number), escape(asked.text), note), rows, picture)


def explanation(sitting: Sitting, number: int, picture: Picture | None) -> Screen:
    asked = sitting.questions[number]
    chosen = asked.answers[sitting.paper.answers[number].choice]
    verdict = _("✅ **Right: {answer}.**", answer=escape(chosen.label))
    if chosen.mistakes:
        verdict = _(
            "❌ **Not quite.** You chose “{chosen}”, and the answer is “{answer}”.",
            chosen=escape(chosen.label),
            answer=escape(asked.right.label),
        )
    label = _("Next question") if number + 1 < QUESTIONS else _("See my score")
    buttons = [Button(label, sitting.press(Action.QUESTION, number + 1), PRIMARY)]
    content = lines(_heading(number), escape(asked.text), verdict, escape(chosen.explanation))
    return Screen(content, [[*buttons, *_turn_over(sitting, number, picture)]], picture)


def score(sitting: Sitting) -> Screen:
    paper, labels = sitting.paper, quiz_of(sitting.paper.game).mistakes
    made = [labels[kind] for kind in labels if any(kind in answer.mistakes for answer in paper.answers)]
    content = lines(
        _("**Your score: {score} of {total}.**", score=paper.score, total=QUESTIONS),
        _("The quiz closed before you had finished.") if len(paper.answers) < QUESTIONS else "",
        _("To watch next time:") if made else "",
        *(f"- {escape(label)}" for label in made),
        f"-# {_audience(paper)}",
    )
    again = [Button(_("Go over my answers"), sitting.press(Action.QUESTION, 0))] if paper.answers else []
    more = Button(_("Practise with new questions"), Press(Action.TAKE_QUIZ, path=(paper.game,)))
    return Screen(content, [[*again, more]])


def _heading(number: int) -> str:
    return _("**Question {number} of {total}**", number=number + 1, total=QUESTIONS)


def _audience(paper: Paper) -> str:
    if paper.assignment:
        return _("People with Manage Threads in this channel can see your score and what you misread.")
    return _("This is practice: I show your answers to nobody else, and delete them after a day.")


def _turn_over(sitting: Sitting, number: int, picture: Picture | None) -> list[Button]:
    label = _("As picture") if sitting.as_text else _("As text")
    return [Button(label, sitting.press(Action.QUESTION, number, turn_over=True))] if picture else []
