"""What one person's panel holds. It follows from the table and a path alone."""

from msgspec import Struct

from bot.model.people import Profile
from bot.store import log
from bot.tables import plans
from bot.tables.actions import seats, turns
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.results import history
from games.core.rules import AnyRules
from games.core.spelling import spelled_move
from games.core.typed import written_move
from games.core.types import Move, Names, Prompt, View
from games.core.walk import follow, needs_confirming, walk

_TURNS_WITH_ADVICE = 3


class Choosing(Struct, frozen=True, kw_only=True):
    """The panel of the player whose turn it is: a question, or a whole move to confirm."""

    view: View
    prompt: Prompt
    sheet: str
    back: Move | None = None
    """The path that Back leads to; None at the first question."""
    story_since: int | None = None
    """The log entries after this one are told above the question. None tells none."""
    offers_undo: bool = False
    offers_hint: bool = False
    offers_rules: bool = False
    gives_advice: bool = True
    """Whether the player is new enough to the table to be told how the question works."""


class Watching(Struct, frozen=True, kw_only=True):
    """The panel of anyone else, and everyone's once the game is over."""

    view: View
    sheet: str | None
    """None for the board."""
    offers_seat: bool = False
    is_own_seat: bool = False
    """Whether the seat on offer is the one that they left."""
    late: int | None = None
    """A seat whose turn is overdue, if they have a say about it."""
    offers_plan: bool = False


class HandedOver(Struct, frozen=True, kw_only=True):
    """What is left of the panel when its player's turn has ended."""

    view: View
    story_since: int
    offers_plan: bool


class Planning(Struct, frozen=True, kw_only=True):
    """The panel of a player who is choosing moves ahead of their turn."""

    view: View
    """The board after the plan so far or, if nothing can follow that, before its last move."""
    sheet: str | None
    moves: tuple[str, ...]
    """As they are typed. One that no longer holds has no position, and so no notation."""
    holding: int
    """How many of the moves still do what they were chosen for."""
    stamp: int
    keeps_planning: bool
    prompt: Prompt | None = None
    """None when no move can be added."""
    back: Move | None = None


async def at(
    manager: Manager, game: Game, user: int, names: Names, path: Move = (), sheet: str | None = None
) -> Choosing | Watching:
    """The question at the end of the path or, out of turn, the board."""
    if not game.may_move(user):
        return _watching(game, user, sheet)
    return await _choosing(manager, game, user, names, path, sheet, history.last_move_of(game, user))


async def after_choice(manager: Manager, game: Game, user: int, names: Names, path: Move) -> Choosing:
    """Where a choice leads. Out of turn, it is refused."""
    game.require_turn(user)
    return await _choosing(manager, game, user, names, path, None, history.last_move_of(game, user))


async def after_move(
    manager: Manager, game: Game, user: int, names: Names, since: int
) -> Choosing | HandedOver:
    """The panel stays open while the turn lasts. `since` is the log's last entry before the move."""
    if game.is_turn_of(user):
        return await _choosing(manager, game, user, names, (), None, since)
    return HandedOver(view=game.view_for(user), story_since=since, offers_plan=_offers_plan(game, user))


def planning(game: Game, user: int, names: Names, path: Move = (), sheet: str | None = None) -> Planning:
    ahead, rules = plans.forecast(game, user), game.rules
    view = rules.view(ahead.states[-1] if ahead.following is None else ahead.following, game.seat_of(user))
    has_room = ahead.following is not None and len(ahead.states) < plans.LONGEST
    reached = walk(rules, view, path, names) if has_room else None
    moves = [planned.move for planned in plans.plan_of(game, user)]
    holding = [
        written_move(rules, rules.view(state, view.seat), move)
        for state, move in zip(ahead.states, moves, strict=False)
    ]
    return Planning(
        view=view,
        sheet=sheet or (reached.prompt.sheet if reached else None),
        moves=(*holding, *(spelled_move(move, rules.spellings) for move in moves[len(holding) :])),
        holding=len(ahead.states),
        stamp=plans.stamp(game, user),
        keeps_planning=plans.own_seat(game, user).keeps_planning,
        prompt=reached.prompt if reached else None,
        back=reached.back if reached else None,
    )


def prompt_at(game: Game, user: int, names: Names, path: Move) -> Prompt:
    game.require_turn(user)
    return walk(game.rules, game.view_for(user), path, names).prompt


def plays_at_once(rules: AnyRules, view: View, profile: Profile, chosen: Move, prompt: Prompt) -> bool:
    """Whether the path that was chosen, which led to this prompt, is played without waiting for Confirm."""
    if prompt.choices:
        return False
    return _waives_confirm(profile, chosen, prompt) or not needs_confirming(rules, view, prompt)


def is_planned_at_once(profile: Profile, chosen: Move, prompt: Prompt) -> bool:
    """As `plays_at_once`, for a move that is being added to a plan."""
    if prompt.choices:
        return False
    return prompt.confirm is False or _waives_confirm(profile, chosen, prompt)


def _waives_confirm(profile: Profile, chosen: Move, prompt: Prompt) -> bool:
    # Where the rest of the move was filled in for the player, they have not yet seen what it does.
    return not prompt.confirm and prompt.path == chosen and not profile.confirm


async def _choosing(
    manager: Manager, game: Game, user: int, names: Names, path: Move, sheet: str | None, since: int
) -> Choosing:
    view = game.view_for(user)
    reached = follow(manager.prompts.of(game, view, names).ask, path)
    prompt, sheet = reached.prompt, sheet or reached.prompt.sheet
    advises = bool(prompt.advice) and await _is_newcomer(manager, game, user)
    if reached.back is not None:
        return Choosing(view=view, prompt=prompt, sheet=sheet, back=reached.back, gives_advice=advises)
    can_undo = await turns.can_undo(manager.reader, game)
    return Choosing(
        view=view,
        prompt=prompt,
        sheet=sheet,
        story_since=since,
        offers_undo=can_undo,
        offers_hint=bool(game.table.hints) and len(prompt.choices) > 1 and not prompt.is_quiz,
        offers_rules=not can_undo and history.last_move_of(game, user) == history.BEFORE_SET_UP,
        gives_advice=advises,
    )


async def _is_newcomer(manager: Manager, game: Game, user: int) -> bool:
    """Whether they are in their first turns. A volunteer's count from when they took the seat."""
    seat, first_turn = game.table.seats[game.require_seat(user)], 0
    if seat.founder != user and seat.past:
        entry = await log.last_state_before(manager.reader, game.table.id, seat.past[-1][0] + 1)
        first_turn = game.rules.turn(await history.public_state(manager, game, entry))
    return game.rules.turn(game.state) - first_turn < _TURNS_WITH_ADVICE * game.seats_in_play


def _watching(game: Game, user: int, sheet: str | None) -> Watching:
    table, view, seat = game.table, game.view_for(user), seats.seat_open_to(game, user)
    may_vote = view.seat is not None and view.seat not in table.late_seats and not table.paused
    return Watching(
        view=view,
        sheet=sheet,
        offers_seat=seat is not None,
        is_own_seat=seat is not None and table.seats[seat].former == user,
        late=next((late for late in table.late_seats if may_vote and late in game.awaited_people), None),
        offers_plan=_offers_plan(game, user),
    )


def _offers_plan(game: Game, user: int) -> bool:
    """Only with a person to wait for: the computer will have moved before the button can be pressed."""
    not_awaited = {user, game.user_to_act} if game.table.computer_due else {user}
    return bool(set(game.people) - not_awaited) and plans.can_plan(game, user)
