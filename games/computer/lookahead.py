"""Playing a game forward in the mind: a beam of one's own moves against the rivals' best replies."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from games.computer.judge import Judge
from games.core.chance import Chance
from games.core.ranking import for_teams, win_shares
from games.core.types import Move, Teams

_HASTE = 0.01
"""Makes an early win worth more than a late one, and a late loss more than an early one."""


class Exhausted(Exception):
    """The work or the time has run out."""


class Line(NamedTuple):
    """One way in which the game may go on."""

    state: Any
    chances: Sequence[float]
    """By seat, what the last move could expect, before its luck was known."""
    worth: float
    """The thinker's chance of winning here, less the luck that it had on the way."""
    luck: float


class _Sample(Chance):
    """One of several tries of a move, whose draws are spread evenly over the outcomes."""

    def __init__(self, seed: bytes, number: int, among: int) -> None:
        super().__init__(seed)
        self._number, self._among = number, among

    def _outcome(self, outcomes: int) -> int:
        shift = self._number * outcomes // self._among
        return (super()._outcome(outcomes) + (-shift if self.drawn % 2 else shift)) % outcomes


class Lookahead:
    def __init__(self, judge: Judge, seat: int, teams: Teams, *, is_playing: bool) -> None:
        """A player goes by the judge's `aims` and `result`, and a reviewer by chances alone."""
        self._judge, self._rules, self._seat = judge, judge.rules, seat
        self._teams = teams
        self._rate = judge.aims if is_playing else judge.chances
        self._result = judge.result if is_playing else lambda state: win_shares(judge.rules.ranks(state))
        self.work = 0
        """How many moves it has tried."""
        self.must_stop: Callable[[], bool] = lambda: False

    def step(self, state: Any, move: Move, seed: bytes, luck: float = 0.0) -> Line:
        """Try a move. The line goes on from one outcome, but is valued by the average of several."""
        chance = Chance(seed)
        after, chances = self._try(state, move, chance)
        if not chance.draws:
            return Line(after, chances, chances[self._seat] - luck, luck)
        among = min(chance.draws[0][0], self._judge.samples(state))
        others = [self._try(state, move, _Sample(seed, number, among))[1] for number in range(1, among)]
        expected = [sum(column) / among for column in zip(chances, *others, strict=True)]
        mine = expected[self._seat]
        return Line(after, expected, mine - luck, luck + chances[self._seat] - mine)

    def follow(self, line: Line, horizon: int, seed: bytes) -> float:
        """The worth of the best continuation that is found, once `horizon` turns of the game have ended."""
        lines = [line]
        for turn in range(self._rules.turn(line.state), horizon):
            lines = self._play_turn(lines, turn, seed + b" %d" % turn)
        best = lines[0]
        # Allowing for luck must not lift a gamble above a sure win, or sink it below a sure loss.
        return min(max(best.worth, 0.0), 1.0) if best.luck else best.worth

    def _play_turn(self, lines: list[Line], turn: int, seed: bytes) -> list[Line]:
        ended = []
        while lines:
            seed += b"+"
            going = []
            for line in lines:
                seat = self._rules.to_act(line.state)
                if seat is None or self._rules.turn(line.state) > turn:
                    ended.append(line)
                else:
                    going += self._branch(line, seat, seed)
            lines = _best(going, self._judge.width)
        return _best(ended, self._judge.width)

    def _branch(self, line: Line, seat: int, seed: bytes) -> list[Line]:
        """Every likely move of the thinker's, but only one of another seat's best, even a partner's."""
        rival = seat != self._seat
        moves = self._judge.likely_moves(line.state, rival)
        lines = [self.step(line.state, move, seed, line.luck) for move in moves]
        if not rival:
            return lines
        best = max(lines, key=lambda reply: reply.chances[seat])
        if not self._judge.doubt:
            return [best]
        good = [reply for reply in lines if reply.chances[seat] >= best.chances[seat] - self._judge.doubt]
        return [Chance(seed).pick(good)]

    def _try(self, state: Any, move: Move, chance: Chance) -> tuple[Any, Sequence[float]]:
        if self.must_stop():
            raise Exhausted
        self.work += 1
        rules = self._rules
        after, _ = rules.apply(state, move, chance)
        if rules.to_act(after) is not None:
            return after, for_teams(self._rate(after), self._teams)
        haste = _HASTE / (1 + rules.turn(after))
        return after, [share + (share - 0.5) * haste for share in for_teams(self._result(after), self._teams)]


def _best(lines: list[Line], width: int) -> list[Line]:
    """The best lines, best first. Equals are mostly one state reached by different ways, so one is kept."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda line: line.worth, reverse=True):
        if not kept or line.worth != kept[-1].worth:
            kept.append(line)
            if len(kept) == width:
                break
    return kept
