"""Pairing a small Swiss with its later rounds in mind, by trying them. Pure.

The cheapest round can leave no way to pair a later one without a repeated meeting or an unfair seat.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from bot.tournaments import turn_order
from bot.tournaments.turn_order import Pasts

MOST_ENTRANTS = 10
"""They can be paired in 945 ways, and twelve in 10,395."""
_MOST_TRIES = 5_000
"""Ample without withdrawals. After some, showing that no way is left could take hours."""
BYE = -1

Pair = tuple[int, int]
"""The lower number first, so the bye is before its holder."""
_Round = frozenset[Pair]


def best_round(
    costs: Mapping[Pair, int], players: Sequence[int], pasts: Pasts, later: int
) -> list[list[int]]:
    """Of the pairs that have a cost, the cheapest tables that so many `later` rounds can follow, if any.

    Those after which every seat can be fair come first. Each table is in the order of its seats.
    """
    rounds = sorted(_rounds(costs, sorted(players)), key=lambda pairs: sum(costs[pair] for pair in pairs))
    # After withdrawals, someone may have fewer new opponents left than there are rounds.
    later = min(later, *(sum(player in pair for pair in costs) - 1 for player in players))
    if tables := _fair_start(rounds, pasts, later, iter(range(_MOST_TRIES))):
        return tables
    starts = _starts(rounds, later, iter(range(_MOST_TRIES)))
    return next((turn_order.seated(_tables(pairs), pasts) for pairs, _ in starts), [])


def _rounds(allowed: Mapping[Pair, int], players: Sequence[int]) -> Iterator[_Round]:
    if not players:
        yield frozenset()
    for other in players[1:]:
        if (pair := (players[0], other)) in allowed:
            rest = [player for player in players if player not in pair]
            yield from (pairs | {pair} for pairs in _rounds(allowed, rest))


def _starts(
    rounds: Sequence[_Round], later: int, tries: Iterator[int]
) -> Iterator[tuple[_Round, list[_Round]]]:
    """Each round that so many can follow with no pair twice, and the rounds that it leaves."""
    for pairs, _ in zip(rounds, tries, strict=False):
        left = [other for other in rounds if other.isdisjoint(pairs)]
        if not later or any(_starts(left, later - 1, tries)):
            yield pairs, left


def _fair_start(rounds: Sequence[_Round], pasts: Pasts, later: int, tries: Iterator[int]) -> list[list[int]]:
    for pairs, left in _starts(rounds, later, tries):
        for tables in product(*(turn_order.fair_orders(table, pasts) for table in _tables(pairs))):
            if not later or _fair_start(left, turn_order.after(tables, pasts), later - 1, tries):
                return list(tables)
    return []


def _tables(pairs: _Round) -> list[list[int]]:
    return [[player for player in pair if player != BYE] for pair in sorted(pairs)]
