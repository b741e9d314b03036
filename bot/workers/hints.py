"""What the normal computer would do in a player's place."""

from msgspec import Struct

from bot.tables.game import Game
from bot.tables.refusals import HintsOff, NoHint
from bot.words.names import seat_names
from bot.workers.search_pool import SearchPool, seconds_a_turn
from games.core.types import Choice, Move

_LEVEL = "normal"


class Hint(Struct, frozen=True):
    path: Move
    """The move, or as much of it as may be told."""
    choices: tuple[Choice, ...]
    """The answers that lead there."""
    is_whole: bool


async def hint(search_pool: SearchPool, game: Game, user: int) -> Hint:
    game.require_turn(user)
    if not game.table.hints:
        raise HintsOff
    view, names = game.view_for(user), seat_names(game)
    with search_pool.hints.job_for(user):
        move, _ = await search_pool.choose(game, _LEVEL, view, seconds_a_turn(_LEVEL))
    prompt, choices = game.rules.prompt(view, (), names), []
    while prompt.choices and not prompt.is_quiz:
        rest = move[len(prompt.path) :]
        choices.append(next(choice for choice in prompt.choices if choice.words == rest[: len(choice.words)]))
        prompt = game.rules.prompt(view, prompt.path + choices[-1].words, names)
    if not choices:
        raise NoHint
    return Hint(prompt.path, tuple(choices), is_whole=prompt.path == move)
