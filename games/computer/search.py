"""The search behind `normal` and `hard`: candidate moves race through imagined games."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from games.computer.judge import judge_of
from games.computer.lookahead import Exhausted, Lookahead
from games.core.chance import Chance
from games.core.rules import AnyRules
from games.core.types import Move, View

_MOST_HEATS = 40
_FINALISTS = 2


@dataclass(frozen=True)
class Search:
    work: int
    """How many moves it may try in its mind for one decision."""
    breadth: int
    """How many candidates it follows beyond the first move."""

    def __call__(
        self, rules: AnyRules, view: View, chance: Chance, out_of_time: Callable[[], bool] | None = None
    ) -> Move:
        moves = chance.shuffled(rules.sensible_moves(view))
        if len(moves) == 1:
            return moves[0]
        race = _Race(rules, view, chance, moves)
        with suppress(Exhausted):
            race.run(self, out_of_time or (lambda: False))
        return race.leader


class _Race:
    def __init__(self, rules: AnyRules, view: View, chance: Chance, moves: list[Move]) -> None:
        assert view.to_act is not None
        self._rules, self._view, self._chance = rules, view, chance
        self._judge = judge_of(rules)
        self._ahead = Lookahead(self._judge, view.to_act)
        self._moves = moves
        self.leader = moves[0]

    def run(self, search: Search, out_of_time: Callable[[], bool]) -> None:
        rules, judge, ahead = self._rules, self._judge, self._ahead
        state, seed = self._imagine()
        glance = {move: ahead.step(state, move, seed).worth for move in self._moves}
        field = sorted(glance, key=glance.__getitem__, reverse=True)[: search.breadth]
        self.leader = field[0]
        work = search.work * judge.effort(state)
        ahead.must_stop = lambda: ahead.work >= work or out_of_time()
        players = len(judge.chances(state))
        rounds, width = judge.rounds, judge.width
        totals = dict.fromkeys(field, 0.0)
        for _ in range(_MOST_HEATS):
            state, seed = self._imagine()
            horizon = rules.turn(state) + rounds * players + 1
            for move in field:
                totals[move] += ahead.follow(ahead.step(state, move, seed), horizon, width, seed)
                if move == field[0] or totals[move] > totals[self.leader]:
                    self.leader = move
            field.sort(key=totals.__getitem__, reverse=True)
            field = field[: max(_FINALISTS, len(field) * 3 // 4)]
            if not ahead.met_chance:
                rounds, width, totals = rounds + 1, width + 1, dict.fromkeys(field, 0.0)

    def _imagine(self) -> tuple[object, bytes]:
        drawn = self._chance.drawn
        state = self._rules.imagine(self._view, self._chance)
        self._ahead.met_chance |= self._chance.drawn > drawn
        return state, b"%d" % self._chance.below(2**64)
