"""People's and servers' settings, ratings and results."""

from typing import Literal

from msgspec import Struct

DEFAULT_LANGUAGE = "en"
"""That of whatever was stored without one."""

Outcome = Literal["won", "drawn", "lost"]


class Profile(Struct, frozen=True, omit_defaults=True):
    """A person's settings, the same in every server."""

    zone: str | None = None
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    direct: bool = False
    away_until: float | None = None
    computer_covers: bool = False
    confirm: bool = True
    """Whether a move that cannot be undone waits for Confirm."""
    as_text: bool = False
    """Whether the panel shows text twins in place of pictures."""
    language: str | None = None
    """None follows their Discord."""
    discord_language: str | None = None
    """That of their Discord when they last used the bot. It is kept only for DMs, while those are on."""


class Server(Struct, frozen=True):
    channels: tuple[int, ...] = ()
    """Where games may start; anywhere if empty."""
    cap: int = 20
    language: str | None = None
    """That of new tables. None follows Discord's setting for the server."""
    announces_results: bool = True
    """Whether a channel is told how its games end."""


class Rating(Struct, frozen=True):
    game: str
    user: int
    name: str
    mu: float
    sigma: float
    played: int
    won: int
    drawn: int = 0

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn


class Result(Struct, frozen=True):
    """What a rated game came to, for one of those who began it."""

    user: int
    game: str
    side: int
    """Partners share one."""
    place: int
    outcome: Outcome
    played: int = 0
    """Their count of games with this one. It and the rest are 0 where the result was found by a recount."""
    points: int = 0
    """Their rating afterwards."""
    gain: int = 0
