"""A tournament, with its entrants and matches."""

from typing import Literal

from msgspec import Struct, field

from bot.model.people import DEFAULT_LANGUAGE
from games.core.sides import sides_of

Format = Literal["one-round", "league", "swiss", "knockout", "ladder"]
Stage = Literal["sign_up", "running", "finished", "cancelled", "too_few", "expired"]
Exit = Literal["withdrew", "removed", "left_server", "forfeits", "erased"]
Trouble = Literal["late", "paused", "stuck"]

LEFT = 99
"""The place of a player who resigned, forfeited or withdrew."""


class Tally(Struct, frozen=True, omit_defaults=True):
    """An entrant's results in one season of a ladder, and the rating that they alone give."""

    mu: float = 25.0
    sigma: float = 25 / 3
    rating: int = 1000
    """As it is shown. Everyone begins a season as a newcomer."""
    played: int = 0
    won: int = 0
    drawn: int = 0
    forfeits: int = 0


class Season(Struct, omit_defaults=True):
    """Each season of a ladder is a tournament of its own."""

    ladder: str
    """The id of the first."""
    days: int
    number: int = 1
    ends_at: float | None = None
    """None until it has begun."""
    finished: int = 0
    """How many of its matches are over. Those are stored apart."""
    is_last: bool = False
    """It had no game, so none follows."""


class Entrant(Struct, omit_defaults=True):
    user: int | None
    """None once they are erased."""
    name: str
    out: Exit | None = None
    no_room_since: float | None = None
    """In running time: while their other tables keep them from playing here at all, when they were warned."""
    warning: Literal["sending", "sent"] | None = None
    """That they have no room, and they forfeit nothing until it is sent; or that a ladder rests them."""
    place: int | None = None
    """Stored when the tournament finishes, so that no later change to the tie-breaks moves it."""

    # On a ladder
    tally: Tally = Tally()
    resting: bool = False
    """After a forfeit, until they join again."""
    free_since: float = 0.0
    """When they joined, or their last game ended."""
    rival: int | None = None
    """The entrant whom they met last."""
    lead: int = 0
    seats: tuple[int, ...] = ()
    """With `lead`, the seats that they have had, as the turn order counts them."""


class Match(Struct, omit_defaults=True):
    """One table of one round. With a lone player and no table it is a bye."""

    round: int
    players: list[int]
    """Indexes into the entrants, in the order of their seats."""
    table: str | None = None
    """None while it waits for room under someone's cap, and for a match that needed no game."""
    thread_id: int | None = None
    places: list[int] | None = None
    """Once it is over: the players' places, then any computers'. Where nobody has won, nobody is first."""
    teams: tuple[tuple[int, ...], ...] = ()
    """Once it is over, the seats of each side, if any had partners."""
    forfeits: list[int] = field(default_factory=list)
    """The players who lost it by being late. One who was given no seat at its table is not in `players`."""
    resigned: list[int] = field(default_factory=list)
    no_shows: list[int] | None = None
    """The players who forfeited or withdrew before their first move, if that was noted."""
    trouble: Trouble | None = None
    late: int | None = None
    """The player whose turn is overdue."""
    also_late: list[int] = field(default_factory=list)
    """Any others, where several move at once."""
    stuck_since: float | None = None
    """In running time."""

    @property
    def is_over(self) -> bool:
        return self.places is not None

    @property
    def late_players(self) -> list[int]:
        return [] if self.late is None else [self.late, *self.also_late]

    def note_late(self, players: list[int]) -> None:
        self.late, self.also_late = next(iter(players), None), players[1:]

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each, once it is over."""
        return sides_of(self.teams, len(self.places or ()))

    @property
    def is_draw(self) -> bool:
        first = {seat for seat, place in enumerate(self.places or ()) if place == 1}
        return len(self.sides) > 1 and all(first.intersection(side) for side in self.sides)

    def rivals_of(self, player: int) -> list[int]:
        """The seats that are not of that player's side. Those after the players' are the computer's."""
        own = self.players.index(player) if player in self.players else None
        partners = next((team for team in self.teams if own in team), (own,))
        return [seat for seat in range(len(self.places or self.players)) if seat not in partners]

    @property
    def is_bye(self) -> bool:
        return self.table is None and self.places == [1]

    @property
    def absent(self) -> list[int]:
        """Those for whom it is over without having been played."""
        if self.table is None and self.places:
            return [player for player, place in zip(self.players, self.places, strict=False) if place == LEFT]
        unseated = [player for player in self.forfeits if player not in self.players]
        return self.forfeits if self.no_shows is None else self.no_shows + unseated


class Tournament(Struct, kw_only=True, omit_defaults=True):
    id: str
    server: int
    channel: int
    message: int | None = None
    game: str
    format: Format
    stage: Stage = "sign_up"
    opened_at: float

    name: str = ""
    size: int
    """The most players at a table."""
    pace: str
    language: str = DEFAULT_LANGUAGE
    """That of its public messages, and of its tables."""
    options: dict[str, str] = field(default_factory=dict)
    """Only those that the organiser has chosen. The rest are as the game recommends."""
    limit: int
    starts_at: float | None = None
    rounds: int | None = None
    """Of a Swiss. None until the start means: as suits the number of entrants."""
    fills: bool = False
    """Whether the computer fills every short table of a one-round event."""
    season: Season | None = None
    """Only a ladder has one."""

    entrants: list[Entrant] = field(default_factory=list)
    """In order of joining and, from the start, of seeding."""
    barred: list[str] = field(default_factory=list)
    """The fingerprints of those removed from a ladder, or removed from a sign-up and then erased."""
    matches: list[Match] = field(default_factory=list)
    """A ladder has only its unfinished ones here."""

    @property
    def is_open(self) -> bool:
        return self.stage in ("sign_up", "running")

    @property
    def takes_entrants(self) -> bool:
        return self.stage == "sign_up" or (self.is_open and self.season is not None)

    @property
    def has_standings(self) -> bool:
        return self.season.ends_at is not None if self.season else bool(self.matches)

    @property
    def first_id(self) -> str:
        """The same in every season of a ladder."""
        return self.season.ladder if self.season else self.id

    @property
    def round(self) -> int:
        """The latest that has been paired."""
        return max((match.round for match in self.matches), default=0)

    @property
    def active(self) -> list[int]:
        """The entrants who have not left. In a knockout that includes the beaten."""
        return [number for number, entrant in enumerate(self.entrants) if entrant.out is None]

    @property
    def tables(self) -> list[str]:
        """The id of the table of each of its matches."""
        return [match.table for match in self.matches if match.table]

    def of_round(self, number: int) -> list[Match]:
        return [match for match in self.matches if match.round == number]

    def matches_of(self, player: int) -> list[Match]:
        return [match for match in self.matches if player in match.players or player in match.forfeits]

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)
