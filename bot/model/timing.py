"""Values that a table holds about its clocks."""

from msgspec import Struct


class Spent(Struct, frozen=True, omit_defaults=True):
    """What one person has used of the extra time that a table grants."""

    reserve: float = 0.0
    """A share from 0 to 1, so that it keeps its meaning when the pace changes."""
    away: float = 0.0
    """Seconds for which Away has stopped their clock."""


class Countdown(Struct, omit_defaults=True):
    """A lobby's way to its start."""

    since: float | None = None
    """When it came to have enough players with no seat held or, while one is held, when it will."""
    settings_opened: bool = False
    size_chosen: bool = False
    host_acted_at: float | None = None
    host_knows: bool = False
    """Whether its host has been told that there are enough players, or was there to see it."""
    closing_told: bool = False
    failed_at: float | None = None
    """When it last tried to start by itself, and its game could not be set up."""


class Alarms(Struct, omit_defaults=True):
    """When a table has something to do, besides what its clock asks."""

    probe_at: float | None = None
    """When to see whether a permission that was taken away has come back, or a lock has been lifted."""
    admit_at: float | None = None
    """When a player who is in their quiet hours is to be added to the thread."""
    sweep_at: float | None = None
    """When a cancelled lobby's message is to be deleted."""
    forget_at: float | None = None
    """When the notes and trial lines of a game that has ended are to be deleted."""

    def set_back(self, seconds: float) -> None:
        """The machine's clock has gone back by that much."""
        self.probe_at = self.probe_at and self.probe_at - seconds
        self.admit_at = self.admit_at and self.admit_at - seconds
        self.forget_at = self.forget_at and self.forget_at - seconds
