"""Tri-Star Racers: few turns and hidden hands, so the search tries many hands a short way ahead."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest

from games.computer.judge import Judge
from games.core.types import Move
from games.tristar.matching import Contacts, Match, contacts, fitting, match, open_cells
from games.tristar.moves import legal_moves
from games.tristar.pieces import LANES, Tile, strength
from games.tristar.state import Race, State

# All in spaces of the slowest ship.
_PER_FREEZE = 1.0
_PER_PIP_SPENT = 0.12
_LEADS, _LEADS_AT_THE_END = (0.3, 0.2), (0.12, 0.03)
"""What each space counts for by which the middle ship, and the front one, leads the slowest."""


class TriStarJudge(Judge):
    depths = (1,)
    leaning = 0.0

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        race = state.race
        hand = state.hands[race.waiting[0]]
        best = nlargest(2 if rival else 3, _rated_placements(race, hand)) if race.stage == "place" else []
        return [("place", str(cell), way) for _, cell, way in best] or legal_moves(race, hand)

    def samples(self, state: State) -> int:
        """A placement may reveal a starburst. After a draft, chance mostly just refills the card."""
        return 3 if state.race.stage == "place" else 1

    def effort(self, state: State) -> float:
        return 1.0 if state.race.stage == "place" else 0.3


def _rated_placements(race: Race, hand: tuple[Tile, ...]) -> Iterator[tuple[float, int, Tile]]:
    """A quick reckoning of each placement, which leaves out hops and starbursts."""
    seat, course = race.waiting[0], race.course
    ships, free = race.ships[seat], [not ice for ice in race.frozen[seat]]
    per_middle, per_front = _LEADS_AT_THE_END if race.final_round else _LEADS
    for cell in open_cells(race):
        around, team_boost = contacts(race, cell), cell in course.team_boost_cells
        for tile in dict.fromkeys(hand):
            spent = _PER_PIP_SPENT * strength(tile)
            for earned, way in _results(fitting(race, (tile,), cell), around, team_boost):
                start = _warped(race, earned.warps) if earned.warps else ships
                rear, middle, front = sorted(
                    [start[lane] + free[lane] * (earned.pips[lane] + earned.team_boosts) for lane in LANES]
                )
                worth = rear + per_middle * (middle - rear) + per_front * (front - rear) - spent
                for lane in earned.freezes:
                    hits_a_rival = any(team[lane] > ships[lane] for team in race.ships)
                    worth += _PER_FREEZE if hits_a_rival else -_PER_FREEZE
                yield worth, cell, way


@lru_cache(maxsize=1024)
def _results(ways: tuple[Tile, ...], around: Contacts, team_boost: bool) -> tuple[tuple[Match, Tile], ...]:
    """One of the ways to lay a tile for each different result."""
    return tuple({match(way, around, team_boost): way for way in ways}.items())


def _warped(race: Race, lanes: tuple[int, ...]) -> tuple[int, ...]:
    spaces = list(race.ships[race.waiting[0]])
    for lane in lanes:
        ahead = [team[lane] + 1 for team in race.ships if team[lane] > spaces[lane]]
        spaces[lane] = min(ahead, default=spaces[lane])
    return tuple(spaces)


JUDGE = TriStarJudge
