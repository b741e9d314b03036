"""How the computer bids. Any fixed choice can be outguessed, so it works out odds and draws from them."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate

from games import Chance, Judge, Move, View
from threadtop_goofspiel.budget import budgets
from threadtop_goofspiel.endgame import best_mix
from threadtop_goofspiel.state import State, TableView

_STEPS = {"easy": 1, "normal": 3, "hard": 30}
_SOLVED_CARDS = 4
_GRAIN = 2**32


class GoofspielJudge(Judge):
    # A review plays out only the round, and with any bid of a rival's: one that chose would have seen yours.
    depths = (0,)
    doubt = 1.0

    def choose(self, view: View, level: str, chance: Chance, out_of_time: Callable[[], bool]) -> Move:
        assert isinstance(view, TableView)
        state = view.state
        totals = list(accumulate(odds(state, level)))
        drawn = bisect(totals, totals[-1] * chance.below(_GRAIN) / _GRAIN)
        return "bid", str(state.hand(state.seat)[drawn])


def odds(state: State, level: str) -> list[float]:
    """How likely the seat to act is to bid each of its cards."""
    seat, playing, prizes = state.seat, state.playing, state.prizes
    if level == "hard" and len(playing) == 2 and len(prizes) <= _SOLVED_CARDS:
        rival = sum(playing) - seat
        lead = state.score(seat) - state.score(rival)
        return best_mix(state.hand(seat), state.hand(rival), state.prize, state.later, lead)[1]
    budget = budgets(tuple(map(state.hand, playing)), prizes, _STEPS[level])[playing.index(seat)]
    return budget[prizes.index(state.prize)]
