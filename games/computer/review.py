"""The computer's opinion of a game that is over: each seat's chances, and each player's costliest moves.

A move is judged from its player's view alone. It and the computer's choice are followed through the same
imagined hands and the same imagined luck, so what really was hidden, and what was rolled, count for nothing.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count, cycle, islice
from statistics import fmean, stdev
from typing import Any, NamedTuple

from msgspec import Struct

from games.computer.judge import Judge, judge_of
from games.computer.levels import LEVELS
from games.computer.lookahead import Exhausted, Lookahead
from games.core.chance import Chance
from games.core.ranking import win_shares
from games.core.rules import AnyRules
from games.core.types import Move, View

Spent = Callable[[], float]
"""How much of the time for some work has gone, from 0 to 1."""

METHOD = 1
"""Raising it has every stored opinion worked out again, when it is next asked for."""
COSTLIEST = 3
_SUSPECTS = 7
"""How many of a player's moves get the second look."""
_FIRST_LOOK = 0.55
"""Its share of the time."""
_LEAST_COST = 0.005


class _Look(NamedTuple):
    level: str
    heats: int


_QUICK, _THOROUGH = _Look("normal", 4), _Look("hard", 40)


class Decision(Struct, frozen=True):
    """A move to judge."""

    number: int
    """The caller's name for it."""
    player: int
    """The same for all the moves that one player made."""
    view: View
    move: Move


class Costly(Struct, frozen=True):
    number: int
    better: Move
    cost: float
    """How much of the chance of winning it gave up."""


class Opinion(Struct, frozen=True):
    chances: tuple[tuple[float, ...], ...]
    """By position, then by seat."""
    costly: tuple[Costly, ...]
    """Up to `COSTLIEST` for each player, the worst first."""
    method: int = 0
    """For one that is stored: the `METHOD` by which it was worked out."""


class _Finding(NamedTuple):
    decision: Decision
    better: Move
    cost: float
    doubt: float
    """The standard error of the cost."""


def review(rules: AnyRules, states: Sequence[Any], decisions: Sequence[Decision], spent: Spent) -> Opinion:
    """Look quickly at every decision, then study the suspects afresh, so that none is blamed for a fluke."""
    judge = judge_of(rules).keener()
    chances = tuple(tuple(round(each, 3) for each in _chances(judge, state)) for state in states)
    real = [each for each in decisions if len(rules.moves(rules.imagine(each.view, Chance(b"")))) > 1]
    # Should the time run out, no one part of the game goes unseen.
    first = _look_at(judge, Chance(b"order").shuffled(real), _QUICK, _part(spent, _FIRST_LOOK))
    suspects = [found.decision for found in _worst(first, _SUSPECTS)]
    studied = _look_at(judge, suspects, _THOROUGH, _part(spent, 1))
    sure = [found for found in studied if found.cost >= max(found.doubt, _LEAST_COST)]
    worst = _worst(sure, COSTLIEST)
    return Opinion(chances, tuple(Costly(f.decision.number, f.better, round(f.cost, 3)) for f in worst))


def _chances(judge: Judge, state: Any) -> Sequence[float]:
    rules = judge.rules
    return win_shares(rules.ranks(state)) if rules.to_act(state) is None else judge.forecast(state)


def _worst(findings: Sequence[_Finding], each: int) -> list[_Finding]:
    """So many for each player, the worst first."""
    places = {found.decision.player: count() for found in findings}
    ranked = sorted(findings, key=lambda found: -found.cost)
    return [found for found in ranked if next(places[found.decision.player]) < each]


def _look_at(judge: Judge, decisions: Sequence[Decision], look: _Look, spent: Spent) -> list[_Finding]:
    """Those at which the computer would have done otherwise. Each gets a like share of the time left."""
    findings = []
    for done, decision in enumerate(decisions):
        if spent() >= 1:
            break
        mine, chance = _part(spent, 1 / (len(decisions) - done)), Chance(look.level.encode())
        better = _choose(judge.rules, decision.view, look, chance, _part(mine, 0.5))
        if better != decision.move and (gaps := _gaps(judge, decision, better, look, chance, mine, spent)):
            doubt = stdev(gaps) / math.sqrt(len(gaps)) if len(gaps) > 1 else math.inf
            findings.append(_Finding(decision, better, fmean(gaps), doubt))
    return findings


def _choose(rules: AnyRules, view: View, look: _Look, chance: Chance, spent: Spent) -> Move:
    return LEVELS[look.level](rules, view, chance, lambda: spent() >= 1)


def _gaps(
    judge: Judge, decision: Decision, better: Move, look: _Look, chance: Chance, mine: Spent, all_: Spent
) -> list[float]:
    """By how much the better move does better in each heat. Two may overrun this decision's own time."""
    rules, view, gaps = judge.rules, decision.view, list[float]()
    assert view.to_act is not None
    ahead = Lookahead(judge, view.to_act, view.teams, is_playing=False)
    ahead.must_stop = lambda: (mine if len(gaps) > 1 else all_)() >= 1
    with suppress(Exhausted):
        for depth in islice(cycle(judge.depths), look.heats):
            state, seed = rules.imagine(view, chance), b"%d" % chance.below(2**64)
            horizon = rules.turn(state) + 1 + depth * len(judge.chances(state))
            instead, played = (
                ahead.follow(ahead.step(state, move, seed), horizon, seed) for move in (better, decision.move)
            )
            gaps.append(min(instead - played, 1.0))
    return gaps


def _part(spent: Spent, share: float) -> Spent:
    """That share of the time that is left, as a time of its own."""
    start = spent()
    length = (1 - start) * share
    return lambda: (spent() - start) / length if length > 0 else 1.0
