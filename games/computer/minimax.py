"""Trying every move and every reply, in a game for two with no luck and no secrets."""

import math
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from games.computer.judge import Judge
from games.computer.lookahead import Exhausted
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.types import Move, View

_EVEN = 0.5
_FORECAST_DEPTHS = (2, 3)
"""One ends on each side's move, so that their mean favours neither."""
_MOST_FORCED_WORK = 100_000


class MinimaxJudge(Judge):
    """For two players with no luck and no secrets: `normal` and `hard` search by alpha-beta.

    They look one move deeper at a time until their work is done, through the `likely_moves`, and rate
    what they reach by `chances`.
    """

    work: Mapping[str, int] = {"normal": 400, "hard": 20_000}
    """How many moves each level may try in its mind for one decision."""

    def choose(self, view: View, level: str, chance: Chance, out_of_time: Callable[[], bool]) -> Move | None:
        if level not in self.work:
            return None
        assert view.to_act is not None
        state, moves = self.rules.imagine(view, chance), chance.shuffled(self.candidates(view))
        tree = _Tree(self, view.to_act)
        leaning = self.leanings(state, moves, chance)
        with suppress(Exhausted):
            for depth in count(1):
                best, tree.is_solved = -math.inf, True
                # The leader goes first, so that a pass that is cut short still counts.
                for move in list(moves):
                    bar = best - leaning[move]
                    if (worth := tree.worth_of(state, move, depth, bar)) > bar:
                        best = worth + leaning[move]
                        moves.remove(move)
                        moves.insert(0, move)
                if len(moves) == 1 or tree.is_solved or not -1 < best < 2:
                    break
                tree.must_stop = lambda: tree.work >= self.work[level] or out_of_time()
        return moves[0]

    def keener(self) -> Judge:
        return _Reviewer(self)

    def forecast(self, state: Any) -> Sequence[float]:
        tree = _Tree(self, 0)
        worths = [min(max(tree.worth(state, depth), 0.0), 1.0) for depth in _FORECAST_DEPTHS]
        first = sum(worths) / len(worths)
        return first, 1 - first


def sound_moves(
    rules: AnyRules, view: View, moves: list[Move], out_of_time: Callable[[], bool]
) -> list[Move]:
    """One of the moves that wins in one or two, or else those that do not lose in one, or else them all.

    It proves nothing through luck, secrets, more than two seats or seats that move together.
    """
    hidden = Chance(b"")
    state = rules.imagine(view, hidden)
    if view.to_act is None or hidden.draws or len(view.awaited) > 1 or len(rules.estimate(state)) != 2:
        return moves
    tree, sound = _Tree(_Blind(rules), view.to_act), list(moves)
    tree.must_stop = lambda: tree.work >= _MOST_FORCED_WORK or out_of_time()
    with suppress(Exhausted):
        for depth in (1, 2, 3):
            for move in list(sound):
                worth = tree.worth_of(state, move, depth, 1 if depth == 3 else -1)
                if worth > 1:
                    return [move]
                if worth < 0 and depth < 3:
                    sound.remove(move)
    return sound or moves


class _Reviewer(Judge):
    """It rates a move by the forecast after it, since a rival's best-looking reply misses what is forced."""

    depths = (0,)

    def __init__(self, judge: MinimaxJudge) -> None:
        super().__init__(judge.rules)
        self._judge = judge
        self._latest = deque[tuple[Any, Sequence[float]]](maxlen=2)
        """A review compares the same two positions in every heat, and a state need not be hashable."""

    def chances(self, state: Any) -> Sequence[float]:
        if all(state != seen for seen, _ in self._latest):
            self._latest.append((state, self._judge.forecast(state)))
        return next(forecast for seen, forecast in self._latest if seen == state)


class _Blind(Judge):
    """It sees only the end of the game."""

    def chances(self, state: Any) -> Sequence[float]:
        return _EVEN, _EVEN

    def likely_moves(self, state: Any, rival: bool) -> Sequence[Move]:
        return self.rules.moves(state)


class _Tree:
    """What positions are worth to one seat: its chance, or at least 2 if it wins and under -1 if it loses.

    An early win is worth more than a late one. A worth outside `low` and `high` is only a bound.
    """

    def __init__(self, judge: Judge, seat: int) -> None:
        self._judge, self._rules, self._seat = judge, judge.rules, seat
        self._chance = Chance(b"")
        self._refuted = Counter[Move](), Counter[Move]()
        """For each seat, how much search each move has saved. The best are tried first."""
        self.work = 0
        self.must_stop: Callable[[], bool] = lambda: False
        self.is_solved = True
        """Whether every line so far has reached the end of the game."""

    def worth_of(self, state: Any, move: Move, depth: int, low: float, high: float = math.inf) -> float:
        if self.must_stop():
            raise Exhausted
        self.work += 1
        drawn = self._chance.drawn
        after, _ = self._rules.apply(state, move, self._chance)
        return self.worth(after, depth - 1, low, high) if self._chance.drawn == drawn else _EVEN

    def worth(self, state: Any, depth: int, low: float = -math.inf, high: float = math.inf) -> float:
        seat = self._rules.to_act(state)
        if seat is None:
            ranks = self._rules.ranks(state)
            lead = ranks[1 - self._seat] - ranks[self._seat]
            return 2 + depth if lead > 0 else -2 - depth if lead < 0 else _EVEN
        if not depth:
            self.is_solved = False
            return self._judge.chances(state)[self._seat]
        refuted, is_mine = self._refuted[seat], seat == self._seat
        moves = self._judge.likely_moves(state, not is_mine)
        for move in sorted(moves, key=refuted.__getitem__, reverse=True):
            worth = self.worth_of(state, move, depth, low, high)
            low, high = (max(low, worth), high) if is_mine else (low, min(high, worth))
            if low >= high:
                refuted[move] += depth * depth
                break
        return low if is_mine else high
