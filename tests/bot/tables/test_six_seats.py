"""Six seats doing anything in sealed rounds, in any order, checked against what each last chose."""

import asyncio
import random
from contextlib import AsyncExitStack
from unittest.mock import patch

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from bot.model.shards import SOLE
from bot.model.table import Place
from bot.store import log, outbox
from bot.store.opening import open_database
from bot.tables.actions import erasure, lateness, lobby, places, seats, turns
from bot.tables.manager import Manager
from bot.tables.refusals import Refusal
from bot.tables.time import alarms
from bot.tables.time.pace import DAY
from games import Chance
from games.core.steps import take_step
from tests.bot.tables.test_manager import caller
from tests.support import snowballs

any_seat, picks = st.integers(0, 5), st.integers(0, 4)


class SixSeats(RuleBasedStateMachine):
    """All runs share one database, each with a table and people of its own."""

    def __init__(self, location, runner, users, seen):
        super().__init__()
        self.location, self.run, self.users, self.seen = location, runner.run, users, seen
        self.open, self.now = AsyncExitStack(), 0.0
        self.chosen = {}
        """What should be sealed, by seat."""
        self.checked, self.told_upto = 0, -1
        self.restart()

    def teardown(self):
        self.run(self.open.aclose())

    def look(self):
        self.game = self.run(self.manager.game(self.id))
        return self.game

    async def change(self, deed, *arguments):
        try:
            async with self.manager.changing(self.id) as change:
                await deed(change, *arguments)
        except Refusal:
            return False
        return True

    def do(self, deed, *arguments):
        return self.run(self.change(deed, *arguments))

    @initialize(seed=st.integers(0, 99))
    def start(self, seed):
        host, *guests = (caller(next(self.users)) for _ in range(6))

        async def open_lobby():
            async with self.manager.batch() as batch:
                place = Place(1, host.id, in_place=True)
                return (await lobby.open_lobby(batch, host, "snowballs", place)).table.id

        self.id = self.run(open_lobby())
        with patch("secrets.token_bytes", random.Random(seed).randbytes):
            for guest in guests:
                assert self.do(lobby.join, guest)
        assert self.look().awaited == list(range(6))

    @rule()
    def restart(self):
        async def reopen():
            await self.open.aclose()
            return Manager(
                await self.open.enter_async_context(open_database(self.location)), lambda: self.now
            )

        self.manager = self.run(reopen())

    def press(self, seat, pick):
        """From a panel that was opened before this step. What is accepted becomes the seat's choice."""
        game = self.game
        moves = game.rules.moves(game.position(seat))
        move, user = moves[pick % len(moves)], game.table.seats[seat].user

        async def play(change):
            if seat in game.table.computer_seats:
                turns.require_version(change.game, game.table.version)
                await change.move(seat, move)
            else:
                await turns.play(change, user, move, game.table.version)
            self.seen.add("change of mind" if seat in self.chosen else "move")
            self.chosen[seat] = move

        return self.change(play)

    def press_together(self, wanted, pick):
        game = self.game
        able = [
            s
            for s in wanted
            if s in game.choosing and (game.table.seats[s].user or s in game.table.computer_seats)
        ]

        async def race():
            return await asyncio.gather(*(self.press(seat, pick + n) for n, seat in enumerate(able)))

        if not all(self.run(race())):
            assert self.look().state.round == game.state.round + 1, "only the round's end makes a panel stale"
            self.seen.add("too late")

    @rule(wanted=st.lists(any_seat, min_size=1, max_size=3, unique=True), pick=picks)
    def choose(self, wanted, pick):
        self.press_together(wanted, pick)

    @rule(other=any_seat, pick=picks)
    def race_to_be_last(self, other, pick):
        self.press_together(dict.fromkeys([*self.game.awaited, other]), pick)

    @rule(
        seat=any_seat, how=st.sampled_from(["nobody", "computer", "volunteer", "erase"]), moves=st.booleans()
    )
    def go(self, seat, how, moves):
        self.press_together([seat] if moves and self.game.awaited != [seat] else [], seat)
        if (user := self.game.table.seats[seat].user) and self.game.choosing:
            if how == "erase":
                self.run(erasure.erase(self.manager, user))
            else:
                assert self.do(seats.resign, user, how)
            self.seen.add(how if seat in self.chosen else "")
            self.gone(seat)

    def gone(self, seat):
        self.chosen.pop(seat, None)
        if self.look().table.seats[seat].has_left:
            self.chosen = {other: move for other, move in self.chosen.items() if move != ("at", str(seat))}

    @rule()
    def volunteer(self):
        person = caller(next(self.users))
        if self.do(seats.take_seat, person):
            self.gone(self.look().seat_of(person.id))

    @rule(deed=st.sampled_from(["cover", "computer"]), pick=picks)
    def be_absent(self, deed, pick):
        absent = list(self.game.awaited_people)[:2]
        self.press_together([seat for seat in self.game.awaited if absent and seat not in absent], pick)
        for _ in range(3):
            self.deliver()
            self.now += 2 * DAY
            assert self.do(alarms.ring)
            if self.look().table.late_seats:
                break
        table = self.look().table
        if not table.late_seats or table.dormant:
            return
        assert not any(table.seats[seat].sealed for seat in table.late_seats)
        late = table.late_seats[pick % len(table.late_seats)]
        for user in table.people:
            since = table.clocks[late].since
            if deed == "cover":
                self.do(lateness.cover_turn, user, since, late)
            else:
                self.do(lateness.vote, user, deed, since, late)
        after = self.look().table
        assert set(after.late_seats) >= set(table.late_seats) - {late}
        self.seen.add(f"absent: {deed}" if late in after.computer_seats else "")

    @rule()
    def deliver(self):
        while delivery := self.run(outbox.first(self.manager.reader, SOLE, self.id)):
            if delivery.kind == "post":
                assert delivery.since == self.told_upto, "a round is posted twice or never"
                self.told_upto = delivery.upto
            self.do(places.delivered, delivery)

    @invariant()
    def each_last_choice_is_sealed_or_has_been_played_once(self):
        game = self.look()
        table, chance = game.table, Chance(game.table.seed)
        state = game.rules.start(6, table.options, chance)
        for number, entry in enumerate(self.run(log.entries(self.manager.reader, self.id, 0, table.last)), 1):
            if step := entry.step:
                state, _step = take_step(game.rules, state, step.seat, step.move, chance)
                if step.move and number > self.checked:
                    assert self.chosen.pop(step.seat) == step.move
        self.checked = table.last
        assert state == game.state
        assert not state.aims or not table.is_open
        assert table.last == table.shown
        sealed = {number: seat.sealed.move for number, seat in enumerate(table.seats) if seat.sealed}
        assert sealed == (self.chosen if table.is_open else {})
        assert list(table.clocks) == game.awaited
        if table.is_open:
            assert game.awaited
            assert table.computer_due or table.dormant or table.wake_at is not None
        self.seen.add(table.status)


def one_of_everything(machine):
    """Random runs need not meet every case, so this one does."""
    machine.start(seed=0)
    for deed, arguments in [
        (machine.choose, ([0, 1], 0)),
        (machine.choose, ([0], 1)),
        (machine.restart, ()),
        (machine.go, (0, "nobody", True)),
        (machine.go, (1, "erase", True)),
        (machine.be_absent, ("cover", 0)),
        (machine.race_to_be_last, (5, 0)),
        (machine.be_absent, ("computer", 0)),
        *[(machine.race_to_be_last, (5, 0))] * snowballs.ROUNDS,
    ]:
        machine.each_last_choice_is_sealed_or_has_been_played_once()
        deed(*arguments)
    machine.each_last_choice_is_sealed_or_has_been_played_once()
    machine.teardown()


def test_six_seats_through_sealed_rounds(location, site):
    snowballs.install(site)
    users, seen = iter(range(1, 10_000)), set()
    limits = settings(
        derandomize=True,
        database=None,
        max_examples=15,
        stateful_step_count=25,
        deadline=None,
        phases=[Phase.generate],
    )
    with asyncio.Runner() as runner:
        one_of_everything(SixSeats(location, runner, users, seen))
        assert seen >= {
            "change of mind",
            "too late",
            "nobody",
            "erase",
            "absent: cover",
            "absent: computer",
            "finished",
        }
        run_state_machine_as_test(lambda: SixSeats(location, runner, users, seen), settings=limits)
