"""A table, with its seats, clock and place."""

from typing import Literal

from msgspec import Struct, field

from bot.model.agreements import Agreements
from bot.model.erasure import fingerprint
from bot.model.guests import GuestList
from bot.model.people import DEFAULT_LANGUAGE
from bot.model.plan import Dropped, Line, Sealed, TrialLine
from bot.model.timing import Alarms, Countdown, Spent
from games.core.planning import Planned
from games.core.steps import Opening

Ending = Literal["finished", "abandoned", "cancelled", "expired"]
Status = Literal["lobby", "running", Ending]
Parked = Literal["deleted", "locked", "forbidden", "no_thread", "shut_out"]
Vote = Literal["wait", "computer", "volunteer"]
PausedBy = Literal["players", "moderator"]


ERASED = 0
"""Stands in for the id of a user who has been erased."""


class Seat(Struct, omit_defaults=True):
    user: int | None = None
    """The person who holds it."""
    level: str | None = None
    """The computer that holds it. With neither, the seat has left the game, unless it is `erased`."""
    side: int | None = None
    """In a lobby, the team that its person has chosen. None leaves it to the lot."""
    erased: bool = False
    """Whether its person held it to the end of the game, and was erased afterwards."""
    founder: int | None = None
    """The person who held it at the start, whose rating it affects. It may be `ERASED`."""
    former: int | None = None
    """The person who last held it, while no person does."""
    may_return: bool = False
    vacant: bool = False
    """Whether a volunteer may take it from the computer."""
    resigned: bool = False
    """Whether it left the game because its person resigned."""
    forfeit: Literal["late", "left_server"] | None = None
    """Why it left a tournament's game, if its turn stayed overdue."""
    lapsed: bool = False
    """Whether its person missed their last turn, so that votes do not wait for them."""
    missed: int = 0
    """How many of its person's turns running have stayed overdue until the computer played them."""
    seen: int = 0
    """The log entry of its person's last move."""
    past: list[tuple[int, int | None]] = field(default_factory=list)
    """Its earlier holders, each after the last log entry that they held it for. None is the computer."""
    to_admit: bool = False
    """Whether its person is still to be added to the thread."""

    sealed: Sealed | None = None
    """Its move in the present round, which is secret."""
    plan: list[Planned] = field(default_factory=list)
    """Its person's coming moves, which are secret."""
    dropped: Dropped | None = None
    keeps_planning: bool = False
    """Whether its person's panel goes straight from a turn to planning the next."""
    lines: list[Line] = field(default_factory=list)
    """Its person's if-then moves, from the position that is on show. They are secret, as are the next two."""
    trial: TrialLine | None = None
    notes: str = ""

    @property
    def has_left(self) -> bool:
        return self.user is None and self.level is None and not self.erased


class Wait(Struct, omit_defaults=True):
    """A stretch of waiting for moves."""

    since: int = 0
    """The log entry at which it began, which tells it from another."""
    tallies: dict[str, int] = field(default_factory=dict)
    """Its message of each kind in `TALLIES`."""


class Clock(Wait):
    """The time for one seat's turn."""

    computer: bool = False
    """Whether the computer is to move, for its own seat or for a person."""
    left: float = 0.0
    """Seconds to go, while it is stopped. Below 0 if its end was waiting out quiet hours."""
    due: float | None = None
    """When it runs out, while it is running."""
    announced: bool = False
    """Whether the turn's post has reached the thread."""
    reminded: bool = False
    rounds: int = 0
    """How many reminders it has had, at a pace with no deadline."""
    in_reserve: bool = False
    """Whether the turn's own time is spent, so that `left` and `due` are of its player's reserve."""
    reminding: bool = False
    """Whether a reminder, or the ping after a holiday, is still on its way."""
    away: bool = False
    """Whether it is stopped because its player is away."""
    back_at: float | None = None
    """When they have said that they will be back."""
    away_ends: float | None = None
    """When their allowance of Away runs out, while it is being used."""
    overdue: bool = False
    forfeit_at: float | None = None
    """When an overdue turn at a tournament's table loses the game."""
    cover_at: float | None = None
    """When the computer plays an overdue turn unasked."""
    put_off: bool = False
    """Whether Wait has put that off, as it can once."""
    left_server: bool = False
    was_in_time: bool = False
    """Whether it is overdue only because its player has left the server."""
    untold: list[int] = field(default_factory=list)
    """The seats that are to hear that it is overdue, once their people may be disturbed."""
    telling: list[int] = field(default_factory=list)
    """The seats that the latest notice of that is for."""

    votes: dict[int, Vote] = field(default_factory=dict)

    def start_reserve(self, seconds: float) -> None:
        """It runs once the player has been told."""
        self.due, self.left, self.in_reserve, self.reminding = None, seconds, True, True

    def run_out(self) -> None:
        self.due, self.left, self.overdue = None, 0.0, True

    def note_left_server(self) -> None:
        self.was_in_time = not self.overdue
        self.left_server = self.overdue = True

    def note_present(self) -> None:
        """Its player is in the server after all. If their time had run out, they are still late."""
        if self.left_server and self.was_in_time:
            self.overdue = False
            self.votes.clear()
        self.left_server = self.was_in_time = False

    def cast(self, user: int, choice: Vote) -> bool:
        """Vote on the late seat. Returns whether that is news."""
        is_news = self.votes.get(user, "wait") != choice
        self.votes[user] = choice
        return is_news


class RoundPost(Struct, frozen=True):
    """What it takes to word a round's post again."""

    message: int
    since: int
    upto: int
    pinged: tuple[int, ...]
    """The seats that it mentions."""


class Place(Struct, omit_defaults=True):
    """Where a table is."""

    channel: int
    thread: int | None = None
    """None until the table's own thread is opened."""
    in_place: bool = False
    """Whether the thread was there before the table, and so holds its lobby message too."""
    private: bool = False
    """Whether the thread is, or is to be, private. The lobby message is too only if it is `in_place`."""
    message: int | None = None
    """The lobby message."""

    @property
    def lobby(self) -> int:
        """The channel or thread that holds the lobby message."""
        return self.thread if self.in_place and self.thread else self.channel


class Table(Struct, kw_only=True, omit_defaults=True):
    id: str
    server: int
    game: str
    tournament: str | None = None
    """The id of the tournament that made it."""

    status: Status = "lobby"
    """It changes only through `bot.tables.status`."""
    rematch: str | None = None

    options: dict[str, str]
    unchosen: list[str] = field(default_factory=list)
    """The options that the host has left to the game's recommendation, until the start settles them."""
    practice: bool = False
    pace: str
    language: str = DEFAULT_LANGUAGE
    """That of its public posts."""
    size: int
    """The number of players at which it starts by itself."""
    invite_only: bool = False
    hints: bool | None = None
    """None until the start means: only if one person plays."""
    covers_absent: bool | None = None
    """Whether the computer plays a turn that stays overdue. None, where no host was asked, is no."""
    began_with_computer: bool = False
    away_allowance: float = 30 * 86400.0
    """For how many seconds in all Away may stop one person's clock."""

    host: int | None
    seats: list[Seat]
    names: dict[int, str]
    """A name for every user id in the table or its log."""
    guests: GuestList = field(default_factory=GuestList)
    countdown: Countdown = field(default_factory=Countdown)
    barred: list[str] = field(default_factory=list)
    """The fingerprints of those who could not have taken a seat here when they were erased."""

    version: int = 0
    """Rises with every move, undo and change of seat, and so tells which buttons are stale."""
    seed: bytes = b""
    seed_exposed: bool = False
    """Whether the seed may have been published, by an ending that a restored backup has undone."""
    drawn: int = 0
    opening: Opening | None = None
    last: int = 0
    """The latest log entry."""
    shown: int = 0
    """The latest log entry that everyone may see: the rest are the turn in progress."""
    posted: int = -1
    """The latest log entry for which a post has been queued."""

    wait: Wait = field(default_factory=Wait)
    """The present one, for all that is about no single seat."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    """That of each awaited seat."""
    round_post: RoundPost | None = None
    paused: PausedBy | None = None
    covers: dict[int, int] = field(default_factory=dict)
    """By seat, the turn that the others have asked the computer to play."""
    touched_at: float
    downtime: float
    """The bot's total downtime when this table's times were last corrected for it."""
    wake_at: float | None = None
    computer_due: bool = False
    """Whether the computer is to move for any seat."""
    dormant: bool = False
    alarms: Alarms = field(default_factory=Alarms)
    spent: dict[int, Spent] = field(default_factory=dict)
    """By user, so that leaving a seat and coming back renews nothing."""

    place: Place
    parked: Parked | None = None

    agreements: Agreements = field(default_factory=Agreements)
    awarded: list[int] = field(default_factory=list)
    """Each seat's place, where a moderator gave an `abandoned` game a result, or a draw `finished` it."""
    tampered: bool = False
    """Whether one of its players has replaced another as a moderator, which leaves it unrated."""

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "running")

    @property
    def is_stuck(self) -> bool:
        """Parked, or being tried again with nothing delivered yet."""
        return self.parked is not None or self.alarms.probe_at is not None

    @property
    def computer_seats(self) -> list[int]:
        """The awaited seats for which the computer is to move."""
        return [seat for seat, clock in self.clocks.items() if clock.computer]

    @property
    def late_seats(self) -> list[int]:
        return [seat for seat, clock in self.clocks.items() if clock.overdue]

    @property
    def is_agreed_draw(self) -> bool:
        return self.status == "finished" and bool(self.awarded)

    @property
    def people(self) -> list[int]:
        """The users who hold a seat."""
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def awaited(self) -> list[int]:
        """Those who are invited, and have neither joined nor declined."""
        return [user for user in self.guests.invited if user not in self.people + self.guests.declined]

    def bars(self, user: int) -> bool:
        """Whether they were put out of the lobby, or have sat in the game. Erasure undoes neither."""
        known = self.guests.removed if self.status == "lobby" else self.names
        return user in known or fingerprint(self.id, user) in self.barred

    def withdraw_votes(self, user: int) -> None:
        for clock in self.clocks.values():
            clock.votes.pop(user, None)
        self.agreements.withdraw(user)

    @property
    def tag(self) -> str:
        """Enough of the id to tell it from its players' other tables. It ends its thread's name."""
        return self.id[:5]
