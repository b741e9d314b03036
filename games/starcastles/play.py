"""How a position changes: setting up, moving, handing over and leaving."""

from msgspec.structs import replace

from games.core.types import Move
from games.starcastles.board import ARMS, NAME, POINT, POINTS, STARTS
from games.starcastles.events import (
    GemFaded,
    GemPlaced,
    Moved,
    Passed,
    Rebuilt,
    Stalled,
    Stalling,
    StarEvent,
    Withdrew,
)
from games.starcastles.moves import GEM, PASS, can_move, stacks_after
from games.starcastles.progress import (
    COUNTDOWN_FROM,
    LAST_ROUND,
    QUIET_ROUNDS,
    has_rebuilt,
    lags,
    opening_lag,
    places,
)
from games.starcastles.state import (
    BOOK_CASTLES,
    EMPTY,
    GEMS_EACH,
    REBUILT,
    ROUND_LIMIT,
    STALEMATE,
    SURVIVOR,
    Gem,
    LastMove,
    State,
)

Transition = tuple[State, list[StarEvent]]
_WARN_AT = (COUNTDOWN_FROM, 2)


def opening(players: int, launch: bool, castles: int = BOOK_CASTLES) -> State:
    owners = {point: seat for seat, arm in enumerate(ARMS[players]) for point in STARTS[castles][arm]}
    stacks = tuple((owners.get(point),) * 3 for point in POINTS)
    best = (opening_lag(castles),) * players
    # With five players the top arm has a free side, which in a short race is edge enough: it goes last.
    first = 1 if (players, castles) == (5, 1) else 0
    return State(stacks, launch, gems=(GEMS_EACH,) * players, best=best, mover=first, castles=castles)


def make_move(state: State, move: Move) -> Transition:
    if move[0] == GEM:
        return _place_gem(state, move[1])
    events: list[StarEvent] = []
    state = _pass(state, events) if move == PASS else _move_piece(state, move, events)
    return _hand_over(state, events), events


def withdraw(state: State, seat: int) -> Transition:
    """The seat's pieces and gem leave the board. What stood on them or under them stays."""
    state = replace(
        state,
        stacks=tuple(tuple(None if owner == seat else owner for owner in stack) for stack in state.stacks),
        gem=None if state.gem and state.gem.seat == seat else state.gem,
        gems=tuple(0 if other == seat else gems for other, gems in enumerate(state.gems)),
        left=(*state.left, seat),
        last_moves=_others_moves(state, seat),
        quiet=0,
    )
    if state.playing == 1:
        return replace(state, ending=SURVIVOR), []
    events: list[StarEvent] = [Withdrew(seat)]
    return (_hand_over(state, events) if seat == state.mover else state), events


def _place_gem(state: State, name: str) -> Transition:
    seat = state.mover
    gems = tuple(gems - (other == seat) for other, gems in enumerate(state.gems))
    return replace(state, gem=Gem(seat, POINT[name]), gems=gems), [GemPlaced(seat, name)]


def _move_piece(state: State, move: Move, events: list[StarEvent]) -> State:
    seat, (piece, source_name, target_name) = state.mover, move
    source, target = POINT[source_name], POINT[target_name]
    stacks = stacks_after(state.stacks, piece, source, target)
    beneath = stacks[target] if None not in stacks[target] else state.stacks[target]
    events.append(Moved(seat, piece, source_name, target_name, () if beneath == EMPTY else beneath[:2]))
    best = tuple(map(min, state.best, lags(stacks, state.players)))
    state = replace(
        state,
        stacks=stacks,
        best=best,
        turn=state.turn + 1,
        quiet=state.quiet + 1 if best == state.best else 0,
        last_moves=(*_others_moves(state, seat), LastMove(seat, piece, source, target)),
    )
    if best[seat] == 0 and has_rebuilt(state, seat):
        events.append(Rebuilt(seat, state.castles))
        return replace(state, ending=REBUILT)
    return state


def _pass(state: State, events: list[StarEvent]) -> State:
    events.append(Passed(state.mover))
    last_moves = _others_moves(state, state.mover)
    return replace(state, turn=state.turn + 1, quiet=state.quiet + 1, last_moves=last_moves)


def _hand_over(state: State, events: list[StarEvent]) -> State:
    """On to the next seat that can move, unless the game ends first."""
    while not state.ending:
        seat = _next_seat(state)
        new_round = seat <= state.mover
        quiet_rounds, odd_turns = divmod(state.quiet, state.playing)
        if quiet_rounds >= QUIET_ROUNDS:
            return _end_on_progress(state, STALEMATE, events)
        if new_round and state.round >= LAST_ROUND:
            return _end_on_progress(state, ROUND_LIMIT, events)
        if not odd_turns and QUIET_ROUNDS - quiet_rounds in _WARN_AT:
            events.append(Stalling(QUIET_ROUNDS - quiet_rounds))
        gem = state.gem
        if gem and gem.seat == seat:
            events.append(GemFaded(seat, NAME[gem.point]))
            gem = None
        state = replace(state, mover=seat, round=state.round + new_round, gem=gem)
        if can_move(state):
            break
        state = _pass(state, events)
    return state


def _next_seat(state: State) -> int:
    seat = (state.mover + 1) % state.players
    while seat in state.left:
        seat = (seat + 1) % state.players
    return seat


def _end_on_progress(state: State, ending: str, events: list[StarEvent]) -> State:
    winners = tuple(seat for seat, place in enumerate(places(state)) if place == 1)
    events.append(Stalled(ending, winners, state.best[winners[0]], state.castles))
    return replace(state, ending=ending)


def _others_moves(state: State, seat: int) -> tuple[LastMove, ...]:
    return tuple([move for move in state.last_moves if move.seat != seat])


def skip_to(state: State, seat: int) -> State | None:
    """The position that a seat plans on. A gem fades as its owner's turn comes round, moving or not."""
    gem, mover, players = state.gem, state.mover, state.players
    fades = gem is not None and 0 < (gem.seat - mover) % players <= (seat - mover) % players
    ahead = replace(state, mover=seat, gem=None if fades else gem)
    return ahead if seat not in state.left and can_move(ahead) else None
