"""What a search asks about a game. The rules contract answers it all; a game's own judge answers better."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from games.catalog import INSTALLED
from games.core.chance import Chance
from games.core.ranking import win_shares
from games.core.rules import AnyRules
from games.core.types import Move, View


class Judge:
    depths: Sequence[int] = (1, 2)
    """How many rounds beyond this turn the search looks, heat by heat. The last is repeated."""
    width = 2
    """How many lines it keeps alive behind each of its candidate moves."""
    doubt = 0.0
    """How far below its best a rival's reply may be, as a chance of winning, and still be expected."""
    leaning = 0.01
    """The most that the usual `leanings`, which are random, add to a candidate.

    Without it, whoever has once won a game without luck could win it again by the same moves.
    """

    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules

    def choose(self, view: View, level: str, chance: Chance, out_of_time: Callable[[], bool]) -> Move | None:
        """The game's own search, for `easy`, `normal` or `hard`. None leaves that level to the usual one.

        It does a fixed amount of work, so that a seed repeats, but gives its best move so far once
        `out_of_time` says so.
        """
        return None

    def keener(self) -> "Judge":
        """The judge for `hard`, where the game has one that makes better use of more work."""
        return self

    def candidates(self, view: View) -> Sequence[Move]:
        """The moves to choose among, given the view of the seat to act. Never empty."""
        return self.rules.sensible_moves(view)

    def leanings(self, state: Any, moves: Sequence[Move], chance: Chance) -> Mapping[Move, float]:
        """What is added to each candidate's chance, in an even game, beyond what the search finds."""
        return {move: self.leaning * chance.below(100) / 100 for move in moves}

    def chances(self, state: Any) -> Sequence[float]:
        """Each seat's chance of winning an unfinished game."""
        return self.rules.estimate(state)

    def forecast(self, state: Any) -> Sequence[float]:
        """The chances that a review charts. It is asked only once for each turn, so it may look ahead."""
        return self.chances(state)

    def aims(self, state: Any) -> Sequence[float]:
        """What each seat plays for: its chance of winning, less whatever a judge takes off to hurry it."""
        return self.chances(state)

    def result(self, state: Any) -> Sequence[float]:
        """What a finished game is worth to each seat that plays for it, from 0 to 1."""
        return win_shares(self.rules.ranks(state))

    def likely_moves(self, state: Any, rival: bool) -> Sequence[Move]:
        """The moves worth trying in a position that the search has only imagined. Never empty.

        A `rival` is taken to play whichever looks best at a glance, so fewer will do.
        """
        return self.rules.sensible_moves(self.rules.view(state, self.rules.to_act(state)))

    def samples(self, state: Any) -> int:
        """The most outcomes to average for a move from here that involves chance."""
        return 4

    def effort(self, state: Any) -> float:
        """The share of a level's work that this decision gets, so that a whole turn fits the level's time."""
        return 1.0


def level_in_turns(chances: Sequence[float], to_act: int, per_turn: float) -> list[float]:
    """The chances without the lead of having already moved this round, which is worth those log-odds."""
    weights = [chance * math.exp(-per_turn * (seat < to_act)) for seat, chance in enumerate(chances)]
    return [weight / sum(weights) for weight in weights]


def judge_of(rules: AnyRules) -> Judge:
    """The judge that the game's package names, or the plain one."""
    kind: type[Judge] = INSTALLED.judge(rules.id) or Judge
    return kind(rules)
