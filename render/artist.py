"""The contract between a game's pictures and the rest."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PIL.Image import Image

from games.core.types import BOARD, Names, Prompt, View
from games.core.words import _
from render.kit.seats import SEATS, Seats

V = TypeVar("V", bound=View)


class Sheet(Struct, frozen=True):
    """One of the things in a game that can be looked at."""

    name: str
    title: str
    private: bool = False
    """Whether it shows a seat's secrets, and so has nothing for a spectator."""


class Subject(Struct, frozen=True):
    """One of the things that a sheet can be about, such as a card."""

    name: str
    """At most 16 of a-z, 0-9 and `-`."""
    title: str
    note: str = ""


class Scene(Struct, Generic[V], frozen=True):
    """What to show."""

    view: V
    names: Names
    """One for each seat at the table."""
    sheet: str
    prompt: Prompt | None
    """The question being asked, whose choices are marked; or a whole move, which is previewed.

    Every sheet is given it, whichever sheet it names.
    """
    subject: str = ""
    """The name of the subject that was asked for. With none, the artist chooses."""
    is_replay: bool = False
    """Whether it is a frame of a replay, in which a board should not turn to face each mover."""


class Artist(ABC, Generic[V]):
    """Draws one game. It is called from several threads at once."""

    seats: Seats = SEATS
    """Each seat's name and look, in messages too. Give your own to `header`, `player_card` and `badge`."""

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """What can be looked at. The first is the board."""
        return (Sheet(BOARD, _("Board")),)

    def subjects(self, view: V, sheet: str) -> tuple[Subject, ...]:
        """What a player can call up on that sheet: at most 50, the likeliest first."""
        return ()

    @abstractmethod
    def draw(self, scene: Scene[V]) -> Image:
        """The picture. A seat's own view of the board includes its hand."""

    @abstractmethod
    def alt_text(self, scene: Scene[V]) -> str:
        """The gist of the picture, in at most 1,024 characters."""

    @abstractmethod
    def text(self, scene: Scene[V]) -> str:
        """The text twin: plain lines, complete enough to play from with a screen reader."""

    @abstractmethod
    def card(self) -> Image:
        """The illustrated rules card: the goal, a turn, the one trap."""

    def figure(self, subject: Any) -> Image:
        """The picture of a `Figure`'s subject. Only a game whose quiz has figures needs it."""
        raise NotImplementedError("A quiz with figures needs its artist to define `figure`.")


AnyArtist = Artist[Any]
