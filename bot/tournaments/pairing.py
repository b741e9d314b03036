"""Who plays whom next. Pure: an entrant is their index, which is their seed."""

import math
from collections.abc import Sequence
from typing import TypeVar

from bot.model.tournament import Match, Tournament
from bot.tournaments import swiss, turn_order
from bot.tournaments.standings import goes_on

T = TypeVar("T")

_FEWEST_SWISS_ROUNDS = 3


def next_matches(tournament: Tournament) -> list[Match]:
    """What follows once every match so far is over. Nothing, if the tournament is."""
    number, active = tournament.round + 1, tournament.active
    match tournament.format:
        case "one-round" if number == 1:
            tables = snake(active, math.ceil(len(active) / tournament.size))
        case "league" if number == 1:
            return _league(len(tournament.entrants))
        case "swiss" if number <= round_count(tournament) and len(active) > 1:
            tables = swiss.pair(tournament, round_count(tournament) - number)
        case "knockout" if number <= round_count(tournament):
            tables = turn_order.seated(_knockout(tournament), turn_order.pasts_in(tournament))
        case _:
            return []
    return [Match(number, table) for table in tables]


def round_count(tournament: Tournament) -> int:
    """A league's games are played together, and count as one round."""
    entrants = len(tournament.entrants)
    match tournament.format:
        case "swiss":
            # With more, some pair would have to meet twice.
            most = entrants - 1 + entrants % 2
            enough = max((entrants - 1).bit_length(), _FEWEST_SWISS_ROUNDS)
            return min(tournament.rounds or enough, most)
        case "knockout":
            return len(bracket_shape(entrants, tournament.size))
    return 1


def bracket_shape(entrants: int, size: int) -> list[int]:
    """The number of tables in each round of a knockout. Tables of two have all their byes in the first."""
    shape = [2 ** ((entrants - 1).bit_length() - 1) if size == 2 else math.ceil(entrants / size)]
    while shape[-1] > 1:
        shape.append(math.ceil(shape[-1] / size))
    return shape


def snake(seeds: Sequence[T], count: int) -> list[list[T]]:
    """Deal to that many tables, there and back, so that the best meet the weakest."""
    tables: list[list[T]] = [[] for _ in range(count)]
    for number, seed in enumerate(seeds):
        lap, step = divmod(number, count)
        tables[-1 - step if lap % 2 else step].append(seed)
    return tables


def _league(count: int) -> list[Match]:
    """In rows in which nobody plays twice, so that a cap on tables holds everyone back alike."""
    odd = count - 1 + count % 2

    def row(pair: tuple[int, int]) -> int:
        low, high = pair
        return (2 * low if high == odd else low + high) % odd

    pairs = sorted(((low, high) for high in range(count) for low in range(high)), key=row)
    # By the parity of their seeds, everyone goes first in half of their games.
    return [Match(1, [low, high] if (low + high) % 2 else [high, low]) for low, high in pairs]


def _knockout(tournament: Tournament) -> list[list[int]]:
    """A table keeps its place in the bracket even when those who were due at it have left."""
    due: Sequence[int | None] = range(len(tournament.entrants))
    if tournament.round:
        due = [goes_on(match) for match in tournament.of_round(tournament.round)]
    count = bracket_shape(len(tournament.entrants), tournament.size)[tournament.round]
    active = set(tournament.active)
    return [[p for p in table if p is not None and p in active] for table in snake(due, count)]
