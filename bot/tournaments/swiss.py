"""A Swiss round, as a matching of least cost. Pure.

The costs are in tiers, so that no amount of a lesser fault outweighs a greater: a second bye, then a repeated
meeting, then an unfair seat, then unequal scores, then a seat twice running, then the order within a score.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import combinations, permutations
from typing import Any

from bot.model.tournament import Tournament
from bot.tournaments import rounds_ahead, turn_order
from bot.tournaments.rounds_ahead import BYE
from bot.tournaments.standings import scores

_SAME_SEAT, _SCORE, _UNFAIR_SEAT, _REPEAT, _SECOND_BYE = 10**3, 10**7, 10**16, 10**20, 10**24
_PARTS_OF_A_POINT = 120
"""Every share of a table of up to six is a whole number of these."""
_PASSES = 3


class _Field:
    """Those who are still in, the leader first, and what has passed between them."""

    def __init__(self, tournament: Tournament) -> None:
        active = set(tournament.active)
        rows = [row for row in scores(tournament) if row.entrant in active]
        rows.sort(key=lambda row: (-row.points, row.entrant))
        self.players = [row.entrant for row in rows]
        self.rank = {player: number for number, player in enumerate(self.players)}
        self.score = {row.entrant: round(row.points * _PARTS_OF_A_POINT) for row in rows}
        self.byes = {row.entrant: row.byes for row in rows}
        self.level = Counter(self.score.values())
        self.met = Counter(pair for match in tournament.matches for pair in permutations(match.players, 2))
        self.pasts = turn_order.pasts_in(tournament)

    def cost(self, one: int, other: int) -> int:
        return self.met[one, other] * _REPEAT + (self.score[one] - self.score[other]) ** 2 * _SCORE

    def cost_of_pair(self, one: int, other: int) -> int:
        """Within a score, the upper half meets the lower half."""
        apart = self.level[self.score[one]] // 2 if self.score[one] == self.score[other] else 1
        out_of_order = (abs(self.rank[one] - self.rank[other]) - apart) ** 2
        unfair = not turn_order.fair_orders((one, other), self.pasts)
        same_seat = self.pasts[one].latest[-1:] == self.pasts[other].latest[-1:]
        return self.cost(one, other) + unfair * _UNFAIR_SEAT + same_seat * _SAME_SEAT + out_of_order

    def cost_of_bye(self, player: int) -> int:
        """It goes to the lowest who has not had one."""
        above_last = self.score[player] - self.score[self.players[-1]]
        from_the_end = len(self.players) - self.rank[player]
        return self.byes[player] * _SECOND_BYE + 4 * above_last**2 * _SCORE + from_the_end * 10**4


def pair(tournament: Tournament, later_rounds: int) -> list[list[int]]:
    """The tables, the leaders' first, each in the order of its seats. A lone player has the bye."""
    field = _Field(tournament)
    if tournament.size == 2:
        tables = _pairs(field, later_rounds)
    else:
        tables = turn_order.seated(_groups(field, tournament.size), field.pasts)
    return sorted(tables, key=lambda table: (len(table) == 1, min(map(field.rank.__getitem__, table))))


def _pairs(field: _Field, later_rounds: int) -> list[list[int]]:
    players, half = field.players, len(field.players) // 2
    if not field.met:
        # The cheapest matching of a first round is known.
        tables = [[players[number], players[half + number]] for number in range(half)]
        return turn_order.seated(tables + [[player] for player in players[2 * half :]], field.pasts)
    costs = {pair: field.cost_of_pair(*pair) for pair in combinations(sorted(players), 2)}
    if len(players) % 2:
        costs |= {(BYE, player): field.cost_of_bye(player) for player in players}
    if len(players) <= rounds_ahead.MOST_ENTRANTS:
        new = {pair: cost for pair, cost in costs.items() if cost < _REPEAT}
        everyone = players + [BYE] * (len(players) % 2)
        if tables := rounds_ahead.best_round(new, everyone, field.pasts, later_rounds):
            return tables
    pairs = _cheapest((*pair, cost) for pair, cost in costs.items())
    return turn_order.seated((sorted(set(pair) - {BYE}) for pair in pairs), field.pasts)


def _groups(field: _Field, size: int) -> list[list[int]]:
    """No matching finds the best larger tables, so it starts from the standings and improves on them.

    Each step lifts one player from every table, and seats those again as cheaply as can be.
    """
    total, count = len(field.players), math.ceil(len(field.players) / size)
    edges = [math.ceil(total * number / count) for number in range(count + 1)]
    tables = [field.players[edges[number] : edges[number + 1]] for number in range(count)]
    for step in range(_PASSES * size):
        if not any(field.met[pair] for table in tables for pair in combinations(table, 2)):
            break
        lifted = [table.pop(step % len(table)) for table in tables]
        costs = [
            (player, (number,), sum(field.cost(player, other) for other in table))
            for player in lifted
            for number, table in enumerate(tables)
        ]
        for pair in _cheapest(costs):
            player, (number,) = pair if isinstance(pair[0], int) else pair[::-1]
            tables[number].insert(step % (len(tables[number]) + 1), player)
    return tables


def _cheapest(costs: Iterable[tuple[Hashable, Hashable, int]]) -> set[tuple[Any, Any]]:
    # Imported here, so that a bot that holds no Swiss never pays its time and memory.
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    return set(networkx.min_weight_matching(graph))
