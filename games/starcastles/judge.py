"""StarCastles: a race with nothing hidden, so the search looks as far ahead as it can."""

from collections.abc import Hashable, Sequence

from games.computer.judge import Judge
from games.core.chance import Chance
from games.core.ranking import win_shares
from games.core.rules import AnyRules
from games.core.types import Move, View
from games.starcastles.board import HOMES, NAME
from games.starcastles.costs import PINNED_IN_DEPTH
from games.starcastles.estimate import moves_needed, must_give_way, race_chances, sensible_moves, win_chances
from games.starcastles.gems import best_gem
from games.starcastles.moves import GEM, PASS
from games.starcastles.progress import places
from games.starcastles.quick_ratings import rated_moves
from games.starcastles.state import ROUND_LIMIT, STALEMATE, Stack, StarView, State

# In moves.
_GEM_IN_HAND = 0.9
_FAR = 100
_LINGERING_PER_ROUND, _LINGERING_AT_MOST = 0.12, 3.0
"""For each piece still at home. It holds a rival up there, but sooner or later it is sealed in."""

_IMPATIENCE = 0.08
"""How much a lead is discounted for each move still to go.

Without it, holding a rival up is as good as getting on, and a leader keeps rivals shut in its own goal.
"""
_STALLED_WIN = 0.4
"""What a win on progress counts for: it is taken only when the race is going badly."""
_UNHURRIED_ROUNDS, _HASTE_PER_ROUND = 25, 0.1
_OWN_MOVES, _RIVALS_MOVES = 4, 3


class StarCastlesJudge(Judge):
    """It tries only a few moves in each position, so as to see further."""

    depths: Sequence[int] = (1, 2, 3, 4, 6, 8, 12)
    width = 1
    doubt = 0.015
    leaning = 0.03
    haste = 0.85
    """How much of its aim, late in a game, is only to get on. Two who both hold the other up often stall."""

    def __init__(self, rules: AnyRules) -> None:
        super().__init__(rules)
        # A judge lasts for one decision, whose heats meet the same positions again and again.
        self._needed: dict[tuple[Stack, ...], list[float]] = {}
        self._ranked: dict[Hashable, list[Move]] = {}

    def keener(self) -> Judge:
        return _KeenJudge(self.rules)

    def candidates(self, view: View) -> Sequence[Move]:
        assert isinstance(view, StarView)
        return self._gem_move(view.position) or sensible_moves(view.position)

    def chances(self, state: State) -> Sequence[float]:
        return win_shares(places(state)) if state.ending else win_chances(state, self._race(state))

    def forecast(self, state: State) -> Sequence[float]:
        """Once the round is played out. Until then, whoever has just moved seems a whole move ahead."""
        end_of_round = state.turn + -state.turn % state.playing
        while not state.ending and state.turn < end_of_round:
            state = self._after_best_move(state)
        return self.chances(state)

    def aims(self, state: State) -> Sequence[float]:
        race = zip(self._race(state), self._moves_needed(state), strict=True)
        haste = min(self.haste, _HASTE_PER_ROUND * max(0, state.round - _UNHURRIED_ROUNDS))
        aims = [
            (1 - haste) * lead / (1 + _IMPATIENCE * to_go) + haste * max(0, 1 - to_go / _FAR) / 2
            for lead, to_go in race
        ]
        return win_chances(state, aims, _STALLED_WIN)

    def result(self, state: State) -> Sequence[float]:
        worth = _STALLED_WIN if state.ending in (STALEMATE, ROUND_LIMIT) else 1
        return [worth * share for share in super().result(state)]

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        if must_give_way(state):
            return sensible_moves(state)
        key = state.stacks, state.mover, state.gem, state.gems
        if key not in self._ranked:
            self._ranked[key] = self._gem_move(state) or _best_piece_moves(state) or [PASS]
        return self._ranked[key][: _RIVALS_MOVES if rival else _OWN_MOVES]

    def effort(self, state: State) -> float:
        return 0.5

    def _after_best_move(self, state: State) -> State:
        moves = self.likely_moves(state, rival=False)
        outcomes: list[State] = [self.rules.apply(state, move, Chance(b""))[0] for move in moves]
        return max(outcomes, key=lambda after: self.chances(after)[state.mover])

    def _race(self, state: State) -> Sequence[float]:
        needed = self._moves_needed(state).copy()
        lingering = min(_LINGERING_PER_ROUND * state.round, _LINGERING_AT_MOST)
        for seat, arm in enumerate(state.arms):
            at_home = sum([state.stacks[point].count(seat) for point in HOMES[arm]])
            needed[seat] += lingering * at_home - _GEM_IN_HAND * state.gems[seat]
        if state.gem:
            needed[state.gem.seat] -= _GEM_IN_HAND
        return race_chances(state, needed)

    def _gem_move(self, state: State) -> list[Move]:
        """Gems are left to `hard`."""
        return []

    def _moves_needed(self, state: State) -> list[float]:
        if (needed := self._needed.get(state.stacks)) is None:
            needed = self._needed[state.stacks] = moves_needed(state, PINNED_IN_DEPTH)
        return needed


class _KeenJudge(StarCastlesJudge):
    """It places gems and expects them. Over its many heats, `doubt` alone varies its games."""

    depths = (1, 2, 3, 4, 5, 6, 7, 8)
    width = 2
    leaning = haste = 0.0

    def _gem_move(self, state: State) -> list[Move]:
        point = best_gem(state, self._moves_needed(state))
        return [] if point is None else [(GEM, NAME[point])]


def _best_piece_moves(state: State) -> list[Move]:
    return [
        (piece, NAME[source], NAME[target]) for _, piece, source, target in rated_moves(state)[:_OWN_MOVES]
    ]


JUDGE = StarCastlesJudge
