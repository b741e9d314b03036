"""Placing a disc, and all that follows."""

from msgspec.structs import replace

from threadtop_reversi.board import ALL, SQUARE
from threadtop_reversi.state import Counted, Passed, Placed, ReversiEvent, State


def place(state: State, square: str) -> tuple[State, list[ReversiEvent]]:
    """A player with no move has no decision either, so they pass here and are not kept waiting for."""
    seat, rival, flipped = state.seat, 1 - state.seat, state.flips(SQUARE[square])
    own, theirs = state.discs[seat] | flipped | SQUARE[square], state.discs[rival] ^ flipped
    after = State((theirs, own) if seat else (own, theirs), rival, square, flipped)
    placed = Placed(seat, square, flipped.bit_count())
    if after.openings(rival):
        return after, [placed]
    if after.openings(seat):
        return replace(after, seat=seat), [placed, Passed(rival)]
    ending = "full" if own | theirs == ALL else "blocked"
    return replace(after, ending=ending), [placed, Counted((after.count(0), after.count(1)))]
