"""A game of Dungeon Crawl as data."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from games.core.types import View
from games.dungeon.layout import Layout, Space, layout_of

Hazard = Literal["trap", "monster"]
Suit = Literal["trap", "monster", "treasure", "equipment"]
Ending = Literal["treasure", "stalemate", "abandoned"]
Hoard = tuple[int, ...]
"""The values of some treasures, highest first."""

SUITS: tuple[Suit, ...] = ("treasure", "equipment", "trap", "monster")
VALUES = range(6)
"""What coins are worth, and what a piecepack die shows."""
FATAL_DAMAGE = 10


class Trail(Struct, frozen=True, omit_defaults=True):
    """A hero's latest move."""

    start: Space
    end: Space
    found: Suit | None = None


class Hero(Struct, frozen=True, omit_defaults=True):
    space: Space | None = None
    """None before being placed, and after dying or leaving."""
    damage: int = 0
    """What is left after armour."""
    trap_experience: int = 0
    monster_experience: int = 0
    equipment: int = 0
    armour: int = 0
    """Equipment that has blocked damage. It is of no more use until its owner drops it."""
    treasures: int = 0
    trail: Trail | None = None
    gone: bool = False

    def experience(self, hazard: Hazard) -> int:
        return self.trap_experience if hazard == "trap" else self.monster_experience


class Pile(Struct, frozen=True):
    """What a hero dropped."""

    space: Space
    treasures: Hoard
    equipment: int


class _Phase(Struct, frozen=True, tag=True, tag_field="phase"):
    """The decision that the game is waiting for."""


class Placing(_Phase, frozen=True):
    """The mover picks an entrance for this seat's hero."""

    seat: int


class Entering(_Phase, frozen=True):
    """The mover died, and picks an entrance."""


class Moving(_Phase, frozen=True):
    """The mover picks a space."""


class Facing(_Phase, frozen=True):
    """The mover says how much experience to spend."""

    hazard: Hazard
    value: int


class Blocking(_Phase, frozen=True):
    """The mover failed the roll, and says how much equipment to set against the damage."""

    hazard: Hazard
    value: int


class Attacking(_Phase, frozen=True):
    """The mover may attack a neighbour."""


class Defending(_Phase, frozen=True):
    """The target answers the attacker's spend, out of turn."""

    target: int
    spent: int


class Robbing(_Phase, frozen=True):
    """The mover won the fight, and picks the spoils."""

    target: int
    spent: int


class Over(_Phase, frozen=True):
    ending: Ending


Phase = Placing | Entering | Moving | Facing | Blocking | Attacking | Defending | Robbing | Over


class Position(Struct, frozen=True):
    """Everything that is public."""

    tiles: tuple[Space, ...]
    """Each tile's north-west space, in the order laid."""
    coins: tuple[tuple[Space, int], ...]
    """Where each unturned coin lies, and its value. Its suit is drawn only when it is turned."""
    unseen: tuple[tuple[Suit, ...], ...]
    """For each value, the suits that have not turned up."""
    heroes: tuple[Hero, ...]
    phase: Phase
    mover: int = 0
    piles: tuple[Pile, ...] = ()
    turn: int = 0
    quiet_since: int = 0
    """The first turn of the present run without a turned coin."""
    patience: int = 10
    """How many rounds without a turned coin end the game. The default is for stored states that lack it."""

    @property
    def layout(self) -> Layout:
        return layout_of(self.tiles)

    @property
    def hero(self) -> Hero:
        """The mover's hero."""
        return self.heroes[self.mover]

    @property
    def to_act(self) -> int | None:
        if isinstance(self.phase, Defending):
            return self.phase.target
        return None if isinstance(self.phase, Over) else self.mover

    @property
    def seats(self) -> list[int]:
        """Those who have not left."""
        return [seat for seat, hero in enumerate(self.heroes) if not hero.gone]

    @property
    def treasures_left(self) -> list[int]:
        """The values of the treasures that nobody has found."""
        return [value for value, suits in enumerate(self.unseen) if "treasure" in suits]

    @property
    def turns_left(self) -> int:
        """How many turns remain, this one included, if no coin is turned."""
        return self.patience * len(self.seats) - max(0, self.turn - self.quiet_since)

    def pile_at(self, space: Space) -> Pile | None:
        return next((pile for pile in self.piles if pile.space == space), None)


class State(Struct, frozen=True):
    position: Position
    hoards: tuple[Hoard, ...]
    """Each seat's treasures, which are the game's only secrets."""


class DungeonView(View, frozen=True, kw_only=True):
    position: Position
    hoards: tuple[Hoard | None, ...]
    """None for each seat whose treasures the viewer may not see."""

    def at_rest(self) -> Self:
        return replace(self, position=replace(self.position, phase=Over("abandoned")))


def hoard_of(*values: int) -> Hoard:
    return tuple(sorted(values, reverse=True))
