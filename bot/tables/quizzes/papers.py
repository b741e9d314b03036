"""Setting a quiz for a channel, answering one, and how long the answers are kept."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from bot.model.quiz import Assignment, Given, Paper
from bot.store import quizzes
from bot.store.sql import Sql
from bot.tables.caller import Person
from bot.tables.guard import rules_of
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchQuiz, QuizClosed, QuizFull, QuizTaken, TooManyQuizzes
from bot.tables.time.pace import DAY
from games import CATALOG, Chance, Question, Quiz

LONGEST_OPEN = 30 * DAY
KEPT_AFTER_CLOSING = 30 * DAY
PRACTICE_KEPT = DAY
MOST_OPEN = 25
"""In one server."""
MOST_PAPERS = 1000
"""For one assignment."""


def quiz_of(game: str) -> Quiz:
    if game not in CATALOG or (quiz := rules_of(game).quiz) is None:
        raise NoSuchQuiz
    return quiz


def questions_on(paper: Paper) -> Sequence[Question]:
    return quiz_of(paper.game).questions(Chance(paper.seed))


async def assign(manager: Manager, server: int, channel: int, game: str, closes_at: float) -> Assignment:
    assignment = Assignment(_new_id(), server, channel, game, closes_at)
    async with manager.database.writing() as sql:
        if await quizzes.count_open(sql, server, manager.now()) >= MOST_OPEN:
            raise TooManyQuizzes(MOST_OPEN)
        await quizzes.add_assignment(sql, assignment)
    return assignment


async def close(manager: Manager, assignment: Assignment) -> Assignment:
    """Ahead of its time. One that is closed already stays as it is."""
    now = manager.now()
    async with manager.database.writing() as sql:
        await quizzes.close_assignment(sql, assignment.id, now)
    return replace(assignment, closes_at=min(assignment.closes_at, now))


async def discard(manager: Manager, assignment: Assignment) -> None:
    async with manager.database.writing() as sql:
        await quizzes.remove_assignment(sql, assignment.id)


async def assignment_in(manager: Manager, channel: int | None, assignment_id: str) -> Assignment:
    """An id is only a claim: the quiz must be this channel's."""
    assignment = await quizzes.assignment(manager.reader, assignment_id)
    if assignment is None or assignment.channel != channel:
        raise NoSuchQuiz
    return assignment


async def practise(manager: Manager, user: int, game: str) -> Paper:
    paper = Paper(_new_id(), user, game, _new_seed())
    async with manager.database.writing() as sql:
        await quizzes.add_paper(sql, paper, manager.now())
    return paper


async def take_up(manager: Manager, assignment: Assignment, person: Person) -> Paper:
    """The person's one paper for it, new or as they left it."""
    async with manager.database.writing() as sql:
        if begun := await quizzes.paper_for(sql, assignment.id, person.id):
            return begun
        if manager.now() >= assignment.closes_at:
            raise QuizClosed
        if await quizzes.has_erased_paper(sql, assignment.id, person.id):
            raise QuizTaken
        if await quizzes.count_papers(sql, assignment.id) >= MOST_PAPERS:
            raise QuizFull
        paper = Paper(_new_id(), person.id, assignment.game, _new_seed(), assignment.id, person.name)
        await quizzes.add_paper(sql, paper, manager.now())
    return paper


async def own_paper(manager: Manager, user: int, paper_id: str) -> Paper:
    return await _own(manager.reader, user, paper_id)


async def is_closed(manager: Manager, paper: Paper) -> bool:
    return await _is_closed(manager.reader, paper, manager.now())


async def answer(manager: Manager, user: int, paper_id: str, number: int, choice: int) -> Paper:
    """The first answer to a question stands, so one from an old panel changes nothing."""
    async with manager.database.writing() as sql:
        paper = await _own(sql, user, paper_id)
        if number < len(paper.answers):
            return paper
        if await _is_closed(sql, paper, manager.now()):
            raise QuizClosed
        left = questions_on(paper)[number:]
        if number > len(paper.answers) or not left or choice >= len(left[0].answers):
            raise NoSuchQuiz
        paper = replace(paper, answers=(*paper.answers, Given(choice, left[0].answers[choice].mistakes)))
        await quizzes.update_paper(sql, paper)
    return paper


async def purge(manager: Manager) -> None:
    """Delete the answers that have been kept for their time."""
    now = manager.now()
    async with manager.database.writing() as sql:
        has_deleted = await quizzes.purge(sql, now - KEPT_AFTER_CLOSING, now - PRACTICE_KEPT)
    if has_deleted:
        await manager.database.scrub()


async def _own(sql: Sql, user: int, paper_id: str) -> Paper:
    paper = await quizzes.paper(sql, paper_id, user)
    if paper is None:
        raise NoSuchQuiz
    return paper


async def _is_closed(sql: Sql, paper: Paper, now: float) -> bool:
    assignment = await quizzes.assignment(sql, paper.assignment) if paper.assignment else None
    return assignment is not None and now >= assignment.closes_at


def _new_id() -> str:
    return secrets.token_hex(8)


def _new_seed() -> bytes:
    return secrets.token_bytes(16)
