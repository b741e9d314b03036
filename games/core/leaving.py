"""The event that most games have for a seat's departure."""

from games.core.types import Event, Names
from games.core.words import _


class Left(Event, frozen=True):
    """For `leave` to give, where there is no more to say."""

    seat: int

    def told(self, names: Names) -> str:
        """For `describe`. Threadtop translates it."""
        return _("{name} left the game.", name=names[self.seat])
