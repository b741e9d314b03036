"""Turning scores into places and chances, and places into shares of a win."""

import math
from collections.abc import Sequence
from typing import Any

from games.core.types import Teams


def rank(scores: Sequence[Any]) -> tuple[int, ...]:
    """Places from anything that compares, highest first. Ties share: 1, 1, 3."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def win_shares(ranks: Sequence[int]) -> tuple[float, ...]:
    """Each seat's part of the one win: a shared win is split, and nobody has any of a shared loss."""
    winners = sum(place == 1 for place in ranks)
    return tuple(1 / winners if place == 1 else 0.0 for place in ranks)


def for_teams(shares: Sequence[float], teams: Teams) -> Sequence[float]:
    """Each seat's part of a win, or its chance of one, with its partners' added to it."""
    if not teams:
        return shares
    whole = {seat: sum(shares[each] for each in team) for team in teams for seat in team}
    return [whole[seat] for seat in range(len(shares))]


def chances(scores: Sequence[float]) -> tuple[float, ...]:
    """Chances of winning, where a lead of 1 is worth odds of e to 1 and `-math.inf` is out of the game."""
    best = max(scores)
    weights = [math.exp(score - best) for score in scores]
    total = sum(weights)
    return tuple(weight / total for weight in weights)
