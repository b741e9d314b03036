"""The data that crosses the contract: moves, views, events and prompts."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

Move = tuple[str, ...]
"""A path of words made of a-z, 0-9, `-` and `+`; at most 60 characters when joined by spaces."""

Names = Sequence[str]
"""What to call each seat."""

Teams = tuple[tuple[int, ...], ...]
"""The seats of each side."""

BOARD = "board"
"""The sheet that every game has, and that is posted after each turn."""


class View(Struct, frozen=True, kw_only=True):
    """All that one seat, or a spectator, may know. A game adds its own fields, the last moves among them."""

    seat: int | None
    """Whose view this is; None for a spectator."""
    to_act: int | None
    also_to_act: tuple[int, ...] = ()
    """The seats that choose at the same time."""
    ranks: tuple[int, ...]
    """Empty until the game is over."""
    ending: str
    """Empty until the game is over; then one word for how it ended, such as `stalemate`."""
    teams: Teams = ()
    """What the rules' `teams` gives for the table. A game leaves it out: Threadtop fills it in."""
    is_draw: bool = False
    """Whether two or more sides all share first place. Threadtop fills this in too."""

    def cut_short(self) -> Self:
        """The view of a game stopped here: nobody is to act, nobody has won, and no secret is shown.

        A game that is over is left as it is.
        """
        return self if self.to_act is None else replace(self.at_rest(), to_act=None, also_to_act=())

    def at_rest(self) -> Self:
        """For a game to override: the view without what looks ahead, such as a countdown or a fight."""
        return self

    @property
    def awaited(self) -> tuple[int, ...]:
        """Every seat that is to choose now, in the order of the seats."""
        return () if self.to_act is None else tuple(sorted((self.to_act, *self.also_to_act)))

    @property
    def is_cut_short(self) -> bool:
        return self.to_act is None and not self.ranks

    @property
    def has_places(self) -> bool:
        """Whether the ranks are worth telling: not in a game played alone, nor when everyone has lost."""
        return len(self.ranks) > 1 and 1 in self.ranks

    def place_of(self, seat: int) -> int:
        """A seat's place as it is told, once there are ranks. A team counts once, so a beaten pair is 2nd."""
        ahead = sum(self.ranks[team[0]] < self.ranks[seat] for team in self.teams)
        return 1 + ahead if self.teams and self.has_places else self.ranks[seat]


class Event(Struct, frozen=True, kw_only=True, tag=True, tag_field="event", omit_defaults=True):
    """Something that happened. Events are stored under their class name, so a released one keeps its name."""

    audience: tuple[int, ...] | None = None
    """The seats that may read it; None for everyone, spectators included."""
    stands: ClassVar[bool] = False
    """Whether the move that led to it cannot be taken back, as when it told the player an answer."""
    is_aside: ClassVar[bool] = False
    """Whether it is no effect of the move, but of time passing: a planned move holds with or without it."""

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Choice(Struct, frozen=True):
    """One answer to a prompt."""

    words: Move
    """What choosing it appends to the path: one word or more."""
    label: str
    """At most 80 characters; under about 30 fits a phone's button."""
    outcome: str = ""
    """What is likely to come of it, in at most 100 characters: "wins 4 times in 6"."""
    mark: str = ""
    """The place to mark on the sheet, in the game's own notation."""


class Prompt(Struct, frozen=True):
    """The next question on the way to a move or, once `path` is a whole move, its preview."""

    path: Move
    question: str
    """At most 700 characters. Its last line asks or, for a whole move, says what that will do.

    Any lines before it give the facts that the answer depends on.
    """
    choices: tuple[Choice, ...] = ()
    """Empty exactly when `path` is a whole move."""
    sheet: str = BOARD
    focus: str = ""
    """The part of the sheet to stress or enlarge, in the game's own notation."""
    confirm: bool | None = None
    """Whether a whole move waits for Confirm. None, the usual value, asks only if it cannot be undone.

    False suits a plain "end turn". True asks even a player who has turned Confirm off: it suits a move that
    risks a payment, or where being asked or not would give a result away.
    """
    is_quiz: bool = False
    """Whether the question tests the player, so that a hint stops short of answering it."""
    advice: str = ""
    """How this kind of question works, the same each time. It is shown on a player's first turns only."""
    is_previewed: bool = False
    """Whether a whole move waits for Confirm though it could be undone, unless Confirm is turned off."""


class Card(Struct, frozen=True):
    """A game in three short passages, enough to make a first move."""

    goal: str
    turn: str
    trap: str
