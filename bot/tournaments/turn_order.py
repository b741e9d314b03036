"""Who sits where at a table of a Swiss or a knockout, so that going first evens out. Pure."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from operator import getitem, itemgetter
from typing import NamedTuple

from bot.model.tournament import Tournament

_FIRST = 60
"""What the first seat adds to a lead, and the last takes off. It divides evenly among those between."""
_MOST_LEAD = 2 * _FIRST
_UNEVEN, _UNFAIR = 10**2, 10**10
"""Costs in tiers, above that of having the last game's seat again."""


class Past(NamedTuple):
    """The seats that one entrant has had."""

    lead: int = 0
    """By how much they have sat early more than late."""
    latest: tuple[int, ...] = ()
    """The last two."""

    def after(self, seat: int, size: int) -> "Past":
        if size == 1:
            return self
        return Past(self.lead + _FIRST - 2 * _FIRST * seat // (size - 1), (*self.latest[-1:], seat))

    def is_unfair(self, seat: int, size: int) -> bool:
        """Whether it would be their third time running in that seat, or take them over two from even."""
        too_far = abs(self.after(seat, size).lead) > max(_MOST_LEAD, abs(self.lead))
        return size > 1 and (too_far or self.latest == (seat, seat))


Pasts = Sequence[Past]
"""By entrant."""


def pasts_in(tournament: Tournament) -> Pasts:
    return after((match.players for match in tournament.matches), [Past()] * len(tournament.entrants))


def after(tables: Iterable[Sequence[int]], pasts: Pasts) -> Pasts:
    found = list(pasts)
    for table in tables:
        for seat, player in enumerate(table):
            found[player] = found[player].after(seat, len(table))
    return found


def seated(tables: Iterable[Sequence[int]], pasts: Pasts) -> list[list[int]]:
    """A round's tables, each in its fairest order. In a first round, its top seed starts at every other."""
    by_seed = (sorted(table, reverse=number % 2 == 1) for number, table in enumerate(tables))
    return [list(_orders(table, pasts)[0][0]) for table in by_seed]


def fair_orders(table: Sequence[int], pasts: Pasts) -> list[list[int]]:
    """The fairest first."""
    return [list(order) for order, cost in _orders(table, pasts) if cost < _UNFAIR]


def _orders(table: Sequence[int], pasts: Pasts) -> list[tuple[Sequence[int], int]]:
    """Each with its cost, the least first."""
    size = len(table)

    def cost(player: int, seat: int) -> int:
        """Of two who are due the same seat, the higher seed gets it."""
        past, lower_seeds = pasts[player], sum(other > player for other in table)
        again = 1 << lower_seeds if past.latest[-1:] == (seat,) else 0
        return past.is_unfair(seat, size) * _UNFAIR + past.after(seat, size).lead ** 2 * _UNEVEN + again

    by_seat = [{player: cost(player, seat) for player in table} for seat in range(size)]
    costs = ((order, sum(map(getitem, by_seat, order))) for order in permutations(table))
    return sorted(costs, key=itemgetter(1))
