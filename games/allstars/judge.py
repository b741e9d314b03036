"""We Are All Stars: mostly a plan of one's own, so the search looks several turns ahead.

The game's `estimate` looks as far as the next star. This judge adds the turns to the goal by the quickest
set of stars, and the two together play much better than either. The weights were fitted by self-play.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from msgspec.structs import replace

from games.allstars.amounts import Amounts, covers, minus, plus
from games.allstars.components import CARDS, FIELDS, POINTS, REACTIONS
from games.allstars.estimate import sensible_moves, worth
from games.allstars.notation import END
from games.allstars.scoring import element_mass, goal_reached, points, production
from games.allstars.state import GOAL, State
from games.computer.judge import Judge, level_in_turns
from games.core.ranking import chances
from games.core.types import Move

_SUPERGIANT, _MAIN_SEQUENCE, _DWARF = POINTS["supergiant"], POINTS["main-sequence"], POINTS["white-dwarf"]
_MOST_STARS = 4

# In turns.
_PER_H, _PER_HE, _PER_O = 0.11, 0.38, 1.39
_PER_STAR, _PER_CARD, _PER_MASS = 0.4, 0.35, 0.0015

_C_IN_O, _SI_IN_O, _FE_IN_O = 0.87, 2.1, 4.47
_SPARE_H, _SPARE_HE = 0.32, 0.79
"""The share of their worth that spare crystals keep, given that they have to be fused."""
_ODDS_PER_TURN, _ODDS_PER_POINT = 0.36, 0.31
_ODDS_PER_LAST_POINT = 2.0
_ODDS_OF_HAVING_MOVED = 0.24
"""What a turn adds to its player's `chances`, on average."""


class _Plan(NamedTuple):
    """Some stars, and about what they cost: hydrogen, helium, and all that is heavier counted as oxygen."""

    stars: int
    h: float
    he: float
    o: float
    uses_silicon: bool


def _plans(needed: int) -> Iterator[_Plan]:
    """The sets of a few stars that reach the goal with none to spare. Giants cost too much to aim for."""
    for count in range(1, _MOST_STARS + 1):
        for stars in combinations_with_replacement((_SUPERGIANT, _MAIN_SEQUENCE, _DWARF), count):
            if sum(stars) - min(stars) < needed <= sum(stars):
                supergiants, main_sequence = stars.count(_SUPERGIANT), stars.count(_MAIN_SEQUENCE)
                yield _Plan(
                    stars=count,
                    h=6 * supergiants + 12 * main_sequence,
                    he=0.5 * supergiants + 6.5 * main_sequence,
                    o=4.4 * supergiants + 2 * stars.count(_DWARF),
                    uses_silicon=supergiants > 0,
                )


_PLANS = {needed: tuple(_plans(needed)) for needed in range(1, GOAL + 1)}


class AllStarsJudge(Judge):
    depths: Sequence[int] = (1, 2, 3, 4)
    leaning = 0.0

    def chances(self, state: State) -> Sequence[float]:
        if goal_reached(state.players, state.target):
            return chances([_ODDS_PER_LAST_POINT * worth(state, seat) for seat in range(len(state.players))])
        odds = [_odds(state, seat) for seat in range(len(state.players))]
        for after in _after_fissions(state):
            odds[state.seat] = max(odds[state.seat], _odds(after, state.seat))
        return chances(odds)

    def forecast(self, state: State) -> Sequence[float]:
        if goal_reached(state.players, state.target):
            return self.chances(state)
        return level_in_turns(self.chances(state), state.seat, _ODDS_OF_HAVING_MOVED)

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        """Plans leave out fights and event cards, whose luck would drown the small gains of a good route."""
        moves = sensible_moves(state)
        if state.turn.phase in ("move", "jumped"):
            return [move for move in moves if _is_plain_flight(move)] or moves
        return moves

    def samples(self, state: State) -> int:
        return 12

    def effort(self, state: State) -> float:
        return 0.7 if state.turn.phase == "move" else 0.2

    def keener(self) -> Judge:
        return _KeenJudge(self.rules)


class _KeenJudge(AllStarsJudge):
    """It spends its work on its own route, and lets rivals drift until one is a star away from the target."""

    depths = (2, 4, 5)
    width = 5

    def likely_moves(self, state: State, rival: bool) -> Sequence[Move]:
        if not rival or points(state.players[state.seat].stars) + _SUPERGIANT >= state.target:
            return super().likely_moves(state, rival)
        return [END] if state.turn.phase == "act" else super().likely_moves(state, rival)[-1:]


def _odds(state: State, seat: int) -> float:
    return _ODDS_PER_POINT * worth(state, seat) - _ODDS_PER_TURN * _rounds_to_goal(state, seat)


def _after_fissions(state: State) -> Iterator[State]:
    """The position after each use of the turn's fissions, so that a flight is judged by what it allows."""
    if not state.turn.fissions:
        return
    seat, players = state.seat, state.players
    for elements in _split_from(players[seat].elements, state.turn.fissions):
        mover = replace(players[seat], elements=elements)
        yield replace(state, players=(*players[:seat], mover, *players[seat + 1 :]))


@lru_cache(maxsize=256)
def _split_from(elements: Amounts, fissions: int) -> frozenset[Amounts]:
    """All that up to so many fissions can make of these crystals, if the bank has the products."""
    splittable = [reaction for reaction in REACTIONS.values() if covers(elements, reaction.outputs)]
    once = frozenset(plus(minus(elements, reaction.outputs), reaction.inputs) for reaction in splittable)
    return once.union(*(_split_from(each, fissions - 1) for each in once if fissions > 1))


def _is_plain_flight(move: Move) -> bool:
    match move:
        case ("fly", field):
            return FIELDS[field].kind != "event"
        case ("play", card, *_):
            return CARDS[card].effect == "stay"
    return False


def _rounds_to_goal(state: State, seat: int) -> float:
    player = state.players[seat]
    if not player.field:
        return math.inf
    has_flown = seat < state.seat or (seat == state.seat and state.turn.phase in ("act", "retry"))
    turns = _turns_to_goal(player.elements, production(player.stars), state.target - points(player.stars))
    return has_flown + turns - _PER_CARD * len(state.hands[seat])


@lru_cache(maxsize=4096)
def _turns_to_goal(elements: Amounts, produced: Amounts, needed: int) -> float:
    quickest = min(_turns_for(plan, elements, produced) for plan in _PLANS[needed])
    return quickest - _PER_MASS * element_mass(elements)


def _turns_for(plan: _Plan, elements: Amounts, produced: Amounts) -> float:
    h, he, c, o, si, fe = elements
    heavy = _C_IN_O * c + o + plan.uses_silicon * (_SI_IN_O * si + _FE_IN_O * fe)
    h_short, he_short, o_short = plan.h - h, plan.he - he, max(0.0, plan.o - heavy)
    turns = _turns_to_gather(h_short, he_short, o_short)
    if turns and any(produced):
        # Production shortens the wait, which lessens production: the two meet somewhere between.
        helped = _turns_to_gather(h_short - turns * produced[0], he_short - turns * produced[1], o_short)
        turns *= turns / (2 * turns - helped)
    return turns + _PER_STAR * plan.stars


def _turns_to_gather(h: float, he: float, o: float) -> float:
    """An amount below 0 is spare, and goes towards the next heavier."""
    for_h = _PER_H * h
    for_he = _PER_HE * he + _SPARE_H * min(for_h, 0)
    for_o = _PER_O * o + _SPARE_HE * min(for_he, 0)
    return max(for_h, 0) + max(for_he, 0) + max(for_o, 0)


JUDGE = AllStarsJudge
