"""What waits for all of a game's players to agree: a change to the clocks, or abandoning."""

from msgspec import Struct, field
from msgspec.structs import replace


class Proposal(Struct, frozen=True):
    """A change to the clocks."""

    wish: str
    """The name of a pace, or `pause`."""
    agreed: tuple[int, ...]
    lapses_at: float


class Agreements(Struct, omit_defaults=True):
    proposal: Proposal | None = None
    quitting: list[int] = field(default_factory=list)
    """Who has agreed to abandon the game."""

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

    def withdraw(self, user: int) -> None:
        self.quitting = [other for other in self.quitting if other != user]
        if self.proposal:
            agreed = tuple(other for other in self.proposal.agreed if other != user)
            self.proposal = replace(self.proposal, agreed=agreed) if agreed else None
