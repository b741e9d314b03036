"""Why a plan has stopped. It is for its owner alone: even that there was one tells a rival something."""

from contextlib import suppress

from bot.chat.messages.markdown import clip, escape, lines
from bot.model.plan import Dropped
from bot.tables import plans
from bot.tables.game import Game
from bot.tables.guard import GameFault
from bot.words import _
from bot.words.names import seat_names
from games import IllegalMove
from games.core.spelling import spelled_move
from games.core.typed import written_move
from games.core.walk import walk

_LONGEST_REASON = 300


def why_plan_stopped(game: Game, seat: int) -> str:
    """Of an awaited seat. Empty unless its plan has just stopped, or its sealed move has been dropped."""
    dropped = plans.just_dropped(game, seat)
    if dropped is None:
        return ""
    move, reason = _move_and_reason(game, seat, dropped)
    if dropped.was_sealed:
        head = _("Your sealed move `{move}` cannot be played now. Choose again.", move=move)
    elif dropped.is_legal:
        head = _("Your plan stopped at `{move}`, which would now do something else.", move=move)
    else:
        head = _("Your plan stopped at `{move}`, which cannot be played now.", move=move)
    reason = clip(" ".join(reason.split()), _LONGEST_REASON)
    return lines(f"🗓️ {head}", reason and f"-# {escape(reason)}")


def _move_and_reason(game: Game, seat: int, dropped: Dropped) -> tuple[str, str]:
    """The move as it is typed, and what it would do now or what is in its way."""
    rules = game.rules
    view = rules.view(game.position(seat), seat)
    # Only a legal move has a notation.
    move, reason = spelled_move(dropped.move, rules.spellings), ""
    # A move that the game fails on is dropped too, and that was logged. Its player still needs the panel.
    with suppress(GameFault, IllegalMove):
        if dropped.is_legal:
            move = written_move(rules, view, dropped.move)
            reason = walk(rules, view, dropped.move, seat_names(game)).prompt.question
        else:
            reason = rules.why_not(view, dropped.move) or ""
    return move, reason
