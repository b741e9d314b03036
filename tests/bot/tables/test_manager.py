"""Anyone doing anything to one table, in any order, with restarts."""

import asyncio
import random
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import msgspec
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.model.shards import SOLE
from bot.model.table import Place
from bot.store import log, outbox
from bot.store.opening import open_database
from bot.tables.actions import endings, erasure, lateness, lobby, places, seats, turns
from bot.tables.caller import Caller
from bot.tables.manager import Manager
from bot.tables.refusals import Refusal
from bot.tables.time import alarms
from games import CATALOG, Chance, IllegalMove
from games.core.steps import take_step

users = st.integers(1, 4)


def caller(user):
    return Caller(user, f"Player {user}", server=1)


class OneTable(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner = asyncio.Runner()
        self.folder = TemporaryDirectory()
        self.open = AsyncExitStack()
        self.luck = ExitStack()
        self.now = 0.0
        self.version = 0
        self.told_upto = -1
        self.restart()

    def teardown(self):
        self.runner.run(self.open.aclose())
        self.runner.close()
        self.luck.close()
        self.folder.cleanup()

    @property
    def game(self):
        return self.runner.run(self.manager.game(self.id))

    def attempt(self, deed, *arguments):
        """Whatever is refused must leave the table as it was."""

        async def run():
            async with self.manager.changing(self.id) as change:
                await deed(change, *arguments)

        before = self.game.table
        try:
            self.runner.run(run())
        except (Refusal, IllegalMove):
            assert self.game.table == before
            return False
        return True

    @initialize(game=st.sampled_from(sorted(CATALOG)), players=st.integers(2, 3), seed=st.integers(0, 99))
    def start(self, game, players, seed):
        # Hypothesis must be able to repeat a run, so the seating and the luck come from it too.
        self.luck.enter_context(patch("secrets.token_bytes", random.Random(seed).randbytes))

        async def open_lobby():
            async with self.manager.batch() as batch:
                return (await lobby.open_lobby(batch, caller(1), game, Place(1, 2, in_place=True))).table.id

        self.id = self.runner.run(open_lobby())
        for user in range(2, players + 1):
            assert self.attempt(lobby.join, caller(user))
        assert self.attempt(lobby.start, 1)

    @rule()
    def restart(self):
        async def reopen():
            await self.open.aclose()
            database = await self.open.enter_async_context(open_database(Path(self.folder.name) / "t.db"))
            return Manager(database, lambda: self.now)

        self.manager = self.runner.run(reopen())

    @rule(picks=st.lists(st.integers(0, 500), min_size=1, max_size=4))
    def play_on(self, picks):
        for pick in picks:
            game = self.game
            if game.to_act is not None:
                moves = game.rules.moves(game.state)
                move = moves[pick % len(moves)]
                if game.table.computer_due:
                    assert self.attempt(lambda change, game=game, move=move: change.step(game.to_act, move))
                else:
                    assert self.attempt(turns.play, game.user_to_act, move, game.table.version) != bool(
                        game.table.parked
                    )

    @rule(user=users, lag=st.integers(0, 1))
    def move_out_of_place(self, user, lag):
        game = self.game
        if game.to_act is not None and (lag or not game.is_turn_of(user)):
            assert not self.attempt(
                turns.play, user, game.rules.moves(game.state)[0], game.table.version - lag
            )

    @rule()
    def undo(self):
        before = self.game
        if self.attempt(turns.undo, before.user_to_act or 1, before.table.version):
            after = self.game
            assert (after.table.drawn, after.to_act) == (before.table.drawn, before.to_act)
            assert after.table.last >= after.table.shown == before.table.shown

    @rule(user=users, deed=st.sampled_from(["computer", "volunteer", "cover", "claim", "sit", "abandon"]))
    def see_to_a_seat(self, user, deed):
        table = self.game.table
        version = table.version if deed == "abandon" else table.wait.since
        match deed:
            case "cover" | "claim":
                self.attempt(lateness.cover_turn if deed == "cover" else lateness.claim_win, user, version)
            case "sit":
                self.attempt(seats.take_seat, caller(user))
            case "abandon":
                self.attempt(endings.agree_to_abandon, user, version)
            case _:
                self.attempt(lateness.vote, user, deed, version)

    @rule(user=users, how=st.sampled_from(["nobody", "computer", "volunteer", "erase"]))
    def go(self, user, how):
        if how == "erase":
            self.runner.run(erasure.erase(self.manager, user))
        else:
            self.attempt(seats.resign, user, how)

    @rule()
    def deliver(self):
        while delivery := self.runner.run(outbox.first(self.manager.reader, SOLE, self.id)):
            if delivery.kind == "post":
                assert delivery.since == self.told_upto, "a turn is posted twice or never"
                assert self.runner.run(log.states(self.manager.reader, self.id, delivery.upto, delivery.upto))
                self.told_upto = delivery.upto
            self.attempt(places.delivered, delivery)
        table = self.game.table
        assert table.computer_due or self.told_upto == table.shown

    @rule()
    def let_the_time_run_out(self):
        status = self.game.table.status
        for _ in range(3):
            self.deliver()
            self.now += 2 * 86400
            assert self.attempt(alarms.ring)
        assert self.game.table.status == status

    @invariant()
    def the_log_replays_to_the_stored_state(self):
        game = self.game
        table, chance = game.table, Chance(game.table.seed)
        state = game.rules.start(len(table.seats), table.options, chance)
        for entry in self.runner.run(log.entries(self.manager.reader, self.id, 0, table.last)):
            if entry.step:
                state, step = take_step(game.rules, state, entry.step.seat, entry.step.move, chance)
                assert msgspec.json.encode(step) == msgspec.json.encode(entry.step)
        assert (state, chance.drawn) == (game.state, table.drawn)

    @invariant()
    def the_table_is_whole(self):
        game = self.game
        assert game.table.version >= self.version
        self.version = game.table.version
        assert len(set(game.people)) == len(game.people)
        assert set(game.people) <= set(game.table.names)
        if game.table.status == "running":
            if game.people:
                # Erasing the person whom a dormant game awaits gives their seat away, and wakes nobody.
                assert game.table.computer_due or game.user_to_act or game.table.dormant
            else:
                assert game.table.dormant
                assert any(seat.may_return for seat in game.table.seats)
            assert game.table.computer_due or game.table.dormant or game.table.wake_at is not None


TestOneTable = OneTable.TestCase
TestOneTable.settings = settings(
    derandomize=True,
    database=None,
    max_examples=25,
    stateful_step_count=25,
    deadline=None,
    phases=[Phase.generate],
)
