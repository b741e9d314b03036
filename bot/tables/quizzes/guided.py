"""The report of what people misread at a tournament's guided tables."""

from collections.abc import Iterable
from contextlib import suppress

from bot.model.errors import Unreadable
from bot.model.quiz import Mistakes
from bot.model.tournament import Tournament
from bot.tables.game import Game
from bot.tables.guard import rules_of
from bot.tables.manager import Manager
from bot.tables.quizzes.report import Pupil, Report, by_name
from bot.tables.refusals import NoSuchTable
from bot.tables.results import history
from bot.tables.tournament_options import options_of
from games import Quiz


def guided_quiz(tournament: Tournament) -> Quiz | None:
    """Its game's quiz, if its tables are guided."""
    quiz = rules_of(tournament.game).quiz
    return quiz if quiz and quiz.is_guided(options_of(tournament)) else None


async def of_tables(manager: Manager, quiz: Quiz, table_ids: Iterable[str], reader: int) -> Report:
    """Only what people chose themselves at guided tables counts, and nothing from the reader's own game."""
    pupils: dict[int, Pupil] = {}
    withheld = 0
    for table_id in table_ids:
        with suppress(NoSuchTable, Unreadable):
            game = await manager.game(table_id)
            if not (game.table.opening and quiz.is_guided(game.options)):
                continue
            if game.table.is_open and any(reader in (each.user, each.former) for each in game.table.seats):
                withheld += 1
                continue
            for user, answers in (await _answers_at(manager, game, quiz)).items():
                pupil = pupils.setdefault(user, Pupil(game.table.names[user], True, []))
                pupil.answers += answers
                pupil.has_finished &= not game.table.is_open
    return Report(quiz, by_name(pupils.values()), withheld)


async def _answers_at(manager: Manager, game: Game, quiz: Quiz) -> dict[int, list[Mistakes]]:
    """Of those who began the game, since a tournament has no substitutes. The erased have no name here."""
    founders = [seat.founder for seat in game.table.seats]
    answers: dict[int, list[Mistakes]] = {user: [] for user in game.table.names if user in founders}
    for entry in (await history.entries(manager, game, 0, game.table.last)).values():
        if entry.step is None or entry.covered:
            continue
        user = founders[entry.step.seat]
        if user in answers:
            marks = (quiz.mistakes_in(game.rules.load_event(event)) for event in entry.step.events)
            answers[user] += [mistakes for mistakes in marks if mistakes is not None]
    return answers
