"""How the computer plays chess, and what a review goes by."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games import Chance, Judge, Move, View, chances
from threadtop_chess.evaluation import lead, tables_for
from threadtop_chess.search import WHIM, Search, mate_in_two
from threadtop_chess.state import State, seat_to_move, words_of


class _Level(NamedTuple):
    work: int
    depth: int
    opening_whim: int
    """A shallow search likes the same few openings, and needs more luck to leave them."""


_LEVELS = {
    "normal": _Level(1500, depth=2, opening_whim=35),
    "hard": _Level(12_000, depth=12, opening_whim=WHIM),
}
_OPENING_MOVES = 5
_ODDS_OF_E = 300
"""The lead, in hundredths of a pawn, that is worth odds of e to 1."""
_MATING_LEAD = 10 * _ODDS_OF_E


class ChessJudge(Judge):
    depths = (1,)
    width = 1

    def choose(self, view: View, level: str, chance: Chance, out_of_time: Callable[[], bool]) -> Move | None:
        """`easy` is left to the usual way: it takes whatever it can, and never looks at the reply."""
        if level not in _LEVELS:
            return None
        board, (work, depth, opening_whim) = self.rules.imagine(view, chance).board(), _LEVELS[level]
        mate = mate_in_two(board) if level == "hard" else None
        whim = opening_whim if board.fullmove_number <= _OPENING_MOVES else WHIM
        return words_of(mate or Search(board, work, out_of_time).best_move(depth, chance, whim))

    def chances(self, state: State) -> Sequence[float]:
        return _chances(state, Search(state.position(), work=0).settled_lead())

    def forecast(self, state: State) -> Sequence[float]:
        return _chances(state, _MATING_LEAD) if mate_in_two(state.board()) else self.chances(state)

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        return [_likeliest(state)]


def at_a_glance(state: State) -> Sequence[float]:
    board = state.position()
    return _chances(state, lead(board, tables_for(board)))


def _chances(state: State, movers_lead: int) -> Sequence[float]:
    whites_lead = -movers_lead if seat_to_move(state.position()) else movers_lead
    return chances([whites_lead / _ODDS_OF_E, 0])


@lru_cache(maxsize=64)
def _likeliest(state: State) -> Move:
    """A review asks about the same few positions many times."""
    work, depth, _ = _LEVELS["normal"]
    return words_of(Search(state.board(), work).best_move(depth, Chance(b"")))
