"""Whom a lobby calls, and whom it keeps out."""

from msgspec import Struct, field


class GuestList(Struct, omit_defaults=True):
    """It is emptied when the game starts."""

    invited: list[int] = field(default_factory=list)
    held_until: float | None = None
    """Until when a seat is kept for each guest who is awaited."""
    declined: list[int] = field(default_factory=list)
    """The guests who have said no, or have left. They may still join."""
    removed: list[int] = field(default_factory=list)
    """Those who have been put out of the lobby, and may not join again."""
    seekers: list[int] = field(default_factory=list)
    """Those whom the lobby names because they were looking for this game."""
    to_ping: list[int] = field(default_factory=list)
    """The guests and seekers whom the lobby message notifies."""
    order: list[int | None] = field(default_factory=list)
    """The seating, where it is not to be shuffled. None stands for a computer."""

    def accept(self, user: int) -> None:
        self.declined = [other for other in self.declined if other != user]

    def decline(self, user: int) -> None:
        if user in self.invited and user not in self.declined:
            self.declined.append(user)

    def bar(self, user: int) -> None:
        """They cannot join, and the lobby no longer calls them."""
        self._uninvite(user)
        self.removed.append(user)

    def forget(self, user: int) -> None:
        self._uninvite(user)
        self.removed = [other for other in self.removed if other != user]
        self.order = [other for other in self.order if other != user]

    def _uninvite(self, user: int) -> None:
        for users in (self.invited, self.declined, self.seekers, self.to_ping):
            users[:] = [other for other in users if other != user]
