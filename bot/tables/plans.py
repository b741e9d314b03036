"""Planned moves: making a plan, and taking its moves one at a time.

A plan is part of its seat, so it goes when the seat changes hands. Changing it raises no version and queues
nothing, so nobody else can tell.
"""

import logging
from collections.abc import Sequence
from typing import Any
from zlib import crc32

import msgspec

from bot.model.plan import Dropped
from bot.model.table import Seat, Table
from bot.tables import guard, if_then
from bot.tables.game import Game
from bot.tables.refusals import BadPlannedMove, CannotPlan, PlanEnds, PlanFull, PlanInOwnTurn, Stale
from games import Chance
from games.core import planning
from games.core.errors import IllegalMove
from games.core.planning import Forecast, Planned
from games.core.steps import hands_over, take_step
from games.core.typed import read_move
from games.core.types import Move, Names

log = logging.getLogger(__name__)

LONGEST = 5


def own_seat(game: Game, user: int) -> Seat:
    return game.table.seats[game.require_seat(user)]


def plan_of(game: Game, user: int) -> list[Planned]:
    return own_seat(game, user).plan


def can_plan(game: Game, user: int) -> bool:
    if len(game.choosing) != 1 or game.user_to_act == user or game.seat_of(user) is None or game.table.parked:
        return False
    try:
        return planning.starting_point(game.rules, game.view_for(user)) is not None
    except guard.GameFault:
        log.exception("Table %s: no plan can be made, but the game goes on.", game.table.id)
        return False


def goes_on_to_plan(game: Game, user: int) -> bool:
    """Not while the computer is moving, since the board is about to change."""
    seat = game.seat_of(user)
    keeps_planning = seat is not None and game.table.seats[seat].keeps_planning
    return keeps_planning and not game.table.computer_due and can_plan(game, user)


def forecast(game: Game, user: int) -> Forecast:
    """The user's plan, tried on the board as it is now."""
    _require_planner(game, user)
    return planning.forecast(game.rules, game.view_for(user), plan_of(game, user))


def stamp(game: Game, user: int) -> int:
    """What a version is to a move. It is made only of what the user may know."""
    return crc32(msgspec.json.encode((game.table.shown, plan_of(game, user)))) % 1_000_000


def require_stamp(game: Game, user: int, pressed: int) -> None:
    if stamp(game, user) != pressed:
        raise Stale


def add(game: Game, user: int, move: Move) -> None:
    """Put a move after those that still hold, in place of any that do not."""
    ahead = forecast(game, user)
    kept = plan_of(game, user)[: len(ahead.states)]
    trial = planning.attempt(game.rules, _room_after(kept, ahead.following), move)
    _keep(game, user, [*kept, trial.planned])


def write(game: Game, user: int, typed: Sequence[str], names: Names) -> None:
    """Replace the plan with typed moves: all of them, or none."""
    _require_planner(game, user)
    plan: list[Planned] = []
    state = planning.starting_point(game.rules, game.view_for(user))
    for text in typed:
        state = _room_after(plan, state)
        try:
            trial = planning.attempt(game.rules, state, read_move(game.rules, state, text, names))
        except IllegalMove as error:
            raise BadPlannedMove(len(plan) + 1, error) from error
        plan.append(trial.planned)
        state = trial.following
    _keep(game, user, plan)


def cut(game: Game, user: int, length: int) -> None:
    _keep(game, user, plan_of(game, user)[:length])


def take_next(game: Game) -> Move | None:
    """The if-then move to play now or else the planned one, if any. One that does not hold drops the rest."""
    table = game.table
    if game.to_act is None or table.parked:
        return None
    seat = table.seats[game.to_act]
    if not (seat.plan or seat.lines) or game.is_round:
        return None
    reply = if_then.take_reply(game, game.to_act)
    coming = [reply, *seat.plan] if reply and reply not in seat.plan[:1] else seat.plan
    if not coming:
        return None
    planned, *rest = coming
    if dropped := _try_out(game, game.to_act, planned):
        seat.plan, seat.lines, seat.dropped = [], [], dropped
        return None
    seat.plan = rest
    return planned.move


def just_dropped(game: Game, number: int) -> Dropped | None:
    """Why an awaited seat's planned or sealed move was not played, from then until it moves."""
    seat = game.table.seats[number]
    return seat.dropped if seat.dropped and seat.dropped.at >= max(game.table.shown, seat.seen) else None


def forget_drop(seat: Seat) -> None:
    """After an Undo the log's numbers are used again, so they no longer say when the plan stopped."""
    seat.dropped = None


def forget_all(table: Table) -> None:
    for seat in table.seats:
        seat.plan, seat.lines, seat.dropped = [], [], None


def _keep(game: Game, user: int, plan: list[Planned]) -> None:
    seat = own_seat(game, user)
    seat.plan, seat.keeps_planning = plan, bool(plan)


def _require_planner(game: Game, user: int) -> None:
    game.require_seat(user)
    game.require_unparked()
    if game.user_to_act == user and not game.is_round:
        raise PlanInOwnTurn
    if not can_plan(game, user):
        raise CannotPlan


def _room_after(plan: Sequence[Planned], following: Any | None) -> Any:
    if len(plan) >= LONGEST:
        raise PlanFull(LONGEST)
    if following is None:
        raise PlanEnds(len(plan))
    return following


def _try_out(game: Game, number: int, planned: Planned) -> Dropped | None:
    """Why the move is not to be played, if it is not.

    It is played as part of someone else's move, which must stand. So all that playing it will ask of the
    rules is asked here first, with the same luck, and a bug in them costs only the plan.
    """
    table, rules, state = game.table, guard.rules_of(game.table.game), game.state
    try:
        if not rules.is_legal(state, planned.move):
            return Dropped(planned.move, False, table.last)
        if planning.forecast(rules, rules.view(state, number), [planned]).states:
            after, step = take_step(rules, state, number, planned.move, Chance(table.seed, table.drawn))
            hands_over(rules, state, after)
            msgspec.json.encode((after, [rules.load_event(event) for event in step.events]))
            if rules.to_act(after) is None:
                rules.ranks(after)
            return None
    except Exception:
        log.exception("Table %s: a planned move could not be tried, so it is dropped.", table.id)
    return Dropped(planned.move, True, table.last)
