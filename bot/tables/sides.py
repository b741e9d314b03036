"""A table's sides, and its result where that did not come from its rules."""

from msgspec.structs import replace

from bot.tables.game import Game
from games.core import sides
from games.core.types import Teams, View


def teams(game: Game) -> Teams:
    return sides.teams_of(game.rules, len(game.table.seats), game.table.options)


def all_sides(game: Game) -> Teams:
    return sides.sides_of(teams(game), len(game.table.seats))


def side_of(game: Game, seat: int) -> tuple[int, ...]:
    """The seat and its partners."""
    return next(side for side in all_sides(game) if seat in side)


def with_sides(game: Game, view: View) -> View:
    return sides.with_sides(game.rules, view, len(game.table.seats), game.table.options)


def with_result(game: Game, view: View) -> View:
    """The rules do not know of the places that a moderator has given, or the players have agreed to."""
    return with_sides(game, replace(view, ranks=tuple(game.table.awarded)) if game.table.awarded else view)


def teams_to_choose(game: Game) -> Teams:
    """In a lobby: those of the largest table with rival teams that it may yet become."""
    table, rules = game.table, game.rules
    for size in range(table.size, game.players_at_start - 1, -1):
        advice = {name: value for name, value in rules.recommended(size).items() if name in table.unchosen}
        if len(found := sides.teams_of(rules, size, game.options | advice)) > 1:
            return found
    return ()
