"""A position, and what a seat sees of it. Fields, stars and cards are named by their ids."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from games.allstars.amounts import Amounts
from games.core.types import View

GOAL = 10
"""The rulebook's target, and the highest that a table can choose."""
LAST_ROUND = 40


class Player(Struct, frozen=True, omit_defaults=True):
    """All that is public about a seat."""

    field: str
    """Empty once the player has left the game."""
    elements: Amounts
    sun: str
    stars: tuple[str, ...] = ()
    came_from: str = ""
    """Where the rocket was before it last moved."""


class Turn(Struct, frozen=True, omit_defaults=True):
    """How far the turn has got, and what it still allows."""

    phase: Literal["move", "jumped", "act", "retry"] = "move"
    """`jumped` is `move` after a Wormhole. `retry` follows a wrong dot on a guided diagram."""
    fusions: int = 1
    unlimited: bool = False
    fissions: int = 0
    reaction: str = ""
    """The fusion that was just made, whose science the panel tells."""
    star: str = ""
    tried: tuple[int, ...] = ()
    """In `retry`, the wrong dots picked for `star`."""


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    players: tuple[Player, ...]
    hands: tuple[tuple[str, ...], ...]
    """Each is sorted, as is `unseen`."""
    bank: Amounts
    unseen: tuple[str, ...]
    used: tuple[str, ...] = ()
    """The cards under the deck, in the order in which they come up again."""
    dots: tuple[str, ...]
    """The star of dot 1, of dot 2, and so on."""
    guided: bool = False
    map: str = "plain"
    """The default is for stored states that lack it."""
    target: int = GOAL
    round: int = 1
    turns: int = 0
    seat: int = 0
    turn: Turn = Turn()
    newest: str = ""
    """The star that was created last."""
    ending: str = ""


class Dot(Struct, frozen=True):
    """A dot on the diagram, which does not say whose star it is."""

    number: int
    temperature: int
    luminosity: float
    owner: int | None


class SkyView(View, frozen=True, kw_only=True):
    players: tuple[Player, ...]
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    bank: Amounts
    unseen: int
    used: tuple[str, ...]
    dots: tuple[Dot, ...]
    guided: bool
    map: str = "plain"
    target: int = GOAL
    round: int
    turns: int
    turn: Turn
    newest: str

    def at_rest(self) -> Self:
        return replace(self, turn=Turn())


def present(players: tuple[Player, ...] | list[Player]) -> list[int]:
    """The seats that are still in the game."""
    return [seat for seat, player in enumerate(players) if player.field]


def rockets_on(players: tuple[Player, ...], field: str) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.field == field]


def owners(players: tuple[Player, ...]) -> dict[str, int]:
    """The seat that holds each star that has been created."""
    return {star: seat for seat, player in enumerate(players) for star in player.stars}
