"""The last few rounds between two players, solved exactly for the win."""

from functools import lru_cache
from statistics import fmean

from threadtop_goofspiel.state import Cards

_TINY = 1e-9


def best_mix(mine: Cards, theirs: Cards, prize: int, later: Cards, lead: int) -> tuple[float, list[float]]:
    """The share of the win that is sure against any play, and how often to bid each card to get it."""

    def after(bid: int, reply: int) -> float:
        gain = prize * ((bid > reply) - (bid < reply))
        left = [card for card in mine if card != bid], [card for card in theirs if card != reply]
        # Only the order of the cards matters, so positions that are alike in that are solved once.
        order = sorted({*left[0], *left[1]}).index
        return _worth(tuple(map(order, left[0])), tuple(map(order, left[1])), later, lead + gain)

    return _solve([[after(bid, reply) for reply in theirs] for bid in mine])


@lru_cache(maxsize=20_000)
def _worth(mine: Cards, theirs: Cards, prizes: Cards, lead: int) -> float:
    """The share of the win before the next prize is turned."""
    if not prizes or abs(lead) > sum(prizes):
        return 0.5 if lead == 0 else float(lead > 0)
    return fmean(
        best_mix(mine, theirs, prize, prizes[:at] + prizes[at + 1 :], lead)[0]
        for at, prize in enumerate(prizes)
    )


def _solve(payoffs: list[list[float]]) -> tuple[float, list[float]]:
    """The value of a square game to whoever picks the row, and their mix, by the simplex method."""
    size = len(payoffs)
    # Adding 1 makes every payoff positive, as the method needs.
    rows = [
        [*(payoff + 1 for payoff in row), *(float(at == slack) for slack in range(size)), 1.0]
        for at, row in enumerate(payoffs)
    ]
    costs = [-1.0] * size + [0.0] * (size + 1)
    while (column := next((at for at, cost in enumerate(costs) if cost < -_TINY), None)) is not None:
        pivot = min((row for row in rows if row[column] > _TINY), key=lambda row: row[-1] / row[column])
        pivot[:] = [each / pivot[column] for each in pivot]
        for row in (*rows, costs):
            if row is not pivot:
                row[:] = [each - row[column] * part for each, part in zip(row, pivot, strict=True)]
    return 1 / costs[-1] - 1, [weight / costs[-1] for weight in costs[size:-1]]
