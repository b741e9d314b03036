"""Whatever one player does, the others get their turn or a remedy within the stated limits."""

import asyncio
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from msgspec.structs import replace

from bot.model.shards import SOLE
from bot.model.table import Place
from bot.store import outbox
from bot.store.opening import open_database
from bot.tables.actions import endings, lateness, lobby, pacing, places, profiles, turns
from bot.tables.caller import Caller
from bot.tables.manager import Manager
from bot.tables.refusals import Refusal
from bot.tables.time import alarms
from bot.tables.time.pace import DAY, HOUR, MINUTE

# For each pace: a turn, the reserve, Away, and quiet hours holding back each reminder and deadline.
LIMITS = {
    "live": (10 * MINUTE, 10 * MINUTE, 0, 0),
    "daily": (DAY, 2 * DAY, 30 * DAY, 3 * 16 * HOUR),
    "relaxed": (30 * DAY, 0, 30 * DAY, 10 * 16 * HOUR),
}
TRICKS = ["quiet", "away", "cover", "back", "fiddle", "wake", "pause", "pace", "abandon"]


class Staller(RuleBasedStateMachine):
    """The other player moves at once, and agrees to nothing."""

    def __init__(self):
        super().__init__()
        self.runner, self.folder, self.open = asyncio.Runner(), TemporaryDirectory(), AsyncExitStack()
        self.now = self.turn_began = 0.0
        self.away_until = self.time_away = 0.0
        self.extra_taken = 0.0
        """The time beyond their turns' own for which the staller has held the game, with no remedy."""
        path = Path(self.folder.name) / "t.db"
        self.manager = Manager(self.runner.run(self.open.enter_async_context(open_database(path))), self.time)

    def time(self):
        return self.now

    def teardown(self):
        self.runner.run(self.open.aclose())
        self.runner.close()
        self.folder.cleanup()

    @initialize(pace=st.sampled_from(sorted(LIMITS)))
    def start(self, pace):
        self.pace = pace
        self.runner.run(self._start())

    @rule(
        tricks=st.lists(st.sampled_from(TRICKS), min_size=1, max_size=3), every=st.sampled_from([0.6, 3, 29])
    )
    def keep_stalling(self, tricks, every):
        """Repeat the tricks, since most would gain time only by being renewed."""
        self.runner.run(self._stall(tricks, every * (5 * MINUTE if self.pace == "live" else DAY)))

    @rule()
    def end_the_turn(self):
        self.runner.run(self._end_the_turn())

    async def _start(self):
        async with self.manager.batch() as batch:
            change = await lobby.open_lobby(batch, Caller(1, "Ann", 1), "starcastles", Place(1, 2, True))
            await lobby.configure(change, 1, "pace", self.pace)
            await lobby.join(change, Caller(2, "Bo", 1))
            await lobby.start(change, 1)
        self.id = change.table.id
        self.staller, self.other = change.game.people
        await self._settle()

    async def _do(self, deed, *arguments):
        async with self.manager.changing(self.id) as change:
            await deed(change, *arguments)
        self.game = change.game

    async def _settle(self):
        """Play for the computer and the other player, and deliver the outbox."""
        self.game = await self.manager.game(self.id)
        if self.game.table.computer_due:
            await self._end_the_turn()
        while delivery := await outbox.first(self.manager.reader, SOLE, self.id):
            await self._do(places.delivered, delivery)

    async def _end_the_turn(self):
        async def play(change):
            change.touch()
            rules, state = change.game.rules, change.game.state
            await change.step(change.game.to_act, next(m for m in rules.moves(state) if m[0] != "gem"))

        for user in (self.staller, self.other):
            while self.game.user_to_act == user:
                await self._do(play)
        self.turn_began = self.now
        # The computer would otherwise play the game out.
        await self._set(computer_covers=False)

    async def _set(self, **changes):
        await profiles.update(self.manager, self.staller, lambda profile: replace(profile, **changes))
        await self._settle()

    async def _trick(self, trick):
        user, game, minute = self.staller, self.game, int(self.now % DAY // MINUTE)
        match trick:
            case "away" | "cover":
                self.away_until = self.now + 30 * DAY
                await self._set(away_until=self.away_until, computer_covers=trick == "cover")
            case "back":
                self.away_until = 0.0
                await self._set(away_until=None)
            case "quiet":
                await self._set(quiet=(minute, (minute + 16 * 60) % (24 * 60)))
            case "fiddle":
                gem = next(move for move in game.rules.moves(game.state) if move[0] == "gem")
                await self._do(turns.play, user, gem, game.table.version)
                await self._do(turns.undo, user, self.game.table.version)
            case "wake":
                await self._do(turns.wake, user)
            case "pause" | "pace":
                await self._do(pacing.agree, user, "pause" if trick == "pause" else "relaxed")
            case "abandon":
                await self._do(endings.agree_to_abandon, user, game.table.version)
        await self._settle()

    async def _stall(self, tricks, seconds):
        for _ in range(12):
            for trick in tricks:
                if self.game.table.status == "finished":
                    return
                began, was_overdue = self.game.table.shown, self.game.table.late_seats
                with suppress(Refusal):
                    await self._trick(trick)
                assert self.game.table.status != "abandoned"
                assert self.game.table.late_seats or not was_overdue or self.game.table.shown != began
            if self.game.table.status == "finished":
                return
            until = self.now + seconds
            while (wake_at := self.game.table.wake_at) is not None and wake_at <= until:
                self._pass_time(wake_at)
                await self._do(alarms.ring)
                await self._settle()
            self._pass_time(until)
            if self.game.table.late_seats:
                await self._require_a_remedy()
                return

    def _pass_time(self, until):
        turn, reserve, away, quiet = LIMITS[self.pace]
        if not self.game.table.late_seats:
            self.extra_taken += max(until - max(self.now, self.turn_began + turn + quiet), 0)
        self.time_away += max(min(until, self.away_until) - self.now, 0)
        assert self.extra_taken <= reserve + min(self.time_away, away) + 1
        self.now = until

    async def _require_a_remedy(self):
        async with self.manager.changing(self.id) as change:
            # A vote to wait passes the checks that every remedy has, and leaves the turn as it is.
            await lateness.vote(change, self.other, "wait", change.table.wait.since)
        await self._settle()


TestStaller = Staller.TestCase
TestStaller.settings = settings(
    derandomize=True, database=None, max_examples=30, stateful_step_count=6, deadline=None
)
