"""What the computer knows about Four in a Row. A lead of 1 is worth odds of e to 1."""

import math
from collections.abc import Mapping

from games import MinimaxJudge
from threadtop_four_in_a_row.board import BOTTOM, COLUMN, State, threats

_SURE = 6.0
_OWN_ROWS = (BOTTOM * 0b010101, BOTTOM * 0b101010)
"""As the board fills up, the odd rows tend to fall to the first player and the even ones to the second."""
_MIDDLE = COLUMN["4"]
_INNER = (COLUMN["3"] | _MIDDLE | COLUMN["5"]) & BOTTOM * 0b011111
_CORE = (COLUMN["2"] | _INNER | COLUMN["6"]) & BOTTOM * 0b001110


def estimate(state: State) -> tuple[float, float]:
    chance = 1 / (1 + math.exp(-_lead(state)))
    return (1 - chance, chance) if state.seat else (chance, 1 - chance)


def _lead(state: State) -> float:
    """That of the seat to act."""
    seat, taken, landings = state.seat, state.taken, state.landings
    own, rival = state.discs[seat], state.discs[1 - seat]
    mine, theirs = threats(own, taken), threats(rival, taken)
    if mine & landings:
        return _SURE
    to_block = theirs & landings
    if to_block.bit_count() > 1 or to_block << 1 & theirs:
        return -_SURE
    # A threat that is about to be blocked is worth nothing, and so is one just above a rival's.
    mine, theirs = mine & ~(theirs << 1), theirs & ~(mine << 1 | to_block)
    return _promise(own, mine, seat) - _promise(rival, theirs, 1 - seat)


def _promise(discs: int, threatened: int, seat: int) -> float:
    """Discs near the middle lie on more lines."""
    central = (discs & _MIDDLE).bit_count() + (discs & _INNER).bit_count() + (discs & _CORE).bit_count()
    return 0.08 * central + 0.25 * threatened.bit_count() + 0.55 * (threatened & _OWN_ROWS[seat]).bit_count()


class FourInARowJudge(MinimaxJudge):
    depths = (1, 2, 3)
    work: Mapping[str, int] = {"normal": 200, "hard": 80_000}
