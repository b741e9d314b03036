"""What the computer knows about Reversi. A lead of 1 is worth odds of e to 1."""

from collections.abc import Mapping, Sequence

from games import MinimaxJudge, Move, chances
from threadtop_reversi.board import BESIDE_CORNER, SQUARE, squares
from threadtop_reversi.state import State

_CORNERS = [(SQUARE[corner], squares(beside)) for corner, beside in BESIDE_CORNER.items()]
_LAST_TURNS = 12


def at_a_glance(state: State, seat: int) -> float:
    """Corners are for good, and a disc beside an empty one gives it away. Discs count only near the end."""
    own, taken = state.discs[seat], state.discs[0] | state.discs[1]
    corners = sum(0.8 for corner, _beside in _CORNERS if own & corner)
    risks = sum(0.2 * (own & beside).bit_count() for corner, beside in _CORNERS if not taken & corner)
    return corners - risks + (0.15 if 64 - taken.bit_count() < _LAST_TURNS else 0.005) * state.count(seat)


class ReversiJudge(MinimaxJudge):
    depths = (1, 2, 3, 4, 6)
    width = 1
    work: Mapping[str, int] = {"normal": 300, "hard": 25_000}

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        return self.rules.moves(state)

    def chances(self, state: State) -> Sequence[float]:
        """A player who runs short of moves has to make bad ones."""
        return chances([at_a_glance(state, seat) + 0.1 * state.openings(seat).bit_count() for seat in (0, 1)])
