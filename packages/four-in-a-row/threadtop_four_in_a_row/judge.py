"""What the computer knows about Four in a Row. A lead of 1 is worth odds of e to 1."""

import math
from collections.abc import Mapping, Sequence

from games import MinimaxJudge, Move
from threadtop_four_in_a_row.board import ALL, BOTTOM, COLUMN, SLANTS, Cells, State, threats

_SURE = 6.0
_OWN_ROWS = (BOTTOM * 0b010101, BOTTOM * 0b101010)
"""As the board fills up, the odd rows tend to fall to the first player and the even ones to the second."""
_MIDDLE_FIRST = [((column,), COLUMN[column]) for column in "4352617"]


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
    if not _safe(landings, theirs):
        return -_SURE
    # A threat that is about to be blocked is worth nothing, and so is one just above a rival's.
    mine, theirs = mine & ~(theirs << 1), theirs & ~(mine << 1 | landings)
    lines = _begun(own, rival) - _begun(rival, own)
    return 0.04 * lines + _menace(mine, seat) - _menace(theirs, 1 - seat)


def _safe(landings: Cells, theirs: Cells) -> Cells:
    """Where a disc does not lose at once, given the rival's threats."""
    to_block = landings & theirs
    return 0 if to_block.bit_count() > 1 else (to_block or landings) & ~(theirs >> 1)


def _begun(own: Cells, rival: Cells) -> int:
    """A point for each open line, across or diagonal, that has a disc, and two more if it has several."""
    points, free = 0, ALL & ~rival
    for step in SLANTS:
        pairs, either, both = free & free >> step, own | own >> step, own & own >> step
        starts, further = pairs & pairs >> 2 * step, either >> 2 * step
        several = either & further | both | both >> 2 * step
        points += (starts & (either | further)).bit_count() + 2 * (starts & several).bit_count()
    return points


def _menace(cells: Cells, seat: int) -> float:
    """Of two threats, one above the other, only one can be blocked."""
    return 0.2 * cells.bit_count() + 0.6 * (cells & _OWN_ROWS[seat]).bit_count() + bool(cells & cells >> 1)


class FourInARowJudge(MinimaxJudge):
    depths = (1, 2, 3)
    leaning = 0.005
    work: Mapping[str, int] = {"normal": 56, "hard": 100_000}

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        """A win, or else whatever does not lose at once."""
        taken, landings = state.taken, state.landings
        wins = threats(state.discs[state.seat], taken) & landings
        cells = wins or _safe(landings, threats(state.discs[1 - state.seat], taken)) or landings
        return [move for move, column in _MIDDLE_FIRST if cells & column]
