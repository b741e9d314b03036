"""Judging a position for the computer. Every figure is in points of treasure."""

import math
from functools import lru_cache

from games.core.ranking import chances
from games.dungeon.layout import Space
from games.dungeon.moves import targets
from games.dungeon.odds import FIGHTS, ROLLS, fights_won, rolls_that_beat
from games.dungeon.state import (
    FATAL_DAMAGE,
    Attacking,
    Blocking,
    Defending,
    Facing,
    Hero,
    Position,
    Robbing,
    State,
    Suit,
)

_TREASURE = 0.6
"""On top of its value: a treasure breaks ties, and shields better ones from thieves."""
_EQUIPMENT = 0.5
_EXPERIENCE = 0.15
_DEATH = 1.5
"""On top of what is dropped: the turn and the ground that are lost."""
_FINISH = 6.0
"""The last treasure, to a hero who would win by finding it."""
_NEARNESS = tuple(0.55 * 0.72 ** (moves - 1) for moves in range(48))
"""How much of a prize is already a hero's, by the number of moves to it."""


def estimate(state: State) -> tuple[float, ...]:
    position = state.position
    spoils = [sum(hoard) / len(hoard) + _TREASURE if hoard else 0.0 for hoard in state.hoards]
    scores = [
        -math.inf if hero.gone else _worth(hero, sum(hoard), hero.damage)
        for hero, hoard in zip(position.heroes, state.hoards, strict=True)
    ]
    _add_prospects(state, spoils, scores)
    _add_unfinished_turn(state, spoils, scores)
    doubt = 2.5 + 0.2 * sum(position.treasures_left)
    return chances([score / doubt for score in scores])


def _worth(hero: Hero, treasure: int, damage: int) -> float:
    """What a hero carries, less the growing risk of dropping it."""
    experience = hero.trap_experience + hero.monster_experience
    carried = treasure + _TREASURE * hero.treasures + _EQUIPMENT * hero.equipment + _EXPERIENCE * experience
    if hero.space is None or damage >= FATAL_DAMAGE:
        return -_DEATH
    return carried - 0.25 * (damage / FATAL_DAMAGE) ** 2 * (carried + _DEATH)


@lru_cache(maxsize=512)
def _coin_worths(unseen: tuple[tuple[Suit, ...], ...]) -> tuple[float, ...]:
    return tuple(
        (("treasure" in suits) * (value + _TREASURE) + ("equipment" in suits) * _EQUIPMENT)
        / (len(suits) or 1)
        for value, suits in enumerate(unseen)
    )


def _theft(position: Position) -> float:
    """What the chance to attack is worth, as a share of the spoils.

    The victim is well placed to steal them back, and the longer a brawl lasts, the less it promises.
    """
    quiet_rounds = max(0, position.turn - position.quiet_since) // len(position.heroes)
    return 0.3 * 0.6**quiet_rounds * fights_won(0) / FIGHTS


def _add_prospects(state: State, spoils: list[float], scores: list[float]) -> None:
    """Credit each hero with part of the best prize within walking distance: a coin, a pile or a rival."""
    position = state.position
    layout, worths = position.layout, _coin_worths(position.unseen)
    theft, left = _theft(position), position.treasures_left
    prizes = [(space, worths[value]) for space, value in position.coins if worths[value]]
    prizes += [(pile.space, sum(pile.treasures) + _EQUIPMENT * pile.equipment) for pile in position.piles]
    prizes += [(hero.space, theft * spoils[seat]) for seat, hero in enumerate(position.heroes) if hero.space]
    for seat, hero in enumerate(position.heroes):
        if hero.space:
            moves = layout.distances(hero.space)
            own = [*prizes, *_winning_coins(state, seat, *left)] if len(left) == 1 else prizes
            near = [worth * _NEARNESS[moves[space]] for space, worth in own if space != hero.space]
            scores[seat] += max(near, default=0)


def wins_with(state: State, seat: int, treasure: int) -> bool:
    totals = [sum(hoard) for hoard in state.hoards]
    return totals.pop(seat) + treasure > max(totals)


def _winning_coins(state: State, seat: int, last: int) -> list[tuple[Space, float]]:
    """The coins that may be the last treasure, if finding it would leave this seat ahead."""
    if not wins_with(state, seat, last):
        return []
    spaces = [space for space, value in state.position.coins if value == last]
    return [(space, _FINISH / len(spaces)) for space in spaces]


def _add_unfinished_turn(state: State, spoils: list[float], scores: list[float]) -> None:
    """Add what the rest of the turn is likely to bring."""
    position = state.position
    seat, hero = position.mover, position.hero

    def rob(target: int, likelihood: float) -> None:
        taken = likelihood * max(spoils[target], _EQUIPMENT)
        scores[seat] += taken
        scores[target] -= taken

    def harm(value: int) -> float:
        treasure, total = sum(state.hoards[seat]), hero.damage + value
        blocked = min(hero.equipment, max(0, total - FATAL_DAMAGE + 1))
        after = _worth(hero, treasure, total - blocked) - _EQUIPMENT * blocked
        return _worth(hero, treasure, hero.damage) - after

    match position.phase:
        case Facing(_, value):
            scores[seat] -= (1 - rolls_that_beat(value) / ROLLS) * harm(value)
        case Blocking(_, value):
            scores[seat] -= harm(value)
        case Attacking():
            rob(max(targets(position, seat, hero.space).values(), key=spoils.__getitem__), _theft(position))
        case Defending(target, spent):
            rob(target, fights_won(spent) / FIGHTS)
        case Robbing(target):
            rob(target, 1)
