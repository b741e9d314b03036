"""What the seat to act may do. It all follows from the public position."""

from collections.abc import Iterator

from games.core.types import Move
from games.dungeon.layout import Space
from games.dungeon.state import (
    Attacking,
    Blocking,
    Defending,
    Entering,
    Facing,
    Moving,
    Placing,
    Position,
    Robbing,
)

END: Move = ("end",)


def legal_moves(position: Position) -> list[Move]:
    hero = position.hero
    match position.phase:
        case Moving():
            return [("move", space) for space in reach(position, position.mover, hero.space)]
        case Placing():
            return [("place", space) for space in entrances(position)]
        case Entering():
            return [("enter", space) for space in entrances(position)]
        case Facing(hazard):
            return _amounts(("spend",), hero.experience(hazard))
        case Blocking(_, value):
            return _amounts(("block",), min(value, hero.equipment))
        case Attacking():
            spaces = targets(position, position.mover, hero.space)
            return [*(move for space in spaces for move in _amounts(("attack", space), hero.equipment)), END]
        case Defending(target):
            return _amounts(("defend",), position.heroes[target].equipment)
        case Robbing():
            return [("steal", "treasure"), ("steal", "equipment")]
    return []


def reach(position: Position, seat: int, start: Space | None) -> Iterator[Space]:
    """Where a seat could move from `start`: onto a coin or pile but not past it, nor onto a hero."""
    if start is None:
        return
    rivals, stops = rivals_of(position, seat), _stops(position)
    for line in position.layout.lines[start]:
        for space in line:
            if space in rivals:
                break
            yield space
            if space in stops:
                break


def entrances(position: Position) -> list[Space]:
    taken = {*_stops(position), *(hero.space for hero in position.heroes)}
    return [space for space in position.layout.rim if space not in taken]


def targets(position: Position, seat: int, space: Space | None) -> dict[Space, int]:
    """The rivals next to a space who have something to steal, by where they stand."""
    beside = position.layout.neighbours[space] if space else ()
    return {
        hero.space: rival
        for rival, hero in enumerate(position.heroes)
        if hero.space and hero.space in beside and rival != seat and (hero.treasures or hero.equipment)
    }


def rivals_of(position: Position, seat: int) -> dict[Space, int]:
    """The other seats whose heroes are in the dungeon, by where they stand."""
    return {hero.space: rival for rival, hero in enumerate(position.heroes) if hero.space and rival != seat}


def _stops(position: Position) -> set[Space]:
    return {space for space, _ in position.coins}.union(pile.space for pile in position.piles)


def _amounts(words: Move, most: int) -> list[Move]:
    return [(*words, str(amount)) for amount in range(most + 1)]
