"""One change to one table, inside a transaction."""

import msgspec

from bot.model.delivery import DeliveryKind
from bot.model.log import Entry, Note, Saved
from bot.model.people import Profile
from bot.model.plan import Sealed
from bot.model.table import Table
from bot.store import log, outbox, people, servers, tables, tournaments
from bot.store.sql import Sql
from bot.tables import notes, plans, sealing, status
from bot.tables.game import Game
from bot.tables.guard import GameFault
from bot.tables.results import ratings
from bot.tables.time import allowances, clocks
from bot.tables.time.pace import CANCELLED_LOBBY_LIFE
from games import Chance, IllegalMove
from games.core.steps import Step, as_data, hands_over, open_game, take_step
from games.core.types import Move


def _for_its_tournament(table: Table) -> tuple[object, ...]:
    """All that a tournament follows of a table."""
    return table.is_open, table.late_seats, table.paused, table.parked


def _is_news_to_its_channel(table: Table) -> bool:
    """A public game between people, which has a result. A tournament tells its own."""
    has_result = table.status == "finished" or bool(table.awarded)
    founders = sum(seat.founder is not None for seat in table.seats)
    return has_result and founders > 1 and not (table.place.private or table.tournament)


class Change:
    """Actions alter `table`. `save` works out what follows, and writes it."""

    def __init__(self, sql: Sql, game: Game, now: float, revision: int | None) -> None:
        """`revision` is that of the row as it was read, or None for one that has just been inserted."""
        self.sql = sql
        self.game = game
        self.table = game.table
        self.now = now
        self.has_deliveries = False
        self.wakes_tournament = False
        self._as_followed = _for_its_tournament(game.table)
        self._revision = revision or 0
        self._was_open = game.table.is_open
        self._members = set() if revision is None else set(game.table.names)
        self._began_with = game.to_act
        # An action may end the turn, and its clock with it.
        allowances.charge(game.table, now)

    def touch(self) -> None:
        """A person has done something here, so the table is not idle."""
        self.table.touched_at, self.table.dormant = self.now, False

    async def queue(self, kind: DeliveryKind, since: int = 0, *, seat: int | None = None) -> None:
        await outbox.add(self.sql, self.table, kind, self.now, since, seat)
        self.has_deliveries = True

    async def queue_post(self) -> None:
        """Tell all that has not been posted."""
        await self.queue("post", since=self.table.posted)
        self.table.posted = self.table.shown

    def post_again(self, since: int) -> None:
        """The next post also tells the entries after this one."""
        self.table.posted = min(self.table.posted, since)

    def expose_seed(self) -> None:
        # A game that uses chance has drawn by the end of its set-up.
        self.table.seed_exposed = self.table.drawn > 0

    async def begin(self, seed: bytes) -> None:
        """Set the game up, and write its opening state as entry 0."""
        table, chance = self.table, Chance(seed)
        status.start(table)
        state, table.opening = open_game(self.game.rules, len(table.seats), table.options, chance)
        table.seed, table.drawn = seed, chance.drawn
        self.game.state = self.game.shown_state = state
        self.game.require_readable()
        clocks.restart(self.game)
        entry = Entry(set_up=as_data(self.game.rules.set_up_events(state)))
        await log.append(self.sql, table.id, 0, entry, self._saved())

    async def move(self, seat: int, move: Move) -> None:
        """Play the move or, in a round, seal it. The last to be sealed has them all played."""
        table = self.table
        if not self.game.is_round:
            return await self.step(seat, move)
        is_news = table.seats[seat].sealed is None
        sealing.seal(self.game, seat, move)
        table.agreements.note_move(seat)
        await self._play_round()
        # A post that is still to be queued says so itself.
        if is_news and table.posted == table.shown:
            await self.queue("moved")

    async def step(self, seat: int, move: Move) -> None:
        """Play the move that the seat to act, or the computer in its place, has just chosen."""
        is_covered = seat in self.table.computer_seats and self.table.seats[seat].user is not None
        await self._play(seat, move, is_covered)

    async def leave(self, seat: int, note: Note | None = None, user: int | None = None) -> None:
        """Take the seat out of the game."""
        game, before = self.game, self.game.state
        # A move that fails leaves others to try. There is no other way to leave.
        with game.essential():
            step = self._take_step(seat, None)
            self.table.agreements.note_move(seat)
            await self._log(Entry(step, note, user), is_public=True)
            self._end_if_over()
            if game.rules.turn(game.state) != game.rules.turn(before):
                self._hand_over()
            else:
                # Those who stay keep their time and their sealed moves.
                clocks.follow(game)

    async def note(self, note: Note, user: int | None = None) -> None:
        """Log a change to the seats or to the table, which everyone is told of."""
        await self._log(Entry(note=note, user=user), is_public=True)

    async def take_back(self) -> None:
        """Remove the latest entry, and return to the state before it."""
        table = self.table
        await log.remove(self.sql, table.id, table.last)
        self.game.known_entries.pop(table.last, None)
        table.last -= 1
        table.version += 1
        table.agreements.quitting = []
        [saved] = await log.states(self.sql, table.id, table.last, table.last)
        self.game.state = self.game.decode(saved)

    async def profiles(self) -> dict[int, Profile]:
        return await people.profiles(self.sql, self.game.people)

    async def save(self) -> None:
        table = self.table
        await self._play_round()
        await self._play_plans()
        has_closed = self._was_open and not table.is_open
        if has_closed and table.opening:
            await self._finish()
        elif has_closed and table.status == "cancelled":
            table.alarms.sweep_at = self.now + CANCELLED_LOBBY_LIFE
        notes.set_alarm(table, self.now)
        profiles = await self.profiles() if table.is_open else {}
        back_at = {seat: clock.back_at for seat, clock in table.clocks.items()}
        clocks.update_clock(self.game, profiles, self.now)
        for seat, clock in table.clocks.items():
            # A post that is still to come says so itself.
            if clock.back_at != back_at.get(seat) and clock.announced:
                await self.queue("away", seat=seat)
        # A post waits until a person is to act, so the computer's turns share the next one.
        if table.opening and table.posted < table.shown and not table.computer_due:
            await self.queue_post()
        if has_closed and table.opening:
            await self.queue("retire")
            if (
                _is_news_to_its_channel(table)
                and (await servers.load(self.sql, table.server)).announces_results
            ):
                await self.queue("result")
        await tables.update(self.sql, table, self._revision)
        if table.tournament and _for_its_tournament(table) != self._as_followed:
            await tournaments.wake(self.sql, table.tournament)
            self.wakes_tournament = True
        if table.names.keys() != self._members:
            await tables.set_members(self.sql, table.id, table.names.keys())

    async def _play(self, seat: int, move: Move, is_covered: bool) -> None:
        game, before = self.game, self.game.state
        step = self._take_step(seat, move)
        self.table.agreements.note_move(seat)
        await self._log_move(step, is_covered, ends_turn=hands_over(game.rules, before, game.state))

    async def _play_sealed(self, seat: int, sealed: Sealed) -> None:
        """A round's moves make one turn, which lasts while the next to act has one sealed."""
        step, following = self._take_step(seat, sealed.move), self.game.to_act
        is_last = following is None or self.table.seats[following].sealed is None
        await self._log_move(step, sealed.covered, ends_turn=is_last)

    async def _play_round(self) -> None:
        """Once no seat is awaited, the sealed moves are played in the rules' order, and told in one post."""
        game, table = self.game, self.table
        if not any(seat.sealed for seat in table.seats):
            return
        with game.essential():
            if sealing.drop_unplayable(game):
                self.post_again(table.shown - 1)
            clocks.follow(game)
            if game.awaited:
                return
            try:
                while (seat := game.to_act) is not None and (sealed := sealing.take_next(game)):
                    await self._play_sealed(seat, sealed)
            except IllegalMove:
                # The refusal would tell one player of another's move.
                raise GameFault(f"its game, {table.game}, refused a move that `skip_to` allowed") from None

    async def _play_plans(self) -> None:
        """Planned moves are part of the change that lets them be played: each happens once, in one post.

        Plans are short and only people make them, so this ends.
        """
        game, table, before = self.game, self.table, self.table.last
        while (seat := game.to_act) is not None and (move := plans.take_next(game)):
            await self._play(seat, move, is_covered=False)
            # `seen` stays, so its person's panel will still tell all since they were last there.
            table.seats[seat].lapsed, table.seats[seat].missed = False, 0
        if (
            table.last > before
            and seat is not None
            and seat == self._began_with
            and table.seats[seat].seen == before
        ):
            # The turn has come straight back to someone who has just moved, and whose panel says so.
            table.clocks[seat].announced = True

    async def _finish(self) -> None:
        plans.forget_all(self.table)
        if self.table.status == "finished":
            await ratings.record(self.sql, self.game)
        await self.queue("lobby")

    def _take_step(self, seat: int, move: Move | None) -> Step:
        game, chance = self.game, Chance(self.table.seed, self.table.drawn)
        game.state, step = take_step(game.rules, game.state, seat, move, chance)
        self.table.drawn = chance.drawn
        return step

    async def _log_move(self, step: Step, is_covered: bool, *, ends_turn: bool) -> None:
        events = map(self.game.rules.load_event, step.events)
        undoable = not (ends_turn or step.draws or any(event.stands for event in events))
        await self._log(Entry(step, undoable=undoable, covered=is_covered), is_public=ends_turn)
        self._end_if_over()
        if ends_turn:
            self._hand_over()

    def _end_if_over(self) -> None:
        if self.game.to_act is None:
            status.end(self.table, "finished")

    def _hand_over(self) -> None:
        sealing.forget_all(self.table)
        clocks.restart(self.game)

    async def _log(self, entry: Entry, is_public: bool) -> None:
        table = self.table
        table.last += 1
        table.version += 1
        table.agreements.quitting = []
        await log.append(self.sql, table.id, table.last, entry, self._saved())
        self.game.known_entries[table.last] = entry
        if is_public:
            if table.last > table.shown + 1:
                await log.drop_states_between(self.sql, table.id, table.shown, table.last)
            table.shown = table.last
            self.game.shown_state = self.game.state

    def _saved(self) -> Saved:
        return Saved(self.game.rules.version, msgspec.json.encode(self.game.state))
