"""The search behind `normal` and `hard`: candidate moves race through imagined games."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from games.computer.judge import Judge, judge_of
from games.computer.lookahead import Exhausted, Lookahead
from games.computer.minimax import sound_moves
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.types import Move, View

_FINALISTS = 2
_HEATS_TO_TELL = 5
_STANDARD_ERRORS = 2.0


@dataclass(frozen=True)
class Search:
    work: int
    """How many moves it may try in its mind for one decision."""
    breadth: int
    """How many candidates it follows beyond the first move."""
    keen: bool = False
    """Whether it asks for the game's keener judge or, with no judge, first looks for what is forced."""

    def __call__(
        self, rules: AnyRules, view: View, chance: Chance, out_of_time: Callable[[], bool] | None = None
    ) -> Move:
        judge = judge_of(rules).keener() if self.keen else judge_of(rules)
        moves = chance.shuffled(judge.candidates(view))
        out_of_time = out_of_time or (lambda: False)
        if self.keen and type(judge) is Judge and len(moves) > 1:
            moves = sound_moves(rules, view, moves, out_of_time)
        if len(moves) == 1:
            return moves[0]
        race = _Race(judge, view, chance, moves)
        with suppress(Exhausted):
            race.run(self, out_of_time)
        return race.leader


class _Race:
    """In each heat every candidate meets the same hidden things and the same luck, and the worst drop out."""

    def __init__(self, judge: Judge, view: View, chance: Chance, moves: list[Move]) -> None:
        assert view.to_act is not None
        self._judge, self._rules, self._view, self._chance = judge, judge.rules, view, chance
        self._ahead = Lookahead(judge, view.to_act, view.teams, is_playing=True)
        state, seed = self._imagine()
        self._players = len(self._judge.chances(state))
        self._effort = self._judge.effort(state)
        self._leanings = judge.leanings(state, moves, Chance(seed + b" leanings"))
        at_a_glance = {move: self._leaned(move, self._ahead.step(state, move, seed).worth) for move in moves}
        self._field = sorted(moves, key=lambda move: -at_a_glance[move])
        self.leader = self._field[0]

    def run(self, search: Search, out_of_time: Callable[[], bool]) -> None:
        ahead, depths = self._ahead, self._judge.depths
        work, ahead.work = search.work * self._effort, 0
        ahead.must_stop = lambda: ahead.work >= work or out_of_time()
        results: dict[Move, list[float]] = {move: [] for move in self._field[: search.breadth]}
        for depth in chain(depths, repeat(depths[-1])):
            self._run_heat(results, depth)
            room = math.ceil(search.breadth * (_FINALISTS / search.breadth) ** (ahead.work / work))
            best = sorted(results, key=lambda move: -sum(results[move]))[:room]
            results = {
                move: results[move]
                for move in best
                if move == best[0] or not _is_beaten(results[move], results[best[0]])
            }
            if len(results) == 1:
                return

    def _run_heat(self, results: dict[Move, list[float]], depth: int) -> None:
        """Deeper heats weigh more. The leader goes first, so that a heat that is cut short still counts."""
        state, seed = self._imagine()
        horizon = self._rules.turn(state) + 1 + depth * self._players
        for move, worths in results.items():
            worth = self._ahead.follow(self._ahead.step(state, move, seed), horizon, seed)
            worths.append(depth * self._leaned(move, worth))
            if sum(worths) > sum(results[self.leader]):
                self.leader = move

    def _leaned(self, move: Move, worth: float) -> float:
        """A leaning multiplies the odds, so that it never passes up a sure win or takes a sure loss."""
        if not 0 < worth < 1:
            return worth
        gain = worth * math.expm1(4 * self._leanings[move])
        return (worth + gain) / (1 + gain)

    def _imagine(self) -> tuple[Any, bytes]:
        return self._rules.imagine(self._view, self._chance), b"%d" % self._chance.below(2**64)


def _is_beaten(worths: Sequence[float], leaders: Sequence[float]) -> bool:
    """Whether a candidate trails the leader by more than luck explains, or never differs from it."""
    heats = len(worths)
    if heats < _HEATS_TO_TELL:
        return False
    gaps = [ahead - behind for ahead, behind in zip(leaders, worths, strict=True)]
    mean = sum(gaps) / heats
    variance = sum((gap - mean) ** 2 for gap in gaps) / (heats - 1)
    return mean >= _STANDARD_ERRORS * math.sqrt(variance / heats)
