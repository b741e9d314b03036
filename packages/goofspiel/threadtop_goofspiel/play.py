"""Bidding, and all that follows once the last bid is in."""

from msgspec.structs import replace

from games import Chance, Left
from threadtop_goofspiel.state import GoofspielEvent, Round, Shown, State, Turned

Outcome = tuple[State, list[GoofspielEvent]]


def with_bid(state: State, seat: int, card: int) -> State:
    return replace(state, bids=(*state.bids[:seat], card, *state.bids[seat + 1 :]))


def bid(state: State, card: int, chance: Chance) -> Outcome:
    return _go_on(with_bid(state, state.seat, card), chance)


def leave(state: State, seat: int, chance: Chance) -> Outcome:
    """A leaver's bid leaves with them."""
    state = replace(with_bid(state, seat, 0), gone=(*state.gone, seat))
    if len(state.playing) == 1:
        return replace(state, ending="deserted"), [Left(seat)]
    state, events = _go_on(state, chance)
    return state, [Left(seat), *events]


def _go_on(state: State, chance: Chance) -> Outcome:
    if state.undecided:
        return replace(state, seat=state.undecided[0]), []
    shown, later = Round(state.prize, state.bids), state.later
    state = replace(state, rounds=(*state.rounds, shown), bids=(0,) * len(state.bids))
    if len(later) > 1:
        prize = chance.pick(later)
        return replace(state, prize=prize, seat=state.playing[0]), [Shown(shown), Turned(prize)]
    last = Round(later[0], tuple(0 if seat in state.gone else state.hand(seat)[0] for seat in state.seats))
    end = replace(state, prize=last.prize, rounds=(*state.rounds, last), ending="counted")
    return end, [Shown(shown), Turned(last.prize, is_last=True), Shown(last)]
