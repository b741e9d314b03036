"""A table together with its rules and its state."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, NoReturn

from bot.model.delivery import ABOUT_A_SEAT, Delivery
from bot.model.errors import GameFailed, Unreadable
from bot.model.log import Entry, Saved
from bot.model.table import Table, Wait
from bot.store import log
from bot.store.log import BAD_STATE
from bot.store.sql import Sql
from bot.store.tables import BAD_ROW
from bot.tables.guard import GameFault, guarded
from bot.tables.refusals import (
    ComputerHasSeat,
    ComputerHasTurn,
    GameOver,
    NotSeated,
    NotStarted,
    OwnTournamentGame,
    Refusal,
    TableParked,
    TournamentTable,
)
from bot.tables.time.pace import PACES
from games import CATALOG
from games.core.options import settle, still_offered
from games.core.rounds import awaited_seats, position_of
from games.core.rules import AnyRules
from games.core.types import View

HostsDeed = Literal["add_computer", "configure", "cancel", "start", "remove"]


@dataclass(eq=False)
class NotHost(Refusal):
    game: "Game"
    deed: HostsDeed


@dataclass(eq=False)
class NotYourTurn(Refusal):
    game: "Game"
    waiting_for: int
    """A seat."""


class Game:
    """Whatever of it cannot be read raises `Unreadable`, which `on_unreadable` is told of first."""

    def __init__(
        self,
        table: Table,
        latest: Saved | None,
        shown: Saved | None,
        on_unreadable: Callable[[Unreadable], None] = lambda error: None,
    ) -> None:
        self.table = table
        self._on_unreadable = on_unreadable
        if table.game not in CATALOG:
            self._give_up(f"its game, {table.game}, is not installed")
        # Until a game has been stored no clock runs, and whoever asked is told of the failure.
        self._on_fault: Callable[[GameFault], None] = (
            partial(_set_aside, table.id, on_unreadable) if latest else lambda fault: None
        )
        self.rules: AnyRules = guarded(table.game, CATALOG[table.game], self._on_fault)
        """A call that hangs sets the table aside. One that raises does so only where it is `essential`."""
        self._latest = latest
        self._shown = shown
        self.known_entries: dict[int, Entry] = {}
        """Those of its log that have been written or read through this object, by number."""
        self._last_asked: tuple[Any, tuple[int, ...]] = None, ()
        """A state, and the seats that it awaits. A turn asks that of one state dozens of times."""

    @cached_property
    def state(self) -> Any:
        """The state now, perhaps in the middle of a turn."""
        return self.decode(self._latest)

    @cached_property
    def shown_state(self) -> Any:
        """The state as it was when the turn in progress began."""
        return self.decode(self._shown)

    def decode(self, saved: Saved | None) -> Any:
        self.require_started()
        if saved is None:
            self._give_up(BAD_STATE)
        try:
            return self.rules.load(saved.state, saved.rules)
        except GameFault:
            self._give_up(
                "it was saved by a newer Threadtop" if saved.rules > self.rules.version else BAD_STATE
            )

    async def entries(self, sql: Sql, since: int, upto: int) -> dict[int, Entry]:
        """The entries after `since`, by number. They hold every seat's secrets."""
        known, wanted = self.known_entries, range(since + 1, upto + 1)
        if any(number not in known for number in wanted):
            known.update(enumerate(await log.entries(sql, self.table.id, since, upto), start=since + 1))
        return {number: known[number] for number in sorted(known) if number in wanted}

    def require_readable(self) -> None:
        """Meet now whatever would otherwise fail in the middle of a list or a move."""
        table = self.table
        if table.pace not in PACES or (table.status == "running" and table.opening is None):
            self._give_up(BAD_ROW)
        if table.opening:
            with self.essential():
                self.rules.turn(self.state)
                if any(seat not in range(len(table.seats)) for seat in self._awaited_by_rules()):
                    self._give_up(BAD_ROW)
            if table.shown != table.last:
                self.shown_state = self.decode(self._shown)

    @contextmanager
    def essential(self) -> Iterator[None]:
        """The table cannot go on without what the block asks of its rules."""
        try:
            yield
        except GameFault as fault:
            self._on_fault(fault)
            raise

    def _give_up(self, reason: str) -> NoReturn:
        error = Unreadable(self.table.id, reason)
        self._on_unreadable(error)
        raise error

    def _awaited_by_rules(self) -> tuple[int, ...]:
        if self._last_asked[0] is not self.state:
            self._last_asked = self.state, awaited_seats(self.rules, self.state)
        return self._last_asked[1]

    @property
    def to_act(self) -> int | None:
        return next(iter(self.choosing), None)

    @property
    def user_to_act(self) -> int | None:
        return None if self.to_act is None else self.table.seats[self.to_act].user

    @property
    def choosing(self) -> tuple[int, ...]:
        """The seats that may choose a move now, or change one that they have sealed."""
        return self._awaited_by_rules() if self.table.status == "running" else ()

    @property
    def is_round(self) -> bool:
        """Whether several seats are choosing, so that their moves are sealed."""
        return len(self.choosing) > 1

    def position(self, seat: int) -> Any:
        """The state in which a seat that is choosing does so. It holds no sealed move."""
        return position_of(self.rules, self.state, seat)

    @property
    def awaited(self) -> list[int]:
        """The seats whose move the table waits for. Each has a clock."""
        return sorted(seat for seat in self.choosing if not self.table.seats[seat].sealed)

    @property
    def awaited_people(self) -> dict[int, int]:
        """By seat, those who are awaited and for whom the computer is not moving."""
        holders = {
            seat: self.table.seats[seat].user
            for seat, clock in self.table.clocks.items()
            if not clock.computer
        }
        return {seat: user for seat, user in holders.items() if user is not None}

    def seat_or_mover(self, seat: int | None) -> int:
        """A delivery or a button that names no seat is about the one to act."""
        return (self.to_act or 0) if seat is None else seat

    def wait_of(self, delivery: Delivery) -> Wait | None:
        """What the delivery was queued in, unless that is over."""
        table, seat = self.table, self.seat_or_mover(delivery.seat)
        wait = table.clocks.get(seat) if delivery.kind in ABOUT_A_SEAT else table.wait
        return wait if wait and delivery.upto >= wait.since else None

    @property
    def ranks(self) -> list[int]:
        """Each seat's place in a finished game."""
        if self.table.awarded:
            return self.table.awarded
        with self.essential():
            ranks = self.rules.ranks(self.state)
            if not isinstance(ranks, Sequence) or len(ranks) != len(self.table.seats):
                raise GameFault(f"its game, {self.table.game}, does not give each seat a place in `ranks`")
        return list(ranks)

    @property
    def options(self) -> dict[str, str]:
        """The table's options, with the default of any that its game has gained, or has dropped a value of.

        A lobby's are those that it would start with now.
        """
        options = self.rules.options
        return settle(options, still_offered(options, self.table.options | self.recommended))

    @property
    def recommended(self) -> dict[str, str]:
        """What the game recommends for those who are seated, of the options that the host has left to it."""
        advice = self.rules.recommended(self.players_at_start, self.table.practice)
        return {name: advice[name] for name in self.table.unchosen if name in advice}

    @property
    def players_at_start(self) -> int:
        return max(len(self.table.seats), self.rules.players[0])

    @property
    def people(self) -> list[int]:
        return self.table.people

    @property
    def seats_in_play(self) -> int:
        return sum(not seat.has_left for seat in self.table.seats)

    @property
    def is_everyone_late(self) -> bool:
        return len(self.table.late_seats) == self.seats_in_play > 1

    def seat_of(self, user: int) -> int | None:
        return next((number for number, seat in enumerate(self.table.seats) if seat.user == user), None)

    def is_turn_of(self, user: int) -> bool:
        return user in self.awaited_people.values()

    def may_move(self, user: int) -> bool:
        """It is their turn, or they can still change their sealed move."""
        seat = self.seat_of(user)
        return seat in self.choosing and seat not in self.table.computer_seats

    def awaits(self, user: int) -> bool:
        return self.is_turn_of(user) and not self.table.parked

    def view_for(self, user: int) -> View:
        """What the user may see. Only the player who is making a turn sees it before it is over."""
        seat = self.seat_of(user)
        state = self.position(seat) if seat is not None and seat in self.choosing else self.shown_state
        view: View = self.rules.view(state, seat)
        return view

    def last_entry_for(self, user: int) -> int:
        return self.table.last if self.user_to_act == user else self.table.shown

    def require_started(self) -> None:
        if self.table.opening is None:
            raise NotStarted

    def require_running(self) -> None:
        self.require_started()
        if self.table.status != "running":
            raise GameOver

    def require_unparked(self) -> None:
        if self.table.parked:
            raise TableParked(self.table)

    def require_friendly(self) -> None:
        """A tournament's players cannot change their seats or clocks."""
        if self.table.tournament:
            raise TournamentTable

    def require_impartial(self, moderator: int) -> None:
        """In a tournament even no result is one, since the higher seed may go on."""
        if self.table.tournament and self.seat_of(moderator) is not None:
            raise OwnTournamentGame

    def require_seat(self, user: int) -> int:
        self.require_running()
        return self.require_held_seat(user)

    def held_seat(self, user: int) -> int | None:
        """Their seat or, once the game is over, one that they were the last person to hold."""
        seat = self.seat_of(user)
        if seat is not None or self.table.is_open:
            return seat
        return next((number for number, each in enumerate(self.table.seats) if each.former == user), None)

    def require_held_seat(self, user: int) -> int:
        self.require_started()
        seat = self.held_seat(user)
        if seat is not None:
            return seat
        if any(s.former == user and s.may_return for s in self.table.seats):
            raise ComputerHasSeat
        raise NotSeated

    def require_turn(self, user: int) -> int:
        seat = self.require_seat(user)
        self.require_unparked()
        if self.awaited and seat not in self.choosing:
            raise NotYourTurn(self, self.awaited[0])
        if seat in self.table.computer_seats:
            raise ComputerHasTurn
        return seat


def _set_aside(table_id: str, on_unreadable: Callable[[Unreadable], None], fault: GameFault) -> None:
    error = GameFailed(table_id, str(fault))
    on_unreadable(error)
    raise error from fault
