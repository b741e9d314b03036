"""Sharing a hand out among the prizes to come, so that no rival gains by knowing how."""

import math
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate
from operator import mul

from threadtop_goofspiel.state import Cards

Budget = list[list[float]]
"""By prize, then by card of the hand: how likely that card is to be bid for that prize."""

_PACE = 2.0


@lru_cache(maxsize=1024)
def budgets(hands: tuple[Cards, ...], prizes: Cards, steps: int) -> list[Budget]:
    """A budget for each hand. Step by step, each leans towards what would pay against the others.

    They near an equilibrium for points, in which every prize gets one card and every card is spent once.
    """
    now = [[[1 / len(prizes)] * len(prizes) for _prize in prizes] for _hand in hands]
    before: list[Budget] = []
    for _step in range(steps):
        gains = [_gains(hands, prizes, now, seat) for seat in range(len(hands))]
        now = list(map(_leaned, now, gains, before or gains))
        before = gains
    return now


def _gains(hands: tuple[Cards, ...], prizes: Cards, now: list[Budget], seat: int) -> Budget:
    """What each card would gain on the average rival at each prize: by taking it, and by denying it."""
    others = [other for other in range(len(hands)) if other != seat]
    gains = []
    for row, prize in enumerate(prizes):
        takes = denies = [prize / prizes[-1]] * len(prizes)
        for other in others:
            below = [0.0, *accumulate(now[other][row])]
            takes = [
                p * below[bisect_left(hands[other], card)] for p, card in zip(takes, hands[seat], strict=True)
            ]
            denies = [
                p * below[bisect_right(hands[other], card)]
                for p, card in zip(denies, hands[seat], strict=True)
            ]
        gains.append([take + deny / len(others) for take, deny in zip(takes, denies, strict=True)])
    return gains


def _leaned(budget: Budget, gains: Budget, before: Budget) -> Budget:
    """Going by where the gains are heading, and not where they are, keeps the budgets from circling."""
    rows = [
        [odds * math.exp(_PACE * (2 * gain - old)) for odds, gain, old in zip(*row, strict=True)]
        for row in zip(budget, gains, before, strict=True)
    ]
    for _twice in range(2):
        scales = [1 / sum(column) for column in zip(*rows, strict=True)]
        rows = [_as_shares(list(map(mul, row, scales))) for row in rows]
    return rows


def _as_shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
