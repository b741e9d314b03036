"""If-then moves: lines of replies, each of which is played only in the position that it was chosen for.

Like a plan, they are part of their seat, and changing them raises no version and queues nothing.
"""

import logging
from typing import Any

from bot.model.plan import Line, Reply
from bot.tables import guard
from bot.tables.game import Game
from bot.tables.refusals import (
    BadPlannedMove,
    IfThenNeedsTwo,
    LineTooLong,
    NoTrialBoard,
    OtherSideMoves,
    PlanEnds,
    PlanInOwnTurn,
    RepliesDiffer,
    TooManyLines,
)
from games.core import planning, trial
from games.core.errors import IllegalMove
from games.core.planning import Planned
from games.core.trial import Followed
from games.core.typed import read_move
from games.core.types import Move, Names

log = logging.getLogger(__name__)

MOST_LINES = 10
MOST_REPLIES = 5

Worded = list[tuple[list[str], list[str]]]
"""A line as it is typed: each of the rival's turns, with the reply to it."""


def lines_of(game: Game, user: int) -> list[Line]:
    return game.table.seats[game.require_seat(user)].lines


def can_add(game: Game, user: int) -> bool:
    is_waiting = len(game.table.seats) == 2 and game.user_to_act != user and not game.table.parked
    return (
        is_waiting
        and game.to_act is not None
        and game.seat_of(user) is not None
        and open_position(game, game.shown_state) is not None
    )


def open_position(game: Game, state: Any) -> Any | None:
    """Where a line would start from that state, if one can."""
    try:
        return trial.starting_point(guard.rules_of(game.table.game), state, len(game.table.seats))
    except guard.GameFault:
        log.exception("Table %s: no line can be tried, but the game goes on.", game.table.id)
        return None


def follow_stored(game: Game, state: Any, moves: list[Move]) -> Followed:
    """If the game has come to fail on them, none is followed, so that their owner can still replace them."""
    try:
        return trial.follow(guard.rules_of(game.table.game), state, moves)
    except guard.GameFault:
        log.exception("Table %s: a stored line cannot be followed, but the game goes on.", game.table.id)
        return Followed((), (), state)


def line_from(game: Game, seat: int, followed: Followed, skip: int = 0) -> Line:
    """The seat's replies among those moves, as many as a line holds. The first `skip` moves are left out."""
    line, theirs = list[Reply](), list[Move]()
    for state, planned in zip(followed.states[skip:], followed.moves[skip:], strict=True):
        if game.rules.to_act(state) != seat:
            theirs.append(planned.move)
        elif theirs and sum(bool(reply.to) for reply in line) == MOST_REPLIES:
            break
        else:
            line.append(Reply(tuple(theirs), trial.position(game.rules, state, seat), planned))
            theirs = []
    return tuple(line)


def add(game: Game, seat: int, line: Line) -> None:
    """A line takes the place of any that it goes on from."""
    held = game.table.seats[seat]
    for number, other in enumerate(held.lines, start=1):
        for new, old in zip(line, other, strict=False):
            if new.position != old.position:
                break
            if new.planned.move != old.planned.move:
                raise RepliesDiffer(number)
    if any(other[: len(line)] == line for other in held.lines):
        return
    kept = [other for other in held.lines if line[: len(other)] != other]
    if len(kept) >= MOST_LINES:
        raise TooManyLines(MOST_LINES)
    held.lines = [*kept, line]


def write(game: Game, user: int, typed: Worded, names: Names) -> None:
    """Add a typed line: all of it, or none."""
    seat, rules = game.require_seat(user), guard.rules_of(game.table.game)
    game.require_unparked()
    if len(game.table.seats) != 2:
        raise IfThenNeedsTwo
    if (start := open_position(game, game.shown_state)) is None:
        raise NoTrialBoard
    if game.user_to_act == user:
        raise PlanInOwnTurn
    if len(typed) > MOST_REPLIES:
        raise LineTooLong(MOST_REPLIES)
    state, moves = start, list[Move]()
    for theirs, own in typed:
        for place, text in enumerate([*theirs, *own]):
            if state is None or rules.to_act(state) is None:
                raise PlanEnds(len(moves))
            if (rules.to_act(state) == seat) != (place >= len(theirs)):
                raise OtherSideMoves(len(moves) + 1)
            try:
                moves.append(read_move(rules, state, text, names))
            except IllegalMove as error:
                raise BadPlannedMove(len(moves) + 1, error) from error
            state = trial.follow(rules, state, moves[-1:]).following
    add(game, seat, line_from(game, seat, trial.follow(rules, start, moves)))


def key(line: Line) -> str:
    """It names a line for as long as that is unchanged."""
    return planning.digest(line)


def drop(game: Game, user: int, which: str | None = None) -> None:
    """The line with that key or, with none, all."""
    lines = lines_of(game, user)
    lines[:] = [line for line in lines if which not in (None, key(line))]


def worded(game: Game, state: Any, line: Line) -> Worded:
    """The line, which starts from that state."""
    rules = guard.rules_of(game.table.game)
    moves = [move for reply in line for move in (*reply.to, reply.planned.move)]
    texts = iter(trial.written(rules, follow_stored(game, state, moves).states, moves))
    turns: Worded = []
    for reply in line:
        if reply.to or not turns:
            turns.append(([next(texts) for _ in reply.to], []))
        turns[-1][1].append(next(texts))
    return turns


def take_reply(game: Game, seat: int) -> Planned | None:
    """The reply of the seat to act, if this position was foreseen. The lines that did not foresee it go."""
    held = game.table.seats[seat]
    if not held.lines:
        return None
    lines, held.lines = held.lines, []
    try:
        here = trial.position(guard.rules_of(game.table.game), game.state, seat)
    except Exception:
        # It is asked as part of the rival's move, which must stand.
        log.exception("Table %s: if-then moves could not be checked, so they are dropped.", game.table.id)
        return None
    foreseen = [line for line in lines if line[0].position == here]
    held.lines = [line[1:] for line in foreseen if line[1:]]
    return foreseen[0][0].planned if foreseen else None
