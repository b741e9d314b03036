"""Every slash command and every kind of press."""

from typing import Any

from discord import app_commands

from bot.chat.commands.learning import guide, help_pages, lessons, quiz, quiz_reports
from bot.chat.commands.managing import draws, moderating, pacing, reopening, seats, table_language
from bot.chat.commands.playing import history, inbox, more, moving, notes, planning, trying
from bot.chat.commands.results import ratings, replays, review
from bot.chat.commands.settings import personal, privacy, server
from bot.chat.commands.starting import lobby, rematch, seeking, server_tables
from bot.chat.commands.tournament import tournament_settings, tournaments
from bot.chat.interactions.request import Handler
from bot.chat.messages.ids import Action
from games.core.translation import N_

Command = app_commands.Command[Any, ..., None]


def _group(name: str, description: str, *commands: Command) -> app_commands.Group:
    group = app_commands.Group(name=name, description=description)
    for command in commands:
        group.add_command(command)
    return group


_TABLE = _group(
    "table",
    N_("Things to do with the game in this thread"),
    history.history,
    review.review,
    seats.resign,
    draws.draw,
    seats.abandon,
    seats.absent,
    pacing.pause,
    pacing.pace,
    table_language.language,
    moderating.remove,
    moderating.end,
    reopening.reopen,
    replays.replay,
    replays.export,
)

COMMANDS: list[Command | app_commands.Group] = [
    lobby.play,
    moving.move,
    moving.board,
    planning.plan,
    lessons.learn,
    quiz.quiz,
    guide.rules,
    help_pages.help_,
    inbox.games,
    server_tables.tables,
    seeking.seek,
    ratings.stats,
    ratings.leaderboard,
    personal.settings,
    personal.away,
    privacy.privacy,
    server.SERVER,
    tournaments.TOURNAMENT,
    _TABLE,
]

PRESSES: dict[Action, Handler] = {
    action: handler
    for feature in (
        draws,
        replays,
        rematch,
        inbox,
        guide,
        help_pages,
        history,
        lessons,
        lobby,
        moderating,
        more,
        moving,
        notes,
        pacing,
        planning,
        privacy,
        quiz,
        quiz_reports,
        review,
        seats,
        seeking,
        server,
        server_tables,
        table_language,
        ratings,
        tournament_settings,
        tournaments,
        trying,
    )
    for action, handler in feature.PRESSES.items()
}
