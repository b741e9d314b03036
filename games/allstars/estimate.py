"""How well each seat stands, for the computer. Everything is weighed in points."""

import math
from functools import lru_cache

from games.allstars.amounts import Amounts, minus
from games.allstars.components import STARS
from games.allstars.moves import legal_moves
from games.allstars.notation import END
from games.allstars.play import apply
from games.allstars.scoring import element_mass, goal_reached, points, points_added, production
from games.allstars.state import State
from games.core.chance import Chance
from games.core.ranking import chances
from games.core.types import Move

_TURNS_TO_FUSE = 0.3
_TURNS_TO_FUSE_FREELY = 0.08
_SPARE_TURN = 0.15
"""What a turn's worth of crystals counts for while no star needs them."""
_PRODUCED_TURN = 0.4
_UNBUILT = 0.85
"""The share of a star's worth that being able to pay for it has, so that creating it is always a gain."""
_CARD = 0.1
_USUAL_ROUNDS = 15
_ODDS_PER_POINT = 0.7


def _turns(amounts: Amounts) -> float:
    """About how many turns these crystals take to get."""
    h, he, c, o, si, fe = amounts
    return 0.15 * h + 0.42 * he + 1.15 * c + 1.4 * o + 2.85 * si + 6.0 * fe


def estimate(state: State) -> tuple[float, ...]:
    return chances([_ODDS_PER_POINT * worth(state, seat) for seat in range(len(state.players))])


def worth(state: State, seat: int) -> float:
    player = state.players[seat]
    if not player.field:
        return -math.inf
    score, closing = points(player.stars), goal_reached(state.players, state.target)
    if closing and seat < state.seat:
        return score + element_mass(player.elements) / 1000
    rounds = 0 if closing else max(2, _USUAL_ROUNDS - state.round)
    taken = sum([other.stars for other in state.players], ())
    freely = seat == state.seat and (state.turn.unlimited or state.turn.fusions > 1)
    return (
        score
        + _PRODUCED_TURN * rounds * _turns(production(player.stars))
        + _CARD * len(state.hands[seat])
        + _prospects(player.elements, taken, rounds, min(max(state.target - score, 1), 4), freely)
    )


def sensible_moves(state: State) -> list[Move]:
    """Right dots only, no reaction or card that sets the player back, and no ending with a gain in hand."""
    moves = legal_moves(state)
    if state.turn.phase in ("move", "jumped"):
        return moves
    creations = [move for move in moves if move[0] == "create" and state.dots[int(move[-1]) - 1] == move[2]]
    if state.turn.phase == "retry":
        return creations
    now, stars = worth(state, state.seat), state.players[state.seat].stars
    gains = [
        move
        for move in moves
        if move[0] not in ("create", "end") and worth(apply(state, move, Chance(b""))[0], state.seat) > now
    ]
    finishing = [move for move in creations if points(stars) + points_added(stars, move[2]) >= state.target]
    if finishing:
        return finishing
    detours = [
        move for move in moves if move[0] == "split" and move not in gains and _pays_next(state, move, now)
    ]
    if gains or (creations and goal_reached(state.players, state.target)):
        return gains + creations + detours
    return [*creations, *detours, END]


def _pays_next(state: State, split: Move, now: float) -> bool:
    """Whether one more reaction turns a split that gains nothing by itself into a gain."""
    after = apply(state, split, Chance(b""))[0]
    reactions = (move for move in legal_moves(after) if move[0] in ("fuse", "split"))
    return any(worth(apply(after, move, Chance(b""))[0], state.seat) > now for move in reactions)


@lru_cache(maxsize=4096)
def _prospects(elements: Amounts, taken: tuple[str, ...], rounds: int, needed: int, freely: bool) -> float:
    """What crystals are worth: a little in themselves, and more the nearer they come to a good star."""
    fusing = _TURNS_TO_FUSE_FREELY if freely else _TURNS_TO_FUSE
    best = 0.0
    for cost, price, prize in _targets(taken, rounds, needed):
        if prize <= best:
            break
        progress = 1 - _turns_short(elements, cost, fusing) / price
        if progress > 0:
            best = max(best, prize * progress * (1 + progress) / 2)
    return best + _SPARE_TURN * _turns(elements)


@lru_cache(maxsize=128)
def _targets(taken: tuple[str, ...], rounds: int, needed: int) -> list[tuple[Amounts, float, float]]:
    """The cost of each kind of star on offer, in crystals and in turns, and its prize: the best first."""
    prizes: dict[Amounts, float] = {}
    for star in STARS.values():
        if star.id not in taken:
            value = star.points + (star.points >= needed) + _PRODUCED_TURN * rounds * _turns(star.production)
            prize = _UNBUILT * (value - _SPARE_TURN * _turns(star.cost))
            prizes[star.cost] = max(prize, prizes.get(star.cost, 0))
    return sorted(((cost, _turns(cost), prize) for cost, prize in prizes.items()), key=lambda row: -row[2])


def _turns_short(elements: Amounts, cost: Amounts, fusing: float) -> float:
    """About how many turns a cost is away, if spare crystals are fused into the missing ones."""
    h, he, c, o, si, fe = minus(cost, elements)
    fusions = 0
    if fe > 0:
        si, fusions = si + 2 * fe, fe
    if si > 0:
        c, o, fusions = c + si, o + si, fusions + si
    if o > 0 and (made := min(o, -c, -he)) > 0:
        o, c, he, fusions = o - made, c + made, he + made, fusions + made
    if c > 0 and (made := min(c, -he // 3)) > 0:
        c, he, fusions = c - made, he + 3 * made, fusions + made
    if he > 0 and (made := min(he, -h // 4)) > 0:
        he, h, fusions = he - made, h + 4 * made, fusions + made
    return fusions * fusing + _turns((max(h, 0), max(he, 0), max(c, 0), max(o, 0), 0, 0))
