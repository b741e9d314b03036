"""What stars are worth: points, production and places."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache, reduce

from games.allstars.amounts import NOTHING, Amounts, lacking, plus
from games.allstars.components import ELEMENTS, STARS, Star
from games.allstars.state import Player, SkyView, owners
from games.core.ranking import rank

SYSTEMS = {
    system: tuple(star.id for star in STARS.values() if star.system == system)
    for system in dict.fromkeys(star.system for star in STARS.values() if star.system)
}


def system_bonus(system: str) -> int:
    """1 for a binary and 2 for a triple."""
    return len(SYSTEMS[system]) - 1


@lru_cache(maxsize=512)
def points(stars: tuple[str, ...]) -> int:
    complete = [system for system, members in SYSTEMS.items() if set(members) <= set(stars)]
    return sum(STARS[star].points for star in stars) + sum(map(system_bonus, complete))


def points_added(stars: tuple[str, ...], star: str) -> int:
    return points((*stars, star)) - points(stars)


@lru_cache(maxsize=512)
def production(stars: tuple[str, ...]) -> Amounts:
    return reduce(plus, (STARS[star].production for star in stars), NOTHING)


def element_mass(elements: Amounts) -> int:
    return sum(amount * element.mass for amount, element in zip(elements, ELEMENTS, strict=True))


def nearest_stars(view: SkyView, seat: int) -> list[tuple[Star, Amounts]]:
    """One free star of each cost with what the seat lacks for it, the lightest lack first."""
    taken, elements = owners(view.players), view.players[seat].elements
    by_cost: dict[Amounts, Star] = {}
    for star in STARS.values():
        if star.id not in taken:
            by_cost.setdefault(star.cost, star)
    lacks = [(star, lacking(elements, star.cost)) for star in by_cost.values()]
    return sorted(lacks, key=lambda pair: element_mass(pair[1]))


def goal_reached(players: Sequence[Player], target: int) -> bool:
    """Whether this round is the last. It stays so if the player who got there leaves."""
    return any(points(player.stars) >= target for player in players)


def star_mass(stars: Sequence[str]) -> Decimal:
    return sum((STARS[star].mass for star in stars), Decimal())


def places(players: Sequence[Player]) -> tuple[int, ...]:
    """Those who left share the last place."""
    return rank([_score(player) if player.field else () for player in players])


def tie_break(players: Sequence[Player]) -> str:
    """What parts the best two players, where points do not."""
    best, second, *_ = sorted((_score(player) for player in players if player.field), reverse=True)
    steps = zip(("", "elements", "stars"), best, second, strict=True)
    return next((name for name, one, other in steps if one != other), "shared")


def _score(player: Player) -> tuple[int, int, Decimal]:
    return points(player.stars), element_mass(player.elements), star_mass(player.stars)
