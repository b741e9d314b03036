"""Dungeon Crawl: luck rules the long run, so the search averages many short futures."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from games.computer.judge import Judge, level_in_turns
from games.core.chance import Chance
from games.core.ranking import rank, win_shares
from games.core.types import Move
from games.dungeon.estimate import wins_with
from games.dungeon.layout import Space, layout_of
from games.dungeon.moves import END, legal_moves, reach, targets
from games.dungeon.state import Entering, Moving, Placing, Position, State, Suit

_FADING = 0.4
"""What is left of a coin's pull for each move that it is away."""
_ODDS_OF_HAVING_MOVED = 0.35
"""What a turn adds to its player's `chances`, on average, once the heroes are placed."""
_ROUNDS_OF_GRACE = 4
_LEANING_PER_ROUND = 0.06
"""For each further round in which no coin is turned."""


class DungeonJudge(Judge):
    depths = (1,)
    width = 1

    def forecast(self, state: State) -> Sequence[float]:
        position = state.position
        if isinstance(position.phase, Placing):
            # The estimate counts the prospects of only those heroes who have been placed so far.
            return win_shares(rank([not hero.gone for hero in position.heroes]))
        return level_in_turns(self.chances(state), position.mover, _ODDS_OF_HAVING_MOVED)

    def leanings(self, state: State, moves: Sequence[Move], chance: Chance) -> Mapping[Move, float]:
        """The longer no coin is turned, the more it leans to the shortest way to a treasure.

        The search sees one round ahead, where a theft or a wait looks as good as a long walk or a risk.
        """
        position, leanings = state.position, dict.fromkeys(moves, 0.0)
        idle_rounds = (position.turn - position.quiet_since) // len(position.seats) - _ROUNDS_OF_GRACE
        if idle_rounds > 0 and isinstance(position.phase, Moving):
            leanings |= dict.fromkeys(_toward_treasure(state, moves), _LEANING_PER_ROUND * idle_rounds)
        return leanings

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        position = state.position
        moves = [move for move in legal_moves(position) if move != END]
        if not isinstance(position.phase, Moving | Entering | Placing):
            return moves[:3]
        pull = _pull(position.tiles, position.coins, position.unseen)
        moves.sort(key=lambda move: -pull[move[1]])
        if isinstance(position.phase, Moving):
            return _best_of_each_kind(position, moves, walks=1 if rival else 2)
        return moves[-1:] if isinstance(position.phase, Placing) else moves[:2]

    def effort(self, state: State) -> float:
        return 1.0 if isinstance(state.position.phase, Moving | Entering | Placing) else 0.3


def _toward_treasure(state: State, moves: Sequence[Move]) -> list[Move]:
    """The first moves of the shortest ways. A mover who might still trail with the treasure has none."""
    position, seat, left = state.position, state.position.mover, state.position.treasures_left
    if not wins_with(state, seat, min(left)):
        return []
    seen = ring = {space for space, value in position.coins if value in left}
    while ring and not any(move[1] in ring for move in moves):
        ring = {space for start in ring for space in reach(position, seat, start)} - seen
        seen = seen | ring
    return [move for move in moves if move[1] in ring]


def _best_of_each_kind(position: Position, moves: list[Move], walks: int) -> list[Move]:
    """Every pile, and the first few coins, attacks and plain walks."""
    coins, piles = dict(position.coins), {pile.space for pile in position.piles}
    room = {"pile": len(piles), "coin": 3, "attack": 1, "walk": walks}
    chosen = []
    for move in moves:
        space = move[1]
        if space in coins or space in piles:
            kind = "coin" if space in coins else "pile"
        else:
            kind = "attack" if targets(position, position.mover, space) else "walk"
        if room[kind]:
            room[kind] -= 1
            chosen.append(move)
    return chosen


class _Pull(dict[Space, float]):
    """By space, how much treasure is likely to lie near. Each is worked out when it is first asked for."""

    def __init__(self, prizes: list[tuple[Mapping[Space, int], float]]) -> None:
        self._prizes = prizes

    def __missing__(self, space: Space) -> float:
        self[space] = sum(worth * _FADING ** moves[space] for moves, worth in self._prizes)
        return self[space]


@lru_cache(maxsize=64)
def _pull(
    tiles: tuple[Space, ...], coins: tuple[tuple[Space, int], ...], unseen: tuple[tuple[Suit, ...], ...]
) -> _Pull:
    distances = layout_of(tiles).distances
    hopeful = [(space, value) for space, value in coins if "treasure" in unseen[value]]
    return _Pull([(distances(space), (value + 0.6) / len(unseen[value])) for space, value in hopeful])


JUDGE = DungeonJudge
