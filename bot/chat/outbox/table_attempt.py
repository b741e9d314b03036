"""Which code does each kind of a table's deliveries, and what follows when one is done or refused."""

import logging
from copy import copy
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat import languages
from bot.chat.base_client import BaseClient
from bot.chat.messages.ids import Action
from bot.chat.outbox import channel_messages, posts, thread_notices, threads
from bot.chat.outbox.attempt import Attempt, Way
from bot.chat.outbox.audience import Audience
from bot.chat.outbox.channel_messages import CALLS_TO_THE_HOST
from bot.chat.outbox.posts import Posted
from bot.chat.outbox.threads import CannotPost
from bot.chat.transport import codes, sending
from bot.model.delivery import TALLIES, Delivery
from bot.model.table import Parked
from bot.tables.actions import places
from bot.tables.game import Game
from bot.words import _
from bot.workers.queues import TryLater

log = logging.getLogger(__name__)

_NEWS = ("post", "turn", "reminder", "overdue", "remedy", "back", "running")
_AGREE = {"draw_over": Action.DRAW, "quitting_over": Action.ABANDON}
"""The button that each of these deliveries takes off."""

_Made = Posted | int | None


class TableAttempt(Attempt[_Made]):
    def __init__(self, client: BaseClient, game: Game, delivery: Delivery) -> None:
        super().__init__(client, delivery, languages.of_table(game.table))
        self._game = game
        self._table = game.table

    @classmethod
    async def load(cls, client: BaseClient, table_id: str, delivery: Delivery) -> Attempt[_Made]:
        return cls(client, await client.manager.game(table_id), delivery)

    def ways(self) -> list[Way[_Made]]:
        return [self._run, partial(self._run, is_plain=True)] if self._delivery.kind in _NEWS else [self._run]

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

    async def delivered(self, made: _Made) -> None:
        async with self._manager.changing(self._table.id) as change:
            if not isinstance(made, Posted):
                return await places.delivered(change, self._delivery, made)
            await places.delivered(change, self._delivery, made.told.message)
            if self._game.is_round:
                told = made.told
                await places.round_posted(change, self._delivery, told.message, told.pinged, told.asleep)
            for seat in made.untold_losers:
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

    async def _run(self, *, is_plain: bool = False) -> _Made:
        client, game, delivery, table = self._client, self._game, self._delivery, self._table
        audience, kind = Audience(client, game, delivery, is_plain), delivery.kind
        will_have_thread = table.place.thread or (kind == "thread" and table.place.message)
        if kind not in ("lobby", "sweep", "retire", "expel", *CALLS_TO_THE_HOST) and not will_have_thread:
            raise CannotPost("no_thread")
        match kind:
            case "lobby":
                return await channel_messages.show_lobby(client, game, delivery)
            case _ if kind in CALLS_TO_THE_HOST:
                await channel_messages.call_host(client, game, delivery)
            case "thread":
                return await threads.open_thread(client, game, delivery)
            case "admit":
                users = [seat.user for seat in table.seats if seat.user and seat.to_admit]
                await threads.admit(client, game, audience.thread.id, users)
            case "expel":
                await threads.expel(client, game)
            case "retire":
                await threads.retire(client, game)
            case "result":
                await channel_messages.announce_result(client, game, delivery)
            case "sweep" if table.place.message:
                await sending.delete_if_possible(client, table.place.lobby, table.place.message)
            case "probe":
                await self._probe(audience.thread.id)
            case "post":
                async with client.drawing_pool.unsent:
                    return await posts.send(audience)
            case "passed_over":
                await thread_notices.tell_passed_over(audience)
            case _ if action := _AGREE.get(kind):
                for message in table.agreements.buttons.get(kind, ()):
                    await sending.remove_button_if_possible(client, audience.thread, message, action)
            case _ if game.wait_of(delivery) is None or table.status != "running":
                pass
            case "moved":
                await posts.show_who_has_moved(audience)
            case _ if kind in TALLIES:
                return await thread_notices.show_tally(audience)
            case _:
                await thread_notices.send(audience)
        return None

    async def _probe(self, thread: int) -> None:
        if await sending.is_open(self._client, thread):
            async with self._manager.changing(self._table.id) as change:
                await places.unlocked(change)
