"""What waits for all of a game's players to agree: a change to the clocks, abandoning, or a draw."""

from msgspec import Struct, field
from msgspec.structs import replace

from bot.model.delivery import DeliveryKind


class Proposal(Struct, frozen=True):
    """A change to the clocks."""

    wish: str
    """The name of a pace, or `pause`."""
    agreed: tuple[int, ...]
    lapses_at: float


class DrawOffer(Struct):
    side: tuple[int, ...]
    """The seats of the side that made it."""
    version: int
    """The table's at the time, which tells it from any other offer."""
    agreed: list[int] = field(default_factory=list)
    """Whoever made it is first."""


class Agreements(Struct, omit_defaults=True):
    proposal: Proposal | None = None
    quitting: list[int] = field(default_factory=list)
    """Who has agreed to abandon the game."""
    draw: DrawOffer | None = None
    draw_offered_in: dict[int, int] = field(default_factory=dict)
    """The turn of each side's latest offer, by its first seat."""
    buttons: dict[DeliveryKind, list[int]] = field(default_factory=dict)
    """The messages that have an Agree button, by the delivery that is to take it off them."""

    def back(self, user: int, wish: str, now: float, life: float) -> bool:
        """Agree to a standing proposal of that, or else propose it. Returns whether that is news."""
        old = self.proposal
        if old is None or old.wish != wish or now >= old.lapses_at:
            old = Proposal(wish, (), now + life)
        if is_news := user not in old.agreed:
            self.proposal = replace(old, agreed=(*old.agreed, user))
        return is_news

    def agree_to_quit(self, user: int) -> bool:
        """Returns whether that is news."""
        if is_news := user not in self.quitting:
            self.quitting.append(user)
        return is_news

    def note_move(self, seat: int) -> None:
        """The other side's move declines a draw."""
        if self.draw and seat not in self.draw.side:
            self.draw = None

    def withdraw(self, user: int) -> None:
        # An offer is between those who were seated when it was made.
        self.draw = None
        self.quitting = [other for other in self.quitting if other != user]
        if self.proposal:
            agreed = tuple(other for other in self.proposal.agreed if other != user)
            self.proposal = replace(self.proposal, agreed=agreed) if agreed else None
