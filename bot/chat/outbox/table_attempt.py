"""What each kind of a table's deliveries does in Discord."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from copy import copy

import discord
from msgspec.structs import replace

from bot.chat import languages, now
from bot.chat.base_client import BaseClient
from bot.chat.messages.screen import Screen
from bot.chat.outbox import direct_messages, threads
from bot.chat.outbox.attempt import Attempt, Way
from bot.chat.outbox.threads import CannotPost
from bot.chat.screens import clocks, draws, lobby, lobby_calls, notices, post
from bot.chat.transport import codes, sending
from bot.model.delivery import TALLIES, Delivery
from bot.model.log import REMOVALS, Note
from bot.model.people import Profile
from bot.model.table import Parked
from bot.tables.actions import lateness, places
from bot.tables.actions.profiles import who_may_be_pinged
from bot.tables.game import Game
from bot.tables.results import history, stats
from bot.tables.time.allowances import is_excused
from bot.tables.time.availability import is_away, is_quiet
from bot.words import _
from bot.words.story import story
from bot.workers.queues import TryLater

log = logging.getLogger(__name__)

_NEWS = ("post", "turn", "reminder", "overdue", "remedy", "back", "running")
_LOBBY_CALLS = {"ready": lobby_calls.ready, "closing": lobby_calls.closing}
_SEAT_LOST: tuple[Note, ...] = (
    "claimed",
    "forfeited",
    "replaced_by_computer",
    "replaced_by_volunteer",
    "missed_too_many",
)

Compose = Callable[[Sequence[int]], Awaitable[Screen]]
"""Makes a message, given the users whom it pings."""


class TableAttempt(Attempt):
    def __init__(self, client: BaseClient, game: Game, delivery: Delivery) -> None:
        super().__init__(client, delivery, languages.of_table(game.table))
        self._game = game
        self._table = game.table
        self._seat = game.seat_or_mover(delivery.seat)
        self._is_plain = False
        self._pinged: Sequence[int] = ()
        self._asleep: Sequence[int] = ()
        """Players whom the message has left out, since it pinged others aloud in their quiet hours."""
        self._told: Sequence[int] = ()
        """By a ping or a DM."""
        self._untold_losers: Sequence[int] = ()
        """The seats whose people the post could not tell that they have lost a turn or the seat."""

    @classmethod
    async def load(cls, client: BaseClient, table_id: str, delivery: Delivery) -> Attempt:
        return cls(client, await client.manager.game(table_id), delivery)

    def ways(self) -> list[Way]:
        return [self._run, self._run_plainly] if self._delivery.kind in _NEWS else [self._run]

    def hide_names(self) -> None:
        users = enumerate(self._table.names, start=1)
        names = {user: _("Player {number}", number=number) for number, user in users}
        self._game = copy(self._game)
        self._game.table = self._table = replace(self._table, names=names)

    async def settle_refusal(self, error: Exception) -> bool:
        table, kind = self._table, self._delivery.kind
        reason = error.reason if isinstance(error, CannotPost) else self._reason_to_park(error)
        if not reason:
            return False
        log.warning("Table %s is parked (%s): %s", table.id, reason, error.__cause__ or error)
        async with self._manager.changing(table.id) as change:
            # The refusal may be from a place that the table has left meanwhile.
            if change.table.place == table.place:
                if isinstance(error, CannotPost) and error.thread:
                    places.thread_opened(change, error.thread)
                await places.park(change, reason)
                if kind == "lobby":
                    await places.delivered(change, self._delivery)
        return True

    async def delivered(self, made: int | None) -> None:
        async with self._manager.changing(self._table.id) as change:
            await places.delivered(change, self._delivery, made)
            if self._delivery.kind == "post" and self._game.is_round:
                await places.round_posted(change, self._delivery, made, self._pinged, self._asleep)
            for seat in self._untold_losers:
                await change.queue("passed_over", seat=seat)

    async def dropped(self) -> None:
        async with self._manager.changing(self._table.id) as change:
            is_owed = await places.dropped(change, self._delivery)
        if is_owed:
            raise TryLater("The turn has not been announced, so its clock waits.")

    def _reason_to_park(self, error: Exception) -> Parked | None:
        """None means that the request itself was at fault, or that the table can do without it."""
        place, kind = self._table.place, self._delivery.kind
        is_optional = kind == "probe" or (kind == "lobby" and place.message is not None)
        if is_optional or not isinstance(error, discord.HTTPException):
            return None
        if place.thread is None or error.code in codes.TOO_MANY_THREADS:
            return "no_thread"
        if error.code in codes.UNKNOWN_PLACE:
            return "deleted"
        if error.code in (codes.LOCKED, codes.ARCHIVED):
            return "locked"
        return "forbidden" if error.status == 403 else None

    async def _run_plainly(self) -> int | None:
        """After a failure: only the ping and the buttons, with as little as possible left to go wrong."""
        self._is_plain = True
        return await self._run()

    async def _run(self) -> int | None:
        table, kind = self._table, self._delivery.kind
        will_have_thread = table.place.thread or (kind == "thread" and table.place.message)
        if kind not in ("lobby", "sweep", "retire", "expel", *_LOBBY_CALLS) and not will_have_thread:
            raise CannotPost("no_thread")
        match kind:
            case "lobby":
                return await self._show_lobby()
            case _ if kind in _LOBBY_CALLS:
                await self._call_host()
            case "thread":
                return await threads.open_thread(self._client, self._game, self._delivery)
            case "admit":
                users = [seat.user for seat in table.seats if seat.user and seat.to_admit]
                await threads.admit(self._client, self._game, self._thread.id, users)
            case "expel":
                await threads.expel(self._client, self._game)
            case "retire":
                await threads.retire(self._client, self._game)
            case "result":
                await self._announce_result()
            case "sweep" if table.place.message:
                await sending.delete_if_possible(self._client, table.place.lobby, table.place.message)
            case "probe":
                await self._probe()
            case "post":
                async with self._client.drawing_pool.unsent:
                    return await self._post()
            case "passed_over":
                await self._tell_passed_over()
            case _ if self._game.wait_of(self._delivery) is None or table.status != "running":
                pass
            case "moved":
                await self._show_who_has_moved()
            case _ if kind in TALLIES:
                return await self._tally()
            case _:
                await self._notice()
        return None

    @property
    def _thread(self) -> discord.PartialMessageable:
        assert self._table.place.thread is not None
        return self._client.get_partial_messageable(self._table.place.thread)

    async def _show_lobby(self) -> int | None:
        table, mark = self._table, self._delivery.mark
        channel, screen = (
            self._client.get_partial_messageable(table.place.lobby),
            lobby.lobby(self._game, mark),
        )
        if table.place.message:
            if not await sending.edit_if_possible(self._client, channel, table.place.message, screen):
                async with self._manager.changing(table.id) as change:
                    places.lose_lobby(change, table.place.message)
        elif table.status not in ("cancelled", "expired"):
            guests = await who_may_be_pinged(self._manager, table.guests.to_ping)
            found = await sending.find(channel, self._delivery)
            return found or await sending.send(channel, screen, mark, guests)
        return None

    async def _call_host(self) -> None:
        table, delivery = self._table, self._delivery
        screen = _LOBBY_CALLS[delivery.kind](self._game, delivery.mark)
        if not (screen and table.host and table.place.message):
            return
        if await sending.is_deleted(self._client, table.place.lobby, table.place.message):
            async with self._manager.changing(table.id) as change:
                places.lose_lobby(change, table.place.message)
            return
        await self._send_if_allowed(table.place.lobby, screen, [table.host])

    async def _announce_result(self) -> None:
        channel = self._table.place.channel
        # A forum holds only threads.
        if not isinstance(self._client.get_channel(channel), discord.ForumChannel):
            await self._send_if_allowed(channel, post.result_line(self._game, self._delivery.mark), [])

    async def _send_if_allowed(self, channel_id: int, screen: Screen, pinged: Sequence[int]) -> None:
        """For a message that the table can do without."""
        channel = self._client.get_partial_messageable(channel_id)
        try:
            if not await sending.find(channel, self._delivery):
                await sending.send(channel, screen, self._delivery.mark, pinged)
        except discord.HTTPException as error:
            if sending.will_pass(error):
                raise
            log.info("Table %s: its channel cannot be told: %s", self._table.id, error)

    async def _probe(self) -> None:
        if await sending.is_open(self._client, self._thread.id):
            async with self._manager.changing(self._table.id) as change:
                await places.unlocked(change)

    async def _post(self) -> int | None:
        game, table, delivery = self._game, self._table, self._delivery
        profiles = await self._manager.profiles(game.people)

        async def compose(pinged: Sequence[int]) -> Screen:
            view = game.rules.view(await history.public_state(self._manager, game, delivery.upto), None)
            told = await story(self._manager, game, None, delivery.since, delivery.upto)
            board = await self._client.post_drawing.picture(game, view)
            results = [] if table.is_open else await stats.results_at(self._manager, table.id)
            return post.post(game, delivery, view, told, board, pinged, profiles, results)

        passed_over = await self._passed_over()
        others = list(passed_over)
        if delivery.upto == table.shown and not table.is_open:
            # Whoever made the last move has just been told how it ended.
            others += [s.user for s in table.seats if s.user is not None and s.seen != table.last]
        players = [
            user
            for seat, user in game.awaited_people.items()
            if delivery.upto >= table.clocks[seat].since and not table.clocks[seat].announced
        ]
        made = await self._tell(compose, players, others, profiles)
        untold = set(passed_over).difference(self._told)
        self._untold_losers = [
            n for n, seat in enumerate(table.seats) if (seat.user or seat.former) in untold
        ]
        return made

    async def _tell_passed_over(self) -> None:
        """Silently, since they are away or in their quiet hours."""
        seat = self._table.seats[self._seat]
        user = seat.user if seat.missed else seat.former
        if user is None or not self._table.is_open:
            return

        async def compose(pinged: Sequence[int]) -> Screen:
            return notices.passed_over(self._game, user, self._delivery.mark)

        await self._send(compose, [user], silent=True)

    async def _show_who_has_moved(self) -> None:
        game, table, sent = self._game, self._table, self._table.round_post
        # Where there is more to tell, the next post shows it.
        if sent is None or sent.upto != table.shown:
            return
        pinged = [user for seat, user in game.awaited_people.items() if seat in sent.pinged]
        told = await story(self._manager, game, None, sent.since, sent.upto)
        view, profiles = game.rules.view(game.shown_state, None), await self._manager.profiles(game.people)
        delivery = replace(self._delivery, since=sent.since, upto=sent.upto)
        screen = post.post(game, delivery, view, told, None, pinged, profiles, results=())
        await sending.reword_if_possible(self._client, self._thread, sent.message, screen, pinged)

    async def _passed_over(self) -> list[int]:
        """Those who, in what this post tells, have lost a turn or their seat through no act of their own."""
        table, delivery = self._table, self._delivery
        if not any(seat.past or seat.missed for seat in table.seats):
            return []
        # A mention would add someone who has been removed to a private thread again.
        notes = _SEAT_LOST if table.place.private else (*_SEAT_LOST, *REMOVALS)
        entries = await history.entries(self._manager, self._game, delivery.since, delivery.upto)
        unseated = {entry.user for entry in entries.values() if entry.note in notes}
        missed = {entry.user for entry in entries.values() if entry.note == "missed"}
        return [user for user in table.names if user in (missed if user in table.people else unseated)]

    async def _tally(self) -> int | None:
        """Show how something stands, in this turn's message about it if there is one."""
        delivery, wait = self._delivery, self._game.wait_of(self._delivery)
        shown = wait.tallies.get(delivery.kind) if wait else None
        screen = await self._tally_screen(is_shown=shown is not None)
        if screen is None:
            return None
        if shown and await sending.edit_if_possible(self._client, self._thread, shown, screen):
            return None
        found = await sending.find(self._thread, delivery)
        return found or await sending.send(self._thread, screen, delivery.mark, [])

    async def _tally_screen(self, *, is_shown: bool) -> Screen | None:
        """None where there is no longer anything to say."""
        game, table, user = self._game, self._table, self._table.seats[self._seat].user
        match self._delivery.kind:
            case "away" if user is not None and (is_shown or table.clocks[self._seat].away):
                return clocks.away_notice(game, user, await self._manager.profile(user), self._delivery.mark)
            case "away":
                return None
            case "draw":
                return draws.offer(game, self._delivery.mark) if table.agreements.draw else None
            case "quitting" if not table.agreements.quitting:
                return None
            case "votes" if self._seat not in table.late_seats:
                return None
        return notices.notice(game, self._delivery, [])

    async def _notice(self) -> None:
        game, table, kind = self._game, self._table, self._delivery.kind
        clock, user = table.clocks[self._seat], table.seats[self._seat].user

        async def compose(pinged: Sequence[int]) -> Screen:
            return notices.notice(game, self._delivery, pinged)

        is_about_lateness = kind in ("overdue", "remedy")
        if user is None or table.paused or (is_about_lateness and not clock.overdue):
            return
        seats = clock.telling if is_about_lateness else []
        others = [other for seat in seats if (other := table.seats[seat].user) is not None]
        if clock.left_server or kind == "remedy":
            if is_about_lateness:
                await self._tell(compose, [], others)
        elif await sending.is_member(self._client, table.server, user):
            await self._tell(compose, [user], others)
        else:
            async with self._manager.changing(table.id) as change:
                await lateness.found_gone(change, user)

    async def _tell(
        self,
        compose: Compose,
        players: Sequence[int],
        others: Sequence[int],
        known: Mapping[int, Profile] = {},
    ) -> int | None:
        """Post in the thread, and get people's attention in the way that each has asked for.

        `players` are those whose turn it is. If away, each is told only if their clock runs all the same.
        """
        table, time = self._table, now()
        users = [*players, *others]
        profiles = {**known, **await self._manager.profiles(set(users) - known.keys())}
        wanted = {
            user: profiles[user]
            for user in users
            if not (
                is_excused(table, user, profiles[user], time)
                if user in players
                else is_away(profiles[user], time)
            )
        }
        reached = []
        if self._delivery.sent_directly or not self._is_plain:
            reached = await direct_messages.send(self._client, self._game, self._delivery, wanted)
        rest = [user for user in wanted if user not in reached]
        awake = [user for user in rest if not is_quiet(profiles[user], time)]
        # A message is silent for everyone or for nobody.
        self._pinged = awake or [user for user in rest if user in players]
        self._asleep = [user for user in rest if user in players and user not in self._pinged]
        self._told = [*reached, *self._pinged]
        return await self._send(compose, self._pinged, silent=not awake)

    async def _send(self, compose: Compose, pinged: Sequence[int], *, silent: bool) -> int | None:
        """Returns the message, unless it is only a stand-in."""
        thread, mark = self._thread, self._delivery.mark
        if self._is_plain:
            await sending.send(thread, notices.plain(self._game, mark, pinged), mark, pinged, silent=silent)
            return None
        found = await sending.find(thread, self._delivery)
        return found or await sending.send(thread, await compose(pinged), mark, pinged, silent=silent)
